# A `_SCOPE` form declares an object, whose life a guard would cut short.
- Name: loguru
  Defines: VLOG_SCOPE_F
  Calls:
  - {Macros: ['{,RAW_}LOG_F', LOG_S], LevelArgument: 0, DefaultLevel: debug,
     MessageArgument: 1, DebugLevel: '1',
     LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['LOG_IF_{F,S}'], LevelArgument: 0, DefaultLevel: debug,
     ConditionArgument: 1, MessageArgument: 2, DebugLevel: '1',
     Unconditional: '${name/_IF/}($others)',
     LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['{,RAW_}VLOG_F', VLOG_S], LevelArgument: 0, DefaultLevel: debug,
     MessageArgument: 1, LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['VLOG_IF_{F,S}'], LevelArgument: 0, DefaultLevel: debug,
     ConditionArgument: 1, MessageArgument: 2,
     Unconditional: '${name/_IF/}($others)',
     LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['DLOG_{F,S}'], Level: debug, MessageArgument: 1,
     LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['DVLOG_{F,S}'], Level: debug, MessageArgument: 1,
     LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
  - {Macros: ['{,V}LOG_SCOPE_F', LOG_SCOPE_FUNCTION], IsLog: false}
