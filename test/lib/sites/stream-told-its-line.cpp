// A stream that is named for a log is a logger if it is made with `__LINE__`, even outside a macro.
// RUN: logtidy sites %s -- | FileCheck %s --implicit-check-not=stream-told-its-line.cpp:
struct Stream { Stream &operator<<(const char *); };
struct LogMessage : Stream { LogMessage(const char *, int); };
struct Failure : Stream { Failure(const char *, int); };

void start() {
  LogMessage(__FILE__, __LINE__) << "the slow path is in use";
  // CHECK: stream-told-its-line.cpp:[[@LINE-1]]:3:
  LogMessage(__FILE__, 3) << "the slow path is in use";
  Failure(__FILE__, __LINE__) << "the slow path is in use";
}
