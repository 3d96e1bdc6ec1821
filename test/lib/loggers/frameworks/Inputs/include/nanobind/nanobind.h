// The shape of nanobind's ways to bind a function.
#pragma once

namespace nanobind {
struct module_ {
  template <typename F> module_ &def(const char *, F &&);
};
template <typename T> struct class_ {
  class_(module_ &, const char *);
  template <typename F> class_ &def(const char *, F &&);
};
} // namespace nanobind

#define NB_MODULE(name, m) void bind_##name(nanobind::module_ &m)
