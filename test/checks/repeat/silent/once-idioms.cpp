// RUN: %outcomes -std=c++17 %spdlog
#include <absl/base/call_once.h>
#include <atomic>
#include <glog/logging.h>
#include <mutex>
#include <spdlog/spdlog.h>
#include <string>
#include <unordered_set>
#include <vector>

struct Op { std::string kind; bool strided, sparse, huge, aliased, empty, unknown; };
void execute(const Op& op);

static void note_unknown(const std::string& kind) {
  static std::mutex mu;
  static std::unordered_set<std::string> seen;
  const std::lock_guard<std::mutex> lock(mu);
  if (!seen.insert(kind).second) return;
  spdlog::warn("operator {} has no tuned kernel", kind); // silent [varying-argument]
}

static void note_aliased() {
  static std::atomic_flag told = ATOMIC_FLAG_INIT;
  if (told.test_and_set()) return;
  spdlog::warn("aliased operands are copied first"); // silent [guarded]
}

static void prepare(const Op& op) {
  if (op.strided) {
    static absl::once_flag once;
    absl::call_once(once, [] { spdlog::warn("strided operands are packed first"); }); // silent [guarded]
  }
  if (op.sparse) {
    static const bool told = (spdlog::warn("sparse operands are expanded first"), true); // silent [guarded]
    (void)told;
  }
  if (op.huge) {
    LOG_FIRST_N(WARNING, 1) << "huge operands are split"; // silent [guarded]
  }
  if (op.empty) {
    static std::atomic<int> times{0};
    if (times.fetch_add(1) < 3) spdlog::warn("an operator has no elements"); // silent [guarded]
  }
  if (op.aliased) note_aliased();
  if (op.unknown) note_unknown(op.kind);
}

void run_ops(const std::vector<Op>& ops, bool profiling) {
  for (size_t i = 0; i < ops.size(); ++i) {
    if (i == 0 && profiling) spdlog::warn("profiling makes every operator synchronous"); // silent [guarded]
    prepare(ops[i]);
    execute(ops[i]);
  }
}
