# A `_BACKTRACE` form fills a ring, which is printed only after an error.
- Name: Quill
  Defines: QUILL_LOGGER_CALL
  Calls:
  - {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L3'], Style: braces, LoggerArgument: 0,
     MessageArgument: 1,
     LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL3)'}
  - {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L2'], Style: braces, LoggerArgument: 0,
     MessageArgument: 1,
     LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL2)'}
  - {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L1'], Style: braces, LoggerArgument: 0,
     MessageArgument: 1,
     LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL1)'}
  - Macros: ['{,QUILL_}LOG{,V,J}_{DEBUG,INFO,NOTICE,WARNING,ERROR,CRITICAL}']
    Style: braces
    LoggerArgument: 0
    MessageArgument: 1
    LevelTest: $(0)->should_log_statement(quill::LogLevel::Debug)
  - Macros: ['{,QUILL_}LOG{,V,J}_{DEBUG,INFO,NOTICE,WARNING,ERROR,CRITICAL}_TAGS']
    Style: braces
    LoggerArgument: 0
    MessageArgument: 2
    LevelTest: $(0)->should_log_statement(quill::LogLevel::Debug)
  - {Macros: ['{,QUILL_}LOG{,V,J}_DYNAMIC'], Style: braces, LoggerArgument: 0,
     LevelArgument: 1, MessageArgument: 2,
     LevelTest: $(0)->should_log_statement($1)}
  - Macros:
      - '{,QUILL_}LOG{,V,J}_{TRACE_L3,TRACE_L2,TRACE_L1,DEBUG}_LIMIT{,_EVERY_N}'
      - '{,QUILL_}LOG{,V,J}_{INFO,NOTICE,WARNING,ERROR,CRITICAL}_LIMIT{,_EVERY_N}'
    Style: braces
    LoggerArgument: 1
    MessageArgument: 2
    Limit: rate
  - {Macros: ['{,QUILL_}LOG{,V,J}_BACKTRACE'], IsLog: false}
