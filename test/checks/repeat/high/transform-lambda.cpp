// RUN: %outcomes -std=c++17 %spdlog
#include <algorithm>
#include <iterator>
#include <memory>
#include <spdlog/spdlog.h>
#include <string>
#include <vector>

struct RawHit { unsigned long cell; int adc; };
struct Hit { unsigned long cell; double energy; double width; };

class HitBuilder {
 public:
  HitBuilder(std::shared_ptr<spdlog::logger> log, std::string grid)
      : log_(std::move(log)), grid_(std::move(grid)) {}
  std::vector<Hit> process(const std::vector<RawHit>& raw) const;

 private:
  double square_width(unsigned long cell) const;
  std::shared_ptr<spdlog::logger> log_;
  const std::string grid_;
};

std::vector<Hit> HitBuilder::process(const std::vector<RawHit>& raw) const {
  std::vector<Hit> hits;
  std::transform(raw.begin(), raw.end(), std::back_inserter(hits), [this](const RawHit& r) {
    double width = 1.0;
    if (grid_ == "square") {
      width = square_width(r.cell);
    } else {
      log_->warn("cell widths are unknown for a '{}' grid; unit width assumed", grid_); // high [fixed-condition]
    }
    if (r.adc < 0) {
      log_->error("cell {:#x} reported a negative count of {}", r.cell, r.adc); // silent [error-report]
    }
    return Hit{r.cell, 0.25 * std::max(r.adc, 0), width};
  });
  return hits;
}
