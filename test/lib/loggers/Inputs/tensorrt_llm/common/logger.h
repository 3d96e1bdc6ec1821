// The shape of TensorRT-LLM's logger.
#pragma once
#include <mock.h>

namespace tensorrt_llm::common {
struct Logger {
  enum Level { TRACE, DEBUG, INFO, WARNING, ERROR };
  static Logger *getLogger() { static Logger only; return &only; }
  bool isEnabled(Level level) const { return mock::isOn(level); }
  template <typename... T> void log(Level level, const T &...pieces) { mock::Line(level).join(pieces...); }
};
} // namespace tensorrt_llm::common

#define TLLM_LOG(level, ...) \
  do { \
    auto *logger = tensorrt_llm::common::Logger::getLogger(); \
    if (logger->isEnabled(level)) logger->log(level, __VA_ARGS__); \
  } while (0)
#define TLLM_LOG_TRACE(...) TLLM_LOG(tensorrt_llm::common::Logger::TRACE, __VA_ARGS__)
#define TLLM_LOG_WARNING(...) TLLM_LOG(tensorrt_llm::common::Logger::WARNING, __VA_ARGS__)
#define TLLM_THROW(...) throw (mock::Line(mock::Error).join(__VA_ARGS__), 0)
