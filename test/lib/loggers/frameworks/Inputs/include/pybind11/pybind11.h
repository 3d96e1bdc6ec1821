// The shape of pybind11's ways to bind a function.
#pragma once

namespace pybind11 {
struct module_ {
  template <typename F, typename... Extra> module_ &def(const char *, F &&, const Extra &...) { return *this; }
};
template <typename T> struct class_ {
  class_(module_ &, const char *);
  template <typename F, typename... Extra> class_ &def(const char *, F &&, const Extra &...) { return *this; }
  template <typename Factory> class_ &def(Factory &&) { return *this; }
};
template <typename F> int init(F &&) { return 0; }
} // namespace pybind11

#define PYBIND11_MODULE(name, m) void bind_##name(pybind11::module_ &m)
