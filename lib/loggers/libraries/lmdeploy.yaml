# Its format is printf's in older releases, and has braces in newer ones.
- Name: lmdeploy
  Defines: TM_LOG
  Calls:
  - Macros: ['TM_LOG_{TRACE,DEBUG,INFO,WARN,WARNING,ERROR,FATAL}']
    MessageArgument: 0
    LevelTest: turbomind::core::Logger::Instance().get_level() <=
               turbomind::core::Logger::Level::k$Level
    OlderLevelTest: turbomind::Logger::getLogger().getLevel() <=
                    turbomind::Logger::$LEVEL
  - {Macros: [TM_LOG], LevelArgument: 0, MessageArgument: 1,
     LevelTest: 'turbomind::core::Logger::Instance().get_level() <= $(0)',
     OlderLevelTest: 'turbomind::Logger::getLogger().getLevel() <= $(0)'}
