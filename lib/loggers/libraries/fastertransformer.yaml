- Name: FasterTransformer
  Defines: FT_LOG
  Calls:
  - Macros: ['FT_LOG_{TRACE,DEBUG,INFO,WARNING,ERROR}']
    Style: printf
    MessageArgument: 0
    LevelTest: fastertransformer::Logger::getLogger().getLevel() <=
               fastertransformer::Logger::$LEVEL
  - {Macros: [FT_LOG], Style: printf, LevelArgument: 0, MessageArgument: 1,
     LevelTest: 'fastertransformer::Logger::getLogger().getLevel() <= $(0)'}
