- Name: TSL
  Defines: _TF_LOG_INFO
  Calls:
  - {Macros: [LOG], Style: stream, LevelArgument: 0, Once: 'LOG_FIRST_N($0, 1)',
     OnceTraits: [statement], OnceDeclares: COUNTER, Debug: VLOG(1)}
  - {Macros: [VLOG, DVLOG], Style: stream, Level: debug,
     LevelTest: VLOG_IS_ON($0)}
  - {Macros: [LOG_FIRST_N], Style: stream, LevelArgument: 0, Limit: once}
  - {Macros: ['LOG_EVERY_{N,POW_2,N_SEC}'], Style: stream, LevelArgument: 0,
     Limit: rate}
