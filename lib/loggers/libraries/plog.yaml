- Name: plog
  Defines: IF_PLOG
  Calls:
  - {Macros: ['{,P}LOG'], Style: stream, LevelArgument: 0, MaxLevel: error,
     LevelTest: plog::get() && plog::get()->checkSeverity($0)}
  - {Macros: ['{,P}LOG_IF'], Style: stream, LevelArgument: 0, MaxLevel: error,
     ConditionArgument: 1, Unconditional: PLOG($0),
     LevelTest: plog::get() && plog::get()->checkSeverity($0)}
  - {Macros: ['{,P}LOG_'], Style: stream, TagArguments: [0], LevelArgument: 1,
     MaxLevel: error}
  - {Macros: ['{,P}LOG{V,_VERBOSE}'], Style: stream, Level: trace,
     LevelTest: plog::get() && plog::get()->checkSeverity(plog::verbose)}
  - {Macros: ['{,P}LOG{V,_VERBOSE}_IF'], Style: stream, Level: trace,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::verbose)',
     LevelTest: plog::get() && plog::get()->checkSeverity(plog::verbose)}
  - {Macros: ['{,P}LOG{D,_DEBUG}'], Style: stream, Level: debug,
     LevelTest: plog::get() && plog::get()->checkSeverity(plog::debug)}
  - {Macros: ['{,P}LOG{D,_DEBUG}_IF'], Style: stream, Level: debug,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::debug)',
     LevelTest: plog::get() && plog::get()->checkSeverity(plog::debug)}
  - {Macros: ['{,P}LOG{I,_INFO}'], Style: stream, Level: info,
     Debug: PLOGD}
  - {Macros: ['{,P}LOG{I,_INFO}_IF'], Style: stream, Level: info,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::info)'}
  - {Macros: ['{,P}LOG{W,_WARNING}'], Style: stream, Level: warning}
  - {Macros: ['{,P}LOG{W,_WARNING}_IF'], Style: stream, Level: warning,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::warning)'}
  - {Macros: ['{,P}LOG{E,_ERROR}'], Style: stream, Level: error}
  - {Macros: ['{,P}LOG{E,_ERROR}_IF'], Style: stream, Level: error,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::error)'}
  - {Macros: ['{,P}LOG{F,_FATAL}'], Style: stream, Level: error}
  - {Macros: ['{,P}LOG{F,_FATAL}_IF'], Style: stream, Level: error,
     ConditionArgument: 0, Unconditional: 'PLOG(plog::fatal)'}
