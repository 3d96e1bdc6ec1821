//===--- BuiltinLoggers.cpp - The libraries known by name -----------------===//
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

- Name: glog
  Header: glog/
  Calls:
    - {Macros: [LOG], LevelArgument: 0,
       Once: 'LOG_FIRST_N($0, 1)', Debug: VLOG(1)}
    - {Macros: [SYSLOG], LevelArgument: 0}
    - {Macros: [PLOG], LevelArgument: 0, PrintsErrno: true}
    - {Macros: [LOG_IF], LevelArgument: 0, ConditionArgument: 1,
       Unconditional: LOG($0), Once: 'LOG_FIRST_N($0, 1)',
       Debug: 'VLOG_IF(1, $1)'}
    - {Macros: [SYSLOG_IF], LevelArgument: 0, ConditionArgument: 1,
       Unconditional: SYSLOG($0)}
    - {Macros: [PLOG_IF], LevelArgument: 0, ConditionArgument: 1,
       PrintsErrno: true}
    - {Macros: [VLOG, DVLOG], Level: debug, LevelTest: VLOG_IS_ON($0)}
    - {Macros: [VLOG_IF], Level: debug, ConditionArgument: 1,
       Unconditional: VLOG($0), LevelTest: VLOG_IS_ON($0)}
    - {Macros: [DLOG], Level: debug}
    - {Macros: [DLOG_IF], Level: debug, ConditionArgument: 1,
       Unconditional: DLOG($0)}
    - {Macros: [LOG_FIRST_N, DLOG_FIRST_N], LevelArgument: 0, Limit: once}
    - {Macros: [LOG_EVERY_N, LOG_IF_EVERY_N, LOG_EVERY_T, PLOG_EVERY_N,
                SYSLOG_EVERY_N, DLOG_EVERY_N], LevelArgument: 0, Limit: rate}
    - {Macros: [VLOG_EVERY_N, VLOG_IF_EVERY_N], Level: debug, Limit: rate}

- Name: Abseil
  Header: absl/log/
  Calls:
    - {Macros: [LOG, ABSL_LOG], LevelArgument: 0,
       Once: '$name_FIRST_N($0, 1)', Debug: VLOG(1)}
    - {Macros: [PLOG, ABSL_PLOG], LevelArgument: 0, PrintsErrno: true}
    - {Macros: [LOG_IF], LevelArgument: 0, ConditionArgument: 1,
       Unconditional: LOG($0), Once: 'LOG_FIRST_N($0, 1)'}
    - {Macros: [ABSL_LOG_IF], LevelArgument: 0, ConditionArgument: 1,
       Unconditional: ABSL_LOG($0), Once: 'ABSL_LOG_FIRST_N($0, 1)'}
    - {Macros: [VLOG, DVLOG], Level: debug, LevelTest: VLOG_IS_ON($0),
       Once: '$name_FIRST_N($0, 1)'}
    - {Macros: [ABSL_VLOG, ABSL_DVLOG], Level: debug,
       LevelTest: ABSL_VLOG_IS_ON($0), Once: '$name_FIRST_N($0, 1)'}
    - {Macros: [DLOG, ABSL_DLOG], Level: debug, Once: '$name_FIRST_N($0, 1)'}
    - {Macros: [LOG_FIRST_N, ABSL_LOG_FIRST_N, LOG_IF_FIRST_N,
                ABSL_LOG_IF_FIRST_N], LevelArgument: 0, Limit: once}
    - {Macros: [LOG_EVERY_N, LOG_EVERY_POW_2, LOG_EVERY_N_SEC,
                ABSL_LOG_EVERY_N, ABSL_LOG_EVERY_POW_2, ABSL_LOG_EVERY_N_SEC],
       LevelArgument: 0, Limit: rate}

- Name: logtidy
  Header: logtidy/log.h
  Calls:
    - {Macros: [LOGTIDY_DEBUG, LOGTIDY_INFO, LOGTIDY_WARN, LOGTIDY_ERROR],
       Style: braces, Once: $name_ONCE, OnceIsKeyed: true, Debug: LOGTIDY_DEBUG}
    - {Macros: [LOGTIDY_DEBUG_ONCE, LOGTIDY_INFO_ONCE, LOGTIDY_WARN_ONCE,
                LOGTIDY_ERROR_ONCE], Style: braces, Limit: keyed}
)yaml";
}

} // namespace clang::tidy::logtidy
