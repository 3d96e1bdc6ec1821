- Name: Abseil
  Header: absl/log/
  Calls:
  - {Macros: ['{,ABSL_}LOG'], Style: stream, LevelArgument: 0,
     Once: '$name_FIRST_N($0, 1)', OnceTraits: [statement], OnceDeclares: COUNTER,
     Debug: '${name/LOG/VLOG}(1)'}
  - {Macros: ['{,ABSL_}LOG_IF'], Style: stream, LevelArgument: 0,
     ConditionArgument: 1, Unconditional: '${name/_IF/}($0)',
     Once: '${name/_IF/_FIRST_N}($0, 1)', OnceTraits: [statement],
     OnceDeclares: COUNTER}
  - {Macros: ['{,ABSL_}PLOG'], Style: stream, LevelArgument: 0, PrintsErrno: true}
  - {Macros: ['{,ABSL_}PLOG_IF'], Style: stream, LevelArgument: 0,
     ConditionArgument: 1, PrintsErrno: true}
  - {Macros: ['{,ABSL_}{VLOG,DVLOG}'], Style: stream, Level: debug,
     LevelTest: ABSL_VLOG_IS_ON($0), Once: '$name_FIRST_N($0, 1)',
     OnceTraits: [statement, tests-level], OnceDeclares: COUNTER}
  - {Macros: ['{,ABSL_}DLOG'], Style: stream, Level: debug,
     Once: '$name_FIRST_N($0, 1)', OnceTraits: [statement], OnceDeclares: COUNTER}
  - {Macros: ['{,ABSL_}DLOG_IF'], Style: stream, Level: debug,
     ConditionArgument: 1, Unconditional: '${name/_IF/}($0)',
     Once: '${name/_IF/_FIRST_N}($0, 1)', OnceTraits: [statement],
     OnceDeclares: COUNTER}
  - {Macros: ['{,ABSL_}{,P,D,V}LOG_FIRST_N'], Style: stream, LevelArgument: 0,
     Limit: once}
  - {Macros: ['{,ABSL_}{,P,D}LOG_IF_FIRST_N'], Style: stream, LevelArgument: 0,
     ConditionArgument: 1, Limit: once}
  - {Macros: ['{,ABSL_}{,P,D,V}LOG_EVERY_{N,POW_2,N_SEC}'], Style: stream,
     LevelArgument: 0, Limit: rate}
  - {Macros: ['{,ABSL_}{,P,D}LOG_IF_EVERY_{N,POW_2,N_SEC}'], Style: stream,
     LevelArgument: 0, ConditionArgument: 1, Limit: rate}
