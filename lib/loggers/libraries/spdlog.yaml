- Name: spdlog
  Header: spdlog
  Calls:
    - Functions: [spdlog::trace, spdlog::debug, spdlog::info, spdlog::warn,
                  spdlog::error, spdlog::critical]
      Style: braces
      LevelTest: spdlog::should_log(spdlog::level::$level)
      Debug: debug
    - Functions: [spdlog::log]
      Style: braces
      LevelArgument: 0
      LevelTest: spdlog::should_log(spdlog::level::$level)
    - Functions: [spdlog::logger::trace, spdlog::logger::debug,
                  spdlog::logger::info, spdlog::logger::warn,
                  spdlog::logger::error, spdlog::logger::critical]
      Style: braces
      LevelTest: $logger.should_log(spdlog::level::$level)
      LoggerKey: $logger.name(); $address
      Debug: debug
    - Functions: [spdlog::logger::log]
      Style: braces
      LevelArgument: 0
      LevelTest: $logger.should_log(spdlog::level::$level)
      LoggerKey: $logger.name(); $address
    - Macros: [SPDLOG_TRACE, SPDLOG_DEBUG, SPDLOG_INFO, SPDLOG_WARN,
               SPDLOG_ERROR, SPDLOG_CRITICAL]
      Style: braces
      LevelTest: spdlog::should_log(spdlog::level::$level)
      Debug: SPDLOG_DEBUG
    - Macros: [SPDLOG_LOGGER_TRACE, SPDLOG_LOGGER_DEBUG, SPDLOG_LOGGER_INFO,
               SPDLOG_LOGGER_WARN, SPDLOG_LOGGER_ERROR, SPDLOG_LOGGER_CRITICAL]
      Style: braces
      LevelTest: $logger.should_log(spdlog::level::$level)
      LoggerKey: $logger.name(); $address
      Debug: SPDLOG_LOGGER_DEBUG
