//===--- MacroLoggers.cpp - Libraries that have macros alone --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Logger.h"

namespace clang::tidy::logtidy {

static constexpr MacroLogger Libraries[] = {
    {"glog", /*Header=*/"glog/", /*Defines=*/"", R"yaml(
- {Macros: [LOG], LevelArgument: 0,
   Once: 'LOG_FIRST_N($0, 1)', OnceTraits: [racy], Debug: VLOG(1)}
- {Macros: [SYSLOG], LevelArgument: 0}
- {Macros: [PLOG], LevelArgument: 0, PrintsErrno: true}
- {Macros: [LOG_IF], LevelArgument: 0, ConditionArgument: 1,
   Unconditional: LOG($0), Once: 'LOG_FIRST_N($0, 1)', OnceTraits: [racy],
   Debug: 'VLOG_IF(1, $1)'}
- {Macros: [SYSLOG_IF], LevelArgument: 0, ConditionArgument: 1,
   Unconditional: SYSLOG($0)}
- {Macros: [PLOG_IF], LevelArgument: 0, ConditionArgument: 1, PrintsErrno: true}
- {Macros: [VLOG, DVLOG], Level: debug, LevelTest: VLOG_IS_ON($0)}
- {Macros: [VLOG_IF], Level: debug, ConditionArgument: 1,
   Unconditional: VLOG($0), LevelTest: VLOG_IS_ON($0)}
- {Macros: [DLOG], Level: debug}
- {Macros: [DLOG_IF], Level: debug, ConditionArgument: 1,
   Unconditional: DLOG($0)}
- {Macros: [LOG_FIRST_N, DLOG_FIRST_N], LevelArgument: 0, Limit: once}
- {Macros: ['{LOG,LOG_IF,PLOG,SYSLOG,DLOG}_EVERY_N', LOG_EVERY_T],
   LevelArgument: 0, Limit: rate}
- {Macros: ['VLOG{,_IF}_EVERY_N'], Level: debug, Limit: rate}
)yaml"},

    {"Abseil", /*Header=*/"absl/log/", /*Defines=*/"", R"yaml(
- {Macros: ['{,ABSL_}LOG'], Style: stream, LevelArgument: 0,
   Once: '$name_FIRST_N($0, 1)', OnceTraits: [statement], OnceDeclares: COUNTER,
   Debug: '${name/LOG/VLOG}(1)'}
- {Macros: ['{,ABSL_}LOG_IF'], Style: stream, LevelArgument: 0,
   ConditionArgument: 1, Unconditional: '${name/_IF/}($0)',
   Once: '${name/_IF/_FIRST_N}($0, 1)', OnceTraits: [statement],
   OnceDeclares: COUNTER}
- {Macros: ['{,ABSL_}PLOG'], Style: stream, LevelArgument: 0, PrintsErrno: true}
- {Macros: ['{,ABSL_}PLOG_IF'], Style: stream, LevelArgument: 0,
   ConditionArgument: 1, PrintsErrno: true}
- {Macros: ['{,ABSL_}{VLOG,DVLOG}'], Style: stream, Level: debug,
   LevelTest: ABSL_VLOG_IS_ON($0), Once: '$name_FIRST_N($0, 1)',
   OnceTraits: [statement, tests-level], OnceDeclares: COUNTER}
- {Macros: ['{,ABSL_}DLOG'], Style: stream, Level: debug,
   Once: '$name_FIRST_N($0, 1)', OnceTraits: [statement], OnceDeclares: COUNTER}
- {Macros: ['{,ABSL_}DLOG_IF'], Style: stream, Level: debug,
   ConditionArgument: 1, Unconditional: '${name/_IF/}($0)',
   Once: '${name/_IF/_FIRST_N}($0, 1)', OnceTraits: [statement],
   OnceDeclares: COUNTER}
- {Macros: ['{,ABSL_}{,P,D,V}LOG_FIRST_N'], Style: stream, LevelArgument: 0,
   Limit: once}
- {Macros: ['{,ABSL_}{,P,D}LOG_IF_FIRST_N'], Style: stream, LevelArgument: 0,
   ConditionArgument: 1, Limit: once}
- {Macros: ['{,ABSL_}{,P,D,V}LOG_EVERY_{N,POW_2,N_SEC}'], Style: stream,
   LevelArgument: 0, Limit: rate}
- {Macros: ['{,ABSL_}{,P,D}LOG_IF_EVERY_{N,POW_2,N_SEC}'], Style: stream,
   LevelArgument: 0, ConditionArgument: 1, Limit: rate}
)yaml"},

    {"TSL", /*Header=*/"", /*Defines=*/"_TF_LOG_INFO", R"yaml(
- {Macros: [LOG], Style: stream, LevelArgument: 0, Once: 'LOG_FIRST_N($0, 1)',
   OnceTraits: [statement], OnceDeclares: COUNTER, Debug: VLOG(1)}
- {Macros: [VLOG, DVLOG], Style: stream, Level: debug,
   LevelTest: VLOG_IS_ON($0)}
- {Macros: [LOG_FIRST_N], Style: stream, LevelArgument: 0, Limit: once}
- {Macros: ['LOG_EVERY_{N,POW_2,N_SEC}'], Style: stream, LevelArgument: 0,
   Limit: rate}
)yaml"},

    // `C10_LOG_FIRST_N` and its kin limit only where they expand to glog's.
    {"c10", /*Header=*/"c10/util/", /*Defines=*/"", R"yaml(
- {Macros: [TORCH_WARN], Style: plain, MessageArgument: 0,
   Once: TORCH_WARN_ONCE, OnceTraits: [lambda]}
- {Macros: [TORCH_WARN_ONCE], Style: plain, MessageArgument: 0, Limit: once}
- {Macros: [LOG], Style: stream, LevelArgument: 0, Debug: VLOG(1)}
- {Macros: [LOG_IF], Style: stream, LevelArgument: 0, ConditionArgument: 1,
   Unconditional: LOG($0), Debug: 'VLOG_IF(1, $1)'}
- {Macros: [VLOG], Style: stream, Level: debug,
   LevelTest: FLAGS_caffe2_log_level <= -$(0)}
- {Macros: [VLOG_IF], Style: stream, Level: debug, ConditionArgument: 1,
   Unconditional: VLOG($0), LevelTest: FLAGS_caffe2_log_level <= -$(0)}
- {Macros: [DLOG], Style: stream, Level: debug}
- {Macros: ['C10_LOG_{FIRST_N,EVERY_N,EVERY_MS}'], Style: stream,
   LevelArgument: 0}
)yaml"},

    {"TensorRT-LLM", /*Header=*/"", /*Defines=*/"TLLM_LOG", R"yaml(
- Macros: ['TLLM_LOG_{TRACE,DEBUG,INFO,WARNING,ERROR}']
  Style: printf
  MessageArgument: 0
  LevelTest: "tensorrt_llm::common::Logger::getLogger()->isEnabled(\
              tensorrt_llm::common::Logger::$LEVEL)"
- {Macros: [TLLM_LOG], Style: printf, LevelArgument: 0, MessageArgument: 1,
   LevelTest: 'tensorrt_llm::common::Logger::getLogger()->isEnabled($0)'}
- {Macros: [TLLM_LOG_EXCEPTION], Style: plain, MessageArgument: 0,
   LevelArgument: 1, DefaultLevel: error}
)yaml"},

    {"FasterTransformer", /*Header=*/"", /*Defines=*/"FT_LOG", R"yaml(
- Macros: ['FT_LOG_{TRACE,DEBUG,INFO,WARNING,ERROR}']
  Style: printf
  MessageArgument: 0
  LevelTest: fastertransformer::Logger::getLogger().getLevel() <=
             fastertransformer::Logger::$LEVEL
- {Macros: [FT_LOG], Style: printf, LevelArgument: 0, MessageArgument: 1,
   LevelTest: 'fastertransformer::Logger::getLogger().getLevel() <= $(0)'}
)yaml"},

    // Its format is printf's in older releases, and has braces in newer ones.
    {"lmdeploy", /*Header=*/"", /*Defines=*/"TM_LOG", R"yaml(
- Macros: ['TM_LOG_{TRACE,DEBUG,INFO,WARN,WARNING,ERROR,FATAL}']
  MessageArgument: 0
  LevelTest: turbomind::core::Logger::Instance().get_level() <=
             turbomind::core::Logger::Level::k$Level
  OlderLevelTest: turbomind::Logger::getLogger().getLevel() <=
                  turbomind::Logger::$LEVEL
- {Macros: [TM_LOG], LevelArgument: 0, MessageArgument: 1,
   LevelTest: 'turbomind::core::Logger::Instance().get_level() <= $(0)',
   OlderLevelTest: 'turbomind::Logger::getLogger().getLevel() <= $(0)'}
)yaml"},

    {"ggml", /*Header=*/"", /*Defines=*/"GGML_LOG_WARN", R"yaml(
- {Macros: ['GGML_LOG_{DEBUG,INFO,WARN,ERROR,CONT}'], Style: printf,
   MessageArgument: 0, EndsLine: false}
- {Macros: [GGML_LOG], Style: printf, Level: none, MessageArgument: 0,
   EndsLine: false}
)yaml"},

    {"llama.cpp", /*Header=*/"", /*Defines=*/"LLAMA_LOG_WARN", R"yaml(
- {Macros: ['LLAMA_LOG_{DEBUG,INFO,WARN,ERROR,CONT}'], Style: printf,
   MessageArgument: 0, EndsLine: false}
- {Macros: [LLAMA_LOG], Style: printf, Level: none, MessageArgument: 0,
   EndsLine: false}
)yaml"},

    {"whisper.cpp", /*Header=*/"", /*Defines=*/"WHISPER_LOG_WARN", R"yaml(
- {Macros: ['WHISPER_LOG_{DEBUG,INFO,WARN,ERROR}'], Style: printf,
   MessageArgument: 0, EndsLine: false}
)yaml"},

    {"llama.cpp common", /*Header=*/"", /*Defines=*/"LOG_TMPL", R"yaml(
- {Macros: [LOG, LOGV], IsLog: false}
- {Macros: ['LOG_{INF,WRN,ERR,CNT}'], Style: printf, MessageArgument: 0,
   EndsLine: false}
- {Macros: [LOG_DBG], Style: printf, MessageArgument: 0, EndsLine: false,
   LevelTest: LOG_DEFAULT_DEBUG <= common_log_get_verbosity_thold(),
   OlderLevelTest: LOG_DEFAULT_DEBUG <= common_log_verbosity_thold}
- {Macros: [LOG_TRC], Style: printf, MessageArgument: 0, EndsLine: false,
   LevelTest: LOG_LEVEL_TRACE <= common_log_get_verbosity_thold()}
- {Macros: [LOG_DBGV, LOG_TRCV], Style: printf, Level: debug,
   MessageArgument: 1, EndsLine: false,
   LevelTest: $(0) <= common_log_get_verbosity_thold(),
   OlderLevelTest: $(0) <= common_log_verbosity_thold}
- {Macros: [LOG_INFV, LOG_CNTV], Style: printf, Level: info, MessageArgument: 1,
   EndsLine: false}
- {Macros: [LOG_WRNV], Style: printf, Level: warning, MessageArgument: 1,
   EndsLine: false}
- {Macros: [LOG_ERRV], Style: printf, Level: error, MessageArgument: 1,
   EndsLine: false}
)yaml"},

    {"MNN", /*Header=*/"", /*Defines=*/"MNN_PRINT", R"yaml(
- {Macros: [MNN_PRINT], Style: printf, Level: none, Output: stdout,
   MessageArgument: 0, EndsLine: false}
- {Macros: [MNN_ERROR], Style: printf, MessageArgument: 0, EndsLine: false}
)yaml"},

    {"ONNX Runtime", /*Header=*/"", /*Defines=*/"LOGS_CATEGORY", R"yaml(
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
)yaml"},

    // What a `_FUNCTION` form lets through is unknown, so it counts as limited.
    {"rclcpp", /*Header=*/"", /*Defines=*/"RCLCPP_INFO", R"yaml(
- Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}']
  Style: printf
  MaxLevel: error
  LoggerArgument: 0
  MessageArgument: 1
  LoggerKey: $logger.get_name()
  LevelTest: rcutils_logging_logger_is_enabled_for($(0).get_name(),
             RCUTILS_LOG_SEVERITY_DEBUG)
  Once: $name_ONCE
  OnceTraits: [statement, tests-level, racy]
- Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_EXPRESSION']
  Style: printf
  MaxLevel: error
  LoggerArgument: 0
  ConditionArgument: 1
  MessageArgument: 2
  LoggerKey: $logger.get_name()
  LevelTest: rcutils_logging_logger_is_enabled_for($(0).get_name(),
             RCUTILS_LOG_SEVERITY_DEBUG)
  Unconditional: ${name/_EXPRESSION/}($others)
  Once: ${name/_EXPRESSION/_ONCE}($others)
  OnceTraits: [statement, tests-level, racy]
- {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_ONCE'],
   Style: printf, MaxLevel: error, LoggerArgument: 0, MessageArgument: 1,
   LoggerKey: $logger.get_name(), Limit: once}
- {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_SKIPFIRST'],
   Style: printf, MaxLevel: error, MessageArgument: 1, Limit: rate}
- {Macros: ['RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}_FUNCTION'],
   Style: printf, MaxLevel: error, MessageArgument: 2, Limit: rate}
- Macros:
    - RCLCPP_{DEBUG,INFO,WARN,ERROR,FATAL}{,_STREAM}{,_SKIPFIRST}_THROTTLE
  Style: printf
  MaxLevel: error
  MessageArgument: 3
  Limit: rate
)yaml"},

    {"rcutils", /*Header=*/"", /*Defines=*/"RCUTILS_LOG_INFO", R"yaml(
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}'], Style: printf,
   MaxLevel: error, MessageArgument: 0,
   Once: $name_ONCE, OnceTraits: [statement, tests-level, racy],
   LevelTest: 'rcutils_logging_logger_is_enabled_for(NULL,
               RCUTILS_LOG_SEVERITY_DEBUG)'}
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_NAMED'], Style: printf,
   MaxLevel: error, TagArguments: [0], MessageArgument: 1,
   Once: '${name/_NAMED/_ONCE_NAMED}',
   OnceTraits: [statement, tests-level, racy],
   LevelTest: 'rcutils_logging_logger_is_enabled_for($0,
               RCUTILS_LOG_SEVERITY_DEBUG)'}
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_EXPRESSION'],
   Style: printf, MaxLevel: error, ConditionArgument: 0, MessageArgument: 1,
   Unconditional: '${name/_EXPRESSION/}($others)',
   Once: '${name/_EXPRESSION/_ONCE}($others)',
   OnceTraits: [statement, tests-level, racy],
   LevelTest: 'rcutils_logging_logger_is_enabled_for(NULL,
               RCUTILS_LOG_SEVERITY_DEBUG)'}
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_EXPRESSION_NAMED'],
   Style: printf, MaxLevel: error, ConditionArgument: 0, TagArguments: [1],
   MessageArgument: 2, Unconditional: '${name/_EXPRESSION/}($others)',
   Once: '${name/_EXPRESSION/_ONCE}($others)',
   OnceTraits: [statement, tests-level, racy],
   LevelTest: 'rcutils_logging_logger_is_enabled_for($1,
               RCUTILS_LOG_SEVERITY_DEBUG)'}
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_ONCE'], Style: printf,
   MaxLevel: error, MessageArgument: 0, Limit: once}
- {Macros: ['RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_ONCE_NAMED'],
   Style: printf, MaxLevel: error, TagArguments: [0], MessageArgument: 1,
   Limit: once}
- Macros:
    - RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}_{SKIPFIRST,FUNCTION}{,_NAMED}
    - RCUTILS_LOG_{DEBUG,INFO,WARN,ERROR,FATAL}{,_SKIPFIRST}_THROTTLE{,_NAMED}
  MaxLevel: error
  Limit: rate
)yaml"},

    // An `_EVENT` form also feeds sinks that count on each occurrence.
    {"Envoy", /*Header=*/"", /*Defines=*/"ENVOY_LOG", R"yaml(
- {Macros: [ENVOY_LOG], Style: braces, LevelArgument: 0, MessageArgument: 1,
   DebugLevel: debug, LevelTest: ENVOY_LOG_CHECK_LEVEL($0),
   Once: ENVOY_LOG_ONCE, OnceTraits: [statement, tests-level]}
- {Macros: [ENVOY_LOG_MISC], Style: braces, LevelArgument: 0,
   MessageArgument: 1, DebugLevel: debug,
   LevelTest: 'ENVOY_LOG_COMP_LEVEL(GET_MISC_LOGGER(), $0)',
   Once: ENVOY_LOG_ONCE_MISC, OnceTraits: [statement, tests-level]}
- {Macros: [ENVOY_LOG_TO_LOGGER], Style: braces, LoggerArgument: 0,
   LevelArgument: 1, MessageArgument: 2, DebugLevel: debug,
   LevelTest: 'ENVOY_LOG_COMP_LEVEL($0, $1)',
   Once: ENVOY_LOG_ONCE_TO_LOGGER, OnceTraits: [statement, tests-level]}
- {Macros: ['ENVOY_{CONN,STREAM}_LOG'], Style: braces, LevelArgument: 0,
   MessageArgument: 1, TagArguments: [2], DebugLevel: debug,
   LevelTest: ENVOY_LOG_CHECK_LEVEL($0)}
- {Macros: [ENVOY_TAGGED_LOG], Style: braces, LevelArgument: 0,
   TagArguments: [1], MessageArgument: 2, DebugLevel: debug,
   LevelTest: ENVOY_LOG_CHECK_LEVEL($0)}
- {Macros: ['ENVOY_TAGGED_{CONN,STREAM}_LOG'], Style: braces, LevelArgument: 0,
   TagArguments: [1, 2], MessageArgument: 3, DebugLevel: debug}
- {Macros: ['ENVOY_{,CONN_}LOG_EVENT', ENVOY_LOG_EVENT_TO_LOGGER], IsLog: false}
- {Macros: ['ENVOY_LOG_ONCE{,_MISC}'], Style: braces, LevelArgument: 0,
   MessageArgument: 1, Limit: once}
- {Macros: ['ENVOY_LOG_ONCE{,_MISC}_IF'], Style: braces, LevelArgument: 0,
   ConditionArgument: 1, MessageArgument: 2, Limit: once}
- {Macros: [ENVOY_LOG_ONCE_TO_LOGGER], Style: braces, LoggerArgument: 0,
   LevelArgument: 1, MessageArgument: 2, Limit: once}
- {Macros: [ENVOY_LOG_ONCE_TO_LOGGER_IF], Style: braces, LoggerArgument: 0,
   LevelArgument: 1, ConditionArgument: 2, MessageArgument: 3, Limit: once}
- {Macros: ['ENVOY_LOG_FIRST_N{,_MISC}'], Style: braces, LevelArgument: 0,
   MessageArgument: 2, Limit: once}
- {Macros: ['ENVOY_LOG_{EVERY_NTH,PERIODIC}{,_MISC}'], Style: braces,
   LevelArgument: 0, MessageArgument: 2, Limit: rate}
- {Macros: ['ENVOY_LOG_EVERY_POW_2{,_MISC}'], Style: braces, LevelArgument: 0,
   MessageArgument: 1, Limit: rate}
)yaml"},

    {"folly", /*Header=*/"", /*Defines=*/"XLOG_IMPL", R"yaml(
- {Macros: [XLOG], Style: plain, LevelArgument: 0, MessageArgument: 1,
   DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
   Once: 'XLOG_FIRST_N($0, 1, $message)', OnceTraits: [statement, tests-level]}
- {Macros: [XLOGF], Style: braces, LevelArgument: 0, MessageArgument: 1,
   DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
   Once: 'XLOGF_FIRST_N($0, 1, $message)', OnceTraits: [statement, tests-level]}
- {Macros: [XLOG_IF], Style: plain, LevelArgument: 0, ConditionArgument: 1,
   MessageArgument: 2, DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
   Unconditional: XLOG($others),
   Once: 'XLOG_FIRST_N($0, 1, $message)', OnceTraits: [statement, tests-level]}
- {Macros: [XLOGF_IF], Style: braces, LevelArgument: 0, ConditionArgument: 1,
   MessageArgument: 2, DebugLevel: DBG, LevelTest: XLOG_IS_ON($0),
   Unconditional: XLOGF($others),
   Once: 'XLOGF_FIRST_N($0, 1, $message)', OnceTraits: [statement, tests-level]}
- {Macros: ['XLOG{,F}_FIRST_N'], LevelArgument: 0, MessageArgument: 2,
   Limit: once}
- {Macros: ['XLOG{,F}_EVERY_{MS,N}', 'XLOG_EVERY_N_{EXACT,THREAD}'],
   LevelArgument: 0, MessageArgument: 2, Limit: rate}
- {Macros: ['XLOG{,F}_EVERY_{MS,N}_{IF,OR}', XLOG_N_PER_MS], LevelArgument: 0,
   MessageArgument: 3, Limit: rate}
)yaml"},

    {"Qt", /*Header=*/"qlogging", /*Defines=*/"", R"yaml(
- {Macros: ['q{Debug,Info,Warning,Critical,Fatal}'], Style: printf,
   MessageArgument: 0, AddsSpaces: true}
- {Macros: ['qC{Debug,Info,Warning,Critical}'], Style: printf,
   LoggerArgument: 0, MessageArgument: 1, AddsSpaces: true,
   LevelTest: $(0)().isDebugEnabled()}
)yaml"},

    {"Boost.Log", /*Header=*/"boost/log/", /*Defines=*/"", R"yaml(
- {Macros: [BOOST_LOG_TRIVIAL], Style: stream, LevelArgument: 0,
   MaxLevel: error, DebugLevel: debug}
- {Macros: ['BOOST_LOG{,_STREAM}'], Style: stream, Level: info,
   LoggerArgument: 0}
- {Macros: ['BOOST_LOG{,_STREAM}_SEV'], Style: stream, LoggerArgument: 0,
   LevelArgument: 1, MaxLevel: error}
- {Macros: ['BOOST_LOG{,_STREAM}_CHANNEL'], Style: stream, Level: info,
   LoggerArgument: 0, TagArguments: [1]}
- {Macros: ['BOOST_LOG{,_STREAM}_CHANNEL_SEV'], Style: stream,
   LoggerArgument: 0, TagArguments: [1], LevelArgument: 2, MaxLevel: error}
)yaml"},

    {"plog", /*Header=*/"", /*Defines=*/"IF_PLOG", R"yaml(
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
)yaml"},

    // A `_BACKTRACE` form fills a ring, which is printed only after an error.
    {"Quill", /*Header=*/"", /*Defines=*/"QUILL_LOGGER_CALL", R"yaml(
- {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L3'], Style: braces, LoggerArgument: 0,
   MessageArgument: 1,
   LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL3)'}
- {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L2'], Style: braces, LoggerArgument: 0,
   MessageArgument: 1,
   LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL2)'}
- {Macros: ['{,QUILL_}LOG{,V,J}_TRACE_L1'], Style: braces, LoggerArgument: 0,
   MessageArgument: 1,
   LevelTest: '$(0)->should_log_statement(quill::LogLevel::TraceL1)'}
- Macros: ['{,QUILL_}LOG{,V,J}_{DEBUG,INFO,NOTICE,WARNING,ERROR,CRITICAL}']
  Style: braces
  LoggerArgument: 0
  MessageArgument: 1
  LevelTest: $(0)->should_log_statement(quill::LogLevel::Debug)
- Macros: ['{,QUILL_}LOG{,V,J}_{DEBUG,INFO,NOTICE,WARNING,ERROR,CRITICAL}_TAGS']
  Style: braces
  LoggerArgument: 0
  MessageArgument: 2
  LevelTest: $(0)->should_log_statement(quill::LogLevel::Debug)
- {Macros: ['{,QUILL_}LOG{,V,J}_DYNAMIC'], Style: braces, LoggerArgument: 0,
   LevelArgument: 1, MessageArgument: 2,
   LevelTest: $(0)->should_log_statement($1)}
- Macros:
    - '{,QUILL_}LOG{,V,J}_{TRACE_L3,TRACE_L2,TRACE_L1,DEBUG}_LIMIT{,_EVERY_N}'
    - '{,QUILL_}LOG{,V,J}_{INFO,NOTICE,WARNING,ERROR,CRITICAL}_LIMIT{,_EVERY_N}'
  Style: braces
  LoggerArgument: 1
  MessageArgument: 2
  Limit: rate
- {Macros: ['{,QUILL_}LOG{,V,J}_BACKTRACE'], IsLog: false}
)yaml"},

    // A `_SCOPE` form declares an object, whose life a guard would cut short.
    {"loguru", /*Header=*/"", /*Defines=*/"VLOG_SCOPE_F", R"yaml(
- {Macros: ['{,RAW_}LOG_F', LOG_S], LevelArgument: 0, DefaultLevel: debug,
   MessageArgument: 1, DebugLevel: '1',
   LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
- {Macros: ['LOG_IF_{F,S}'], LevelArgument: 0, DefaultLevel: debug,
   ConditionArgument: 1, MessageArgument: 2, DebugLevel: '1',
   Unconditional: '${name/_IF/}($others)',
   LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
- {Macros: ['{,RAW_}VLOG_F', VLOG_S], LevelArgument: 0, DefaultLevel: debug,
   MessageArgument: 1, LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
- {Macros: ['VLOG_IF_{F,S}'], LevelArgument: 0, DefaultLevel: debug,
   ConditionArgument: 1, MessageArgument: 2,
   Unconditional: '${name/_IF/}($others)',
   LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
- {Macros: ['DLOG_{F,S}'], Level: debug, MessageArgument: 1,
   LevelTest: 'loguru::Verbosity_$0 <= loguru::current_verbosity_cutoff()'}
- {Macros: ['DVLOG_{F,S}'], Level: debug, MessageArgument: 1,
   LevelTest: '$(0) <= loguru::current_verbosity_cutoff()'}
- {Macros: ['{,V}LOG_SCOPE_F', LOG_SCOPE_FUNCTION], IsLog: false}
)yaml"},

    {"logtidy", /*Header=*/"logtidy/log.h", /*Defines=*/"", R"yaml(
- {Macros: ['LOGTIDY_{DEBUG,INFO,WARN,ERROR}'], Style: braces,
   Once: $name_ONCE, OnceIsKeyed: true, Debug: LOGTIDY_DEBUG}
- {Macros: ['LOGTIDY_{DEBUG,INFO,WARN,ERROR}_ONCE'], Style: braces,
   Limit: keyed}
)yaml"},
};

llvm::ArrayRef<MacroLogger> macroLoggers() { return Libraries; }

} // namespace clang::tidy::logtidy
