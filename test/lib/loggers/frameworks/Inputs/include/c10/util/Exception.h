// The shape of PyTorch's macro for a warning.
#pragma once
#include <iostream>

namespace c10 {
template <typename... T> void warn(const T &...pieces) { (std::cerr << ... << pieces) << "\n"; }
} // namespace c10

#define TORCH_WARN(...) ::c10::warn(__VA_ARGS__);
