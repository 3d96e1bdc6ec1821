// RUN: %outcomes -std=c++17
#include <cstddef>
#include <iostream>
#include <sstream>
#include <vector>

template <typename... Args>
void emit_warning(const char* file, int line, const Args&... args) {
  std::ostringstream text;
  (text << ... << args);
  std::cerr << "warning: " << text.str() << " (" << file << ':' << line << ")\n"; // silent [plumbing]
}

#define ND_WARN(...) emit_warning(__FILE__, __LINE__, __VA_ARGS__)
#define ND_WARN_ONCE(...) \
  [[maybe_unused]] static const bool nd_warned = [&] { ND_WARN(__VA_ARGS__); return true; }()

class Array {
 public:
  template <typename T>
  T* raw() const {
    ND_WARN("Array::raw<T>() is going away; call Array::elements<T>()"); // high [fixed-condition]
    return elements<T>();
  }
  template <typename T>
  T* elements() const { return static_cast<T*>(storage_); }

  std::size_t length() const {
    ND_WARN_ONCE("Array::length() is going away; call Array::size()"); // silent [not-hot]
    return size_;
  }

 private:
  void* storage_ = nullptr;
  std::size_t size_ = 0;
};

void sgd_update(std::vector<Array>& params, const std::vector<Array>& grads, float lr) {
  for (std::size_t p = 0; p < params.size(); ++p) {
    for (std::size_t i = 0; i < params[p].length(); ++i) {
      params[p].raw<float>()[i] -= lr * grads[p].elements<float>()[i];
    }
  }
}
