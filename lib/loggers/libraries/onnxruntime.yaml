- Name: ONNX Runtime
  Defines: LOGS_CATEGORY
  Calls:
  - {Macros: ['LOG{S,F}{,_USER}'], LoggerArgument: 0, LevelArgument: 1,
     MessageArgument: 2, MaxLevel: error, DebugLevel: VERBOSE,
     LevelTest: '$(0).OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)'}
  - {Macros: ['LOG{S,F}{,_USER}_CATEGORY'], LoggerArgument: 0, LevelArgument: 1,
     TagArguments: [2], MessageArgument: 3, MaxLevel: error, DebugLevel: VERBOSE,
     LevelTest: '$(0).OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)'}
  - {Macros: ['LOG{S,F}{,_USER}_DEFAULT'], LevelArgument: 0, MessageArgument: 1,
     MaxLevel: error, DebugLevel: VERBOSE,
     LevelTest: "onnxruntime::logging::LoggingManager::DefaultLogger()\
         .OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)"}
  - {Macros: ['LOG{S,F}{,_USER}_DEFAULT_CATEGORY'], LevelArgument: 0,
     TagArguments: [1], MessageArgument: 2, MaxLevel: error, DebugLevel: VERBOSE,
     LevelTest: "onnxruntime::logging::LoggingManager::DefaultLogger()\
         .OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)"}
  - {Macros: ['LOG{S,F}{,_USER}_IF'], ConditionArgument: 0, LoggerArgument: 1,
     LevelArgument: 2, MessageArgument: 3, MaxLevel: error, DebugLevel: VERBOSE,
     Unconditional: '${name/_IF/}($others)',
     LevelTest: '$(1).OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)'}
  - {Macros: ['LOG{S,F}{,_USER}_CATEGORY_IF'], ConditionArgument: 0,
     LoggerArgument: 1, LevelArgument: 2, TagArguments: [3], MessageArgument: 4,
     MaxLevel: error, DebugLevel: VERBOSE, Unconditional: '${name/_IF/}($others)',
     LevelTest: '$(1).OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)'}
  - {Macros: ['LOG{S,F}{,_USER}_DEFAULT_IF'], ConditionArgument: 0,
     LevelArgument: 1, MessageArgument: 2, MaxLevel: error, DebugLevel: VERBOSE,
     Unconditional: '${name/_IF/}($others)',
     LevelTest: "onnxruntime::logging::LoggingManager::DefaultLogger()\
         .OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)"}
  - {Macros: ['LOG{S,F}{,_USER}_DEFAULT_CATEGORY_IF'], ConditionArgument: 0,
     LevelArgument: 1, TagArguments: [2], MessageArgument: 3, MaxLevel: error,
     DebugLevel: VERBOSE, Unconditional: '${name/_IF/}($others)',
     LevelTest: "onnxruntime::logging::LoggingManager::DefaultLogger()\
         .OutputIsEnabled(onnxruntime::logging::Severity::kVERBOSE,
         onnxruntime::logging::DataType::SYSTEM)"}
  - {Macros: ['VLOG{S,F}{,_USER}'], Level: debug, LoggerArgument: 0,
     MessageArgument: 2, LevelTest: $(1) <= $(0).VLOGMaxLevel()}
  - {Macros: ['VLOG{S,F}{,_USER}_DEFAULT'], Level: debug, MessageArgument: 1,
     LevelTest: '$(0) <=
         onnxruntime::logging::LoggingManager::DefaultLogger().VLOGMaxLevel()'}
