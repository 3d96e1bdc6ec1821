// A wrapper that formats its caller's text is judged where it is called.
// RUN: %outcomes -std=c++17
#include <fmt/core.h>

template <class... Args> void log_warn(fmt::format_string<Args...> text, Args &&...args) {
  fmt::print(stderr, "warning: {}\n", fmt::format(text, std::forward<Args>(args)...)); // silent [plumbing]
}
static void show_width(int width) {
  fmt::print(stderr, "warning: {}\n", fmt::format("odd width {}", width)); // high [uniform-passes]
}

void emit(int level, fmt::string_view text, fmt::format_args values);
template <class... Args> void ERR(fmt::format_string<Args...> text, Args &&...args) { emit(3, text, fmt::make_format_args(args...)); }
template <class... Args> void SEND(fmt::format_string<Args...> text, Args &&...args) { emit(3, text, fmt::make_format_args(args...)); }

void forward(int width) {
  if (width % 2) ERR("odd width {}", width); // high [uniform-passes]
  if (width % 2) SEND("odd width {}", width);
  if (width % 2) log_warn("odd width {}", width); // high [uniform-passes]
  if (width % 2) show_width(width);
}
