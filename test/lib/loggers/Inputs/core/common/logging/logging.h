// The shape of ONNX Runtime's logger.
#pragma once
#include <mock.h>

namespace onnxruntime::logging {
enum class Severity { kVERBOSE = mock::Debug, kINFO, kWARNING, kERROR, kFATAL };
enum class DataType { SYSTEM };
struct Logger {
  bool OutputIsEnabled(Severity level, DataType) const { return mock::isOn(int(level)); }
  int VLOGMaxLevel() const { return mock::Info - mock::threshold; }
  const char *run;
};
struct LoggingManager {
  static const Logger &DefaultLogger() { static Logger only{"default"}; return only; }
};
} // namespace onnxruntime::logging

#define ORT_LEVEL(name) int(onnxruntime::logging::Severity::k##name)
#define ORT_DEFAULT onnxruntime::logging::LoggingManager::DefaultLogger()
#define LOGS_CATEGORY(logger, level, category) \
  if (!(logger).OutputIsEnabled(onnxruntime::logging::Severity::k##level, {})) {} \
  else mock::Line(ORT_LEVEL(level), (logger).run).stream() << category
#define LOGS(logger, level) LOGS_CATEGORY(logger, level, "")
#define LOGS_DEFAULT(level) LOGS(ORT_DEFAULT, level)
#define LOGS_DEFAULT_IF(test, level) if (!(test)) {} else LOGS_DEFAULT(level)
#define LOGF_DEFAULT(level, ...) do { mock::Line(ORT_LEVEL(level)).printf(__VA_ARGS__); } while (0)
#define VLOGS(logger, n) if (n > (logger).VLOGMaxLevel()) {} else LOGS(logger, VERBOSE)
