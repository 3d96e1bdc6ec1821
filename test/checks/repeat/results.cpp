// What a function returns after its log is a failure, a success or unknown.
// RUN: %outcomes -std=c++17 %app-log

enum Code { kFine, kOddShape, kBadTypeError };
struct Status {
  Status(int code = kFine, const char *text = "");
  static Status OK();
  bool ok() const;
};
Status retry(), InvalidArgument(const char *);
static Status check() {
  if (odd()) { LOG_WARN("a strange shape"); return Status(kOddShape, "shape"); } // silent [caller-stops]
  if (odd()) { LOG_WARN("a strange shape"); return {kBadTypeError, "type"}; } // silent [caller-stops]
  if (odd()) { LOG_WARN("a strange shape"); return InvalidArgument("shape"); } // silent [caller-stops]
  if (odd()) { LOG_WARN("a strange shape"); return retry(); } // low [unknown-result]
  if (odd()) { LOG_WARN("a strange shape"); return Status::OK(); } // high [fixed-condition]
  if (odd()) { LOG_WARN("a strange shape"); return kFine; } // high [fixed-condition]
  // The other paths reach this return as well.
  if (odd()) LOG_WARN("a strange shape"); // high [fixed-condition]
  return retry();
}

// An enumeration that starts with success has failures after it.
enum Outcome { SUCCESS, TOO_WIDE };
enum Backend { Streaming, Reference };
static Outcome resize() { if (odd()) { LOG_WARN("a strange shape"); return TOO_WIDE; } return SUCCESS; } // silent [caller-stops]
static Backend choose() { if (odd()) { LOG_WARN("a strange shape"); return Reference; } return Streaming; } // high [fixed-condition]

struct Matrix { Matrix(); explicit Matrix(int); bool empty() const; };
static Matrix load() { if (odd()) { LOG_WARN("a strange shape"); return Matrix(); } return Matrix(1); } // silent [caller-stops]

// Whatever it returns, its caller carries on.
static bool tolerated() { if (odd()) { LOG_WARN("a strange shape"); return tryNext(); } return true; } // high [fixed-condition]
// Its failure goes to a function that may throw.
static int handled() { if (odd()) { LOG_WARN("a strange shape"); return -1; } return 0; } // low [unknown-caller]
void handle(int), use(Backend);

void run(int n) {
  for (int i = 0; i < n; ++i) {
    if (!check().ok() || resize() != SUCCESS || load().empty())
      return;
    use(choose());
    if (tolerated()) work();
    handle(handled());
  }
}

// Success need not be the first enumerator, nor be named.
enum class Verdict { kUnset = -1, kSuccess, kInputsEmpty };
enum class LayerStatus { kReady, kInputsEmpty };
enum class Path { kFused, kPlain };
struct Pool { Verdict forward() { if (odd()) { LOG_WARN("a strange shape"); return Verdict::kInputsEmpty; } return Verdict::kSuccess; } }; // silent [caller-stops]
struct Norm { LayerStatus forward() { if (odd()) { LOG_WARN("a strange shape"); return LayerStatus::kInputsEmpty; } return LayerStatus::kReady; } }; // low [unknown-result]
struct Gemm { Path forward() { if (odd()) { LOG_WARN("a strange shape"); return Path::kPlain; } return Path::kFused; } }; // high [uniform-passes]

// A function with no result may record its failure.
void lib_handle_error(int code), lib_clear_error(int code);
struct Emitter { void forward() { if (odd()) { LOG_WARN("a strange shape"); lib_handle_error(1); return; } work(); } }; // silent [caller-stops]
struct Tolerant { void forward() { if (odd()) { LOG_WARN("a strange shape"); lib_clear_error(1); return; } work(); } }; // high [uniform-passes]

// A test that takes the result by reference may well pass the failure on.
template <class T> bool holdsValue(T &&);
static Status passedUp() { if (odd()) { LOG_WARN("the shape is unsupported"); return Status(kOddShape); } return Status::OK(); } // low [unknown-caller]
static Status ignored() { if (odd()) { LOG_WARN("the shape is unsupported"); return Status(kOddShape); } return Status::OK(); } // high [fixed-condition], by wording
Status triesEach(int n) {
  for (int i = 0; i < n; ++i) {
    ignored();
    auto &&outcome = passedUp();
    if (!holdsValue(outcome)) return Status(kBadTypeError);
  }
  return Status::OK();
}
