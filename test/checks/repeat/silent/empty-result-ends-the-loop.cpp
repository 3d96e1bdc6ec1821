// `return {}` is the failure, and the caller's test for emptiness ends the loop.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

enum class Filter { Box, Tent, Sinc };
struct Job {
  Filter filter;
};
std::vector<float> box(const std::vector<float>& in);
std::vector<float> tent(const std::vector<float>& in);
void store(const std::vector<float>& samples);

static std::vector<float> resample(const Job& job, const std::vector<float>& in) {
  if (job.filter == Filter::Box) return box(in);
  if (job.filter == Filter::Tent) return tent(in);
  spdlog::error("this filter is not supported"); // silent [caller-stops]
  return {};
}

bool resample_all(const Job& job, const std::vector<std::vector<float>>& tracks) {
  for (const std::vector<float>& track : tracks) {
    std::vector<float> out = resample(job, track);
    if (out.empty()) return false;
    store(out);
  }
  return true;
}
