//===--- BuiltinLoggers.cpp - Libraries that have functions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Logger.h"

namespace clang::tidy::logtidy {

llvm::StringRef builtinLoggers() {
  return R"yaml(
- Name: stdio
  Calls:
    - {Functions: [printf, vprintf, __printf_chk], Style: printf,
       Level: none, Output: stdout, EndsLine: false}
    - {Functions: [fprintf, vfprintf, __fprintf_chk], Style: printf,
       Level: none, FileArgument: 0, EndsLine: false}
    - {Functions: [puts], Style: plain, Level: none, Output: stdout}
    - {Functions: [fputs], Style: plain,
       Level: none, FileArgument: 1, EndsLine: false}
    - {Functions: [perror], Style: plain,
       Level: error, Output: stderr, PrintsErrno: true}

- Name: iostream
  Calls:
    - {Streams: [std::cerr, std::clog, std::wcerr, std::wclog],
       Level: none, Output: stderr, EndsLine: false}
    - {Streams: [std::cout, std::wcout],
       Level: none, Output: stdout, EndsLine: false}

- Name: fmt
  Calls:
    - {Functions: [fmt::print, std::print], Style: braces,
       Level: none, Output: stdout, FileArgument: 0, EndsLine: false}
    - {Functions: [fmt::println, std::println], Style: braces,
       Level: none, Output: stdout, FileArgument: 0}

- Name: syslog
  Calls:
    - {Functions: [syslog, vsyslog, __syslog_chk], Style: printf,
       LevelArgument: 0}

- Name: spdlog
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
      LoggerKey: $logger.name()
      Debug: debug
    - Functions: [spdlog::logger::log]
      Style: braces
      LevelArgument: 0
      LevelTest: $logger.should_log(spdlog::level::$level)
      LoggerKey: $logger.name()
    - Macros: [SPDLOG_TRACE, SPDLOG_DEBUG, SPDLOG_INFO, SPDLOG_WARN,
               SPDLOG_ERROR, SPDLOG_CRITICAL]
      Style: braces
      LevelTest: spdlog::should_log(spdlog::level::$level)
      Debug: SPDLOG_DEBUG
    - Macros: [SPDLOG_LOGGER_TRACE, SPDLOG_LOGGER_DEBUG, SPDLOG_LOGGER_INFO,
               SPDLOG_LOGGER_WARN, SPDLOG_LOGGER_ERROR, SPDLOG_LOGGER_CRITICAL]
      Style: braces
      LevelTest: $logger.should_log(spdlog::level::$level)
      LoggerKey: $logger.name()
      Debug: SPDLOG_LOGGER_DEBUG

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
)yaml";
}

} // namespace clang::tidy::logtidy
