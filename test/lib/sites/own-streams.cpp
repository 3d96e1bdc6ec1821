// A project's own stream is a log if it is named for one, and has a level or a source line.
// RUN: %outcomes -std=c++17
struct Stream { template <class T> Stream &operator<<(const T &); };
struct Log { static Stream Warn, Debug; };
extern Stream gLogWarning, transactionLog, errorPage;

enum Level { kDebug, kWarning };
struct Logger : Stream { explicit Logger(Level); ~Logger(); };
struct Reply : Stream { explicit Reply(Level); };

namespace logging {
struct Channel { bool isOn() const; };
struct Line { explicit Line(const Channel &); ~Line(); template <class T> Line &operator<<(const T &); };
} // namespace logging
extern struct Area { logging::Channel Debug, Warn; } net;
// The user continues a stream that the macro declares.
#define SAY(channel, chain) if (channel.isOn()) { logging::Line out(channel); (void)(chain); }
#define SEND(channel, chain) if (channel.isOn()) { Stream out; (void)(chain); }

struct LogMessage : Stream { LogMessage(const char *, int); };
struct Failure : Stream { Failure(const char *, int); };
#define NOTE LogMessage(__FILE__, __LINE__)

void forward(bool slow, int width) {
  if (slow) NOTE << "the slow path is in use"; // high [uniform-passes]
  if (slow) LogMessage("journal", 3) << "the slow path is in use";
  if (slow) Failure(__FILE__, __LINE__) << "the slow path is in use";
  if (slow) Log::Warn << "the slow path is in use"; // high [uniform-passes]
  if (slow) Log::Debug << "the slow path is in use"; // silent [tracing]
  if (slow) gLogWarning << "the slow path is in use"; // high [uniform-passes]
  if (slow) transactionLog << "the slow path is in use";
  if (slow) errorPage << "the slow path is in use";
  if (slow) Logger(kWarning) << "the slow path is in use"; // high [uniform-passes]
  if (slow) Logger(kDebug) << "the slow path is in use"; // silent [tracing]
  if (slow) Reply(kWarning) << "the slow path is in use";
  if (slow) { SAY(net.Warn, out << "the slow path is in use for " << width); } // high [uniform-passes]
  if (slow) { SAY(net.Debug, out << "the slow path is in use"); } // silent [tracing]
  if (slow) { SEND(net.Warn, out << "the slow path is in use"); }
  Stream warningLog;
  if (slow) warningLog << "the slow path is in use";
}
