- Name: glog
  Header: glog/
  Calls:
  - {Macros: [LOG], LevelArgument: 0,
     Once: 'LOG_FIRST_N($0, 1)', OnceTraits: [racy], Debug: VLOG(1)}
  - {Macros: [SYSLOG], LevelArgument: 0}
  - {Macros: [PLOG], LevelArgument: 0, PrintsErrno: true}
  - {Macros: [LOG_IF], LevelArgument: 0, ConditionArgument: 1,
     Unconditional: LOG($0), Once: 'LOG_FIRST_N($0, 1)', OnceTraits: [racy],
     Debug: 'VLOG_IF(1, $1)'}
  - {Macros: [SYSLOG_IF], LevelArgument: 0, ConditionArgument: 1,
     Unconditional: SYSLOG($0)}
  - {Macros: [PLOG_IF], LevelArgument: 0, ConditionArgument: 1, PrintsErrno: true}
  - {Macros: [VLOG, DVLOG], Level: debug, LevelTest: VLOG_IS_ON($0)}
  - {Macros: [VLOG_IF], Level: debug, ConditionArgument: 1,
     Unconditional: VLOG($0), LevelTest: VLOG_IS_ON($0)}
  - {Macros: [DLOG], Level: debug}
  - {Macros: [DLOG_IF], Level: debug, ConditionArgument: 1,
     Unconditional: DLOG($0)}
  - {Macros: [LOG_FIRST_N, DLOG_FIRST_N], LevelArgument: 0, Limit: once}
  - {Macros: ['{LOG,LOG_IF,PLOG,SYSLOG,DLOG}_EVERY_N', LOG_EVERY_T],
     LevelArgument: 0, Limit: rate}
  - {Macros: ['VLOG{,_IF}_EVERY_N'], Level: debug, Limit: rate}
