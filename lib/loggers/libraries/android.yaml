- Name: Android
  Defines: ALOG
  Calls:
    - {Functions: [__android_log_print, __android_log_vprint], Style: printf,
       LevelArgument: 0, MaxLevel: error, TagArguments: [1], MessageArgument: 2}
    - {Functions: [__android_log_write], Style: plain,
       LevelArgument: 0, MaxLevel: error, TagArguments: [1], MessageArgument: 2}
    - {Macros: ['ALOG{V,D,I,W,E}'], Style: printf, MessageArgument: 0}
    - {Macros: ['ALOG{V,D,I,W,E}_IF'], Style: printf, ConditionArgument: 0,
       MessageArgument: 1, Unconditional: '${name/_IF/}($message)'}
