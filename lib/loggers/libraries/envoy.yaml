# An `_EVENT` form also feeds sinks that count on each occurrence.
- Name: Envoy
  Defines: ENVOY_LOG
  Calls:
  - {Macros: [ENVOY_LOG], Style: braces, LevelArgument: 0, MessageArgument: 1,
     DebugLevel: debug, LevelTest: ENVOY_LOG_CHECK_LEVEL($0),
     Once: ENVOY_LOG_ONCE,
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: [ENVOY_LOG_MISC], Style: braces, LevelArgument: 0,
     MessageArgument: 1, DebugLevel: debug,
     LevelTest: 'ENVOY_LOG_COMP_LEVEL(GET_MISC_LOGGER(), $0)',
     Once: ENVOY_LOG_ONCE_MISC,
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: [ENVOY_LOG_TO_LOGGER], Style: braces, LoggerArgument: 0,
     LevelArgument: 1, MessageArgument: 2, DebugLevel: debug,
     LevelTest: 'ENVOY_LOG_COMP_LEVEL($0, $1)',
     Once: ENVOY_LOG_ONCE_TO_LOGGER,
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: ['ENVOY_{CONN,STREAM}_LOG'], Style: braces, LevelArgument: 0,
     MessageArgument: 1, TagArguments: [2], DebugLevel: debug,
     LevelTest: ENVOY_LOG_CHECK_LEVEL($0)}
  - {Macros: [ENVOY_TAGGED_LOG], Style: braces, LevelArgument: 0,
     TagArguments: [1], MessageArgument: 2, DebugLevel: debug,
     LevelTest: ENVOY_LOG_CHECK_LEVEL($0)}
  - {Macros: ['ENVOY_TAGGED_{CONN,STREAM}_LOG'], Style: braces, LevelArgument: 0,
     TagArguments: [1, 2], MessageArgument: 3, DebugLevel: debug}
  - {Macros: ['ENVOY_{,CONN_}LOG_EVENT', ENVOY_LOG_EVENT_TO_LOGGER], IsLog: false}
  - {Macros: ['ENVOY_LOG_ONCE{,_MISC}'], Style: braces, LevelArgument: 0,
     MessageArgument: 1, Limit: once}
  - {Macros: ['ENVOY_LOG_ONCE{,_MISC}_IF'], Style: braces, LevelArgument: 0,
     ConditionArgument: 1, MessageArgument: 2, Limit: once}
  - {Macros: [ENVOY_LOG_ONCE_TO_LOGGER], Style: braces, LoggerArgument: 0,
     LevelArgument: 1, MessageArgument: 2, Limit: once}
  - {Macros: [ENVOY_LOG_ONCE_TO_LOGGER_IF], Style: braces, LoggerArgument: 0,
     LevelArgument: 1, ConditionArgument: 2, MessageArgument: 3, Limit: once}
  - {Macros: ['ENVOY_LOG_FIRST_N{,_MISC}'], Style: braces, LevelArgument: 0,
     MessageArgument: 2, Limit: once}
  - {Macros: ['ENVOY_LOG_{EVERY_NTH,PERIODIC}{,_MISC}'], Style: braces,
     LevelArgument: 0, MessageArgument: 2, Limit: rate}
  - {Macros: ['ENVOY_LOG_EVERY_POW_2{,_MISC}'], Style: braces, LevelArgument: 0,
     MessageArgument: 1, Limit: rate}
