- Name: folly
  Defines: XLOG_IMPL
  Calls:
  - {Macros: [XLOG], Style: plain, LevelArgument: 0, MessageArgument: 1,
     DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
     Once: 'XLOG_FIRST_N($0, 1, $message)',
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: [XLOGF], Style: braces, LevelArgument: 0, MessageArgument: 1,
     DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
     Once: 'XLOGF_FIRST_N($0, 1, $message)',
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: [XLOG_IF], Style: plain, LevelArgument: 0, ConditionArgument: 1,
     MessageArgument: 2, DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
     Unconditional: XLOG($others),
     Once: 'XLOG_FIRST_N($0, 1, $message)',
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: [XLOGF_IF], Style: braces, LevelArgument: 0, ConditionArgument: 1,
     MessageArgument: 2, DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
     Unconditional: XLOGF($others),
     Once: 'XLOGF_FIRST_N($0, 1, $message)',
     OnceTraits: [exact, statement, tests-level]}
  - {Macros: ['XLOG{,F}_FIRST_N'], LevelArgument: 0, MessageArgument: 2,
     Limit: once}
  - {Macros: ['XLOG{,F}_EVERY_{MS,N}', 'XLOG_EVERY_N_{EXACT,THREAD}'],
     LevelArgument: 0, MessageArgument: 2, Limit: rate}
  - {Macros: ['XLOG{,F}_EVERY_{MS,N}_{IF,OR}', XLOG_N_PER_MS], LevelArgument: 0,
     MessageArgument: 3, Limit: rate}
