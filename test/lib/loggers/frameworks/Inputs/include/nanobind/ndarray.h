#pragma once

namespace nanobind {
template <typename... Constraints> struct ndarray {
  unsigned long ndim() const;
};
} // namespace nanobind
