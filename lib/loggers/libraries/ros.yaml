# What a `_FUNCTION` form lets through is unknown, so it counts as limited.
- Name: rclcpp
  Defines: RCLCPP_INFO
  Calls:
  - Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}']
    Style: printf
    MaxLevel: error
    LoggerArgument: 0
    MessageArgument: 1
    LoggerKey: $logger.get_name()
    LevelTest: rcutils_logging_logger_is_enabled_for($(0).get_name(),
               RCUTILS_LOG_SEVERITY_DEBUG)
    Once: $name_ONCE
    OnceTraits: [statement, tests-level, racy]
  - Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_EXPRESSION']
    Style: printf
    MaxLevel: error
    LoggerArgument: 0
    ConditionArgument: 1
    MessageArgument: 2
    LoggerKey: $logger.get_name()
    LevelTest: rcutils_logging_logger_is_enabled_for($(0).get_name(),
               RCUTILS_LOG_SEVERITY_DEBUG)
    Unconditional: ${name/_EXPRESSION/}($others)
    Once: ${name/_EXPRESSION/_ONCE}($others)
    OnceTraits: [statement, tests-level, racy]
  - {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_ONCE'],
     Style: printf, MaxLevel: error, LoggerArgument: 0, MessageArgument: 1,
     LoggerKey: $logger.get_name(), Limit: once}
  - {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_SKIPFIRST'],
     Style: printf, MaxLevel: error, MessageArgument: 1, Limit: rate}
  - {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_FUNCTION'],
     Style: printf, MaxLevel: error, MessageArgument: 2, Limit: rate}
  - Macros:
      - RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}{,_SKIPFIRST}_THROTTLE
    Style: printf
    MaxLevel: error
    MessageArgument: 3
    Limit: rate

- Name: rcutils
  Defines: RCUTILS_LOG_INFO
  Calls:
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}'], Style: printf,
     MaxLevel: error, MessageArgument: 0,
     Once: $name_ONCE, OnceTraits: [statement, tests-level, racy],
     LevelTest: 'rcutils_logging_logger_is_enabled_for(NULL,
                 RCUTILS_LOG_SEVERITY_DEBUG)'}
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_NAMED'], Style: printf,
     MaxLevel: error, TagArguments: [0], MessageArgument: 1,
     Once: '${name/_NAMED/_ONCE_NAMED}',
     OnceTraits: [statement, tests-level, racy],
     LevelTest: 'rcutils_logging_logger_is_enabled_for($0,
                 RCUTILS_LOG_SEVERITY_DEBUG)'}
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_EXPRESSION'],
     Style: printf, MaxLevel: error, ConditionArgument: 0, MessageArgument: 1,
     Unconditional: '${name/_EXPRESSION/}($others)',
     Once: '${name/_EXPRESSION/_ONCE}($others)',
     OnceTraits: [statement, tests-level, racy],
     LevelTest: 'rcutils_logging_logger_is_enabled_for(NULL,
                 RCUTILS_LOG_SEVERITY_DEBUG)'}
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_EXPRESSION_NAMED'],
     Style: printf, MaxLevel: error, ConditionArgument: 0, TagArguments: [1],
     MessageArgument: 2, Unconditional: '${name/_EXPRESSION/}($others)',
     Once: '${name/_EXPRESSION/_ONCE}($others)',
     OnceTraits: [statement, tests-level, racy],
     LevelTest: 'rcutils_logging_logger_is_enabled_for($1,
                 RCUTILS_LOG_SEVERITY_DEBUG)'}
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_ONCE'], Style: printf,
     MaxLevel: error, MessageArgument: 0, Limit: once}
  - {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_ONCE_NAMED'],
     Style: printf, MaxLevel: error, TagArguments: [0], MessageArgument: 1,
     Limit: once}
  - Macros:
      - RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_{SKIPFIRST,FUNCTION}{,_NAMED}
      - RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}{,_SKIPFIRST}_THROTTLE{,_NAMED}
    MaxLevel: error
    Limit: rate
