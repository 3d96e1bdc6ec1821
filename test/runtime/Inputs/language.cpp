extern "C" {
#include <logtidy/once.h>
}

#include "positions.h"
#include <array>
#include <cstdint>
#include <string>
#include <vector>
#if __cplusplus >= 201703L
#include <string_view>
#endif
#if __cplusplus >= 202002L
#include <span>
#endif

enum class Layout : unsigned char { Row, Column };

template <class A, class B> struct Pair {
  static constexpr int Size = sizeof(A) + sizeof(B); // Never defined.
};

template <class T> int perInstantiation(T Key) {
  int Runs = 0;
  LOGTIDY_ONCE(++Runs);
  LOGTIDY_ONCE_PER((Key, (Pair<T, char>::Size)), Runs += 10);
  return Runs;
}

struct Layer {
  int Width;
  int forward() const {
    int Runs = 0;
    LOGTIDY_ONCE_PER((Width, this), ++Runs);
    LOGTIDY_ONCE_PER((Width), ++Runs);
    return Runs;
  }
};

inline int inInlineFunction() {
  int Runs = 0;
  LOGTIDY_ONCE(++Runs); LOGTIDY_ONCE(++Runs);
  return Runs;
}

static void testFunctionKinds() {
  EXPECT_COUNT(perInstantiation(1), 11);
  EXPECT_COUNT(perInstantiation(1), 0);
  EXPECT_COUNT(perInstantiation(2), 10);
  EXPECT_COUNT(perInstantiation(std::string("a")), 11);
  const Layer First{8}, Second{8};
  EXPECT_COUNT(First.forward(), 2);
  EXPECT_COUNT(Second.forward(), 1);
  EXPECT_COUNT(inInlineFunction(), 2);
  EXPECT_COUNT(inInlineFunction(), 0);

  std::string Text;
  const auto Lambda = [&Text](int Key) {
    LOGTIDY_ONCE_PER((Key), Text += std::string(R"(a, ")") + "b");
  };
  Lambda(1), Lambda(1);
  EXPECT_COUNT(Text == "a, \"b", 1);
}

static void testCppKeys() {
  __extension__ typedef unsigned __int128 Wide;
  EXPECT_KEYS((i ? Layout::Row : Layout::Column), 2);
  EXPECT_KEYS((Wide(i % 2) << 100, nullptr), 2);
  EXPECT_KEYS((std::string(100, 'x') + std::to_string(i % 3)), 3);
  EXPECT_KEYS((std::string(static_cast<size_t>(i), '\0')), 4);
#if __cplusplus >= 201703L
  EXPECT_KEYS((std::string_view("abab").substr(static_cast<size_t>(i), 1)), 2);
  EXPECT_KEYS((i ? std::string_view("") : std::string_view()), 1);
#endif
}

/// A view of a tensor's sizes, as frameworks have.
struct Shape {
  const int64_t *Sizes;
  int Rank;
  const int64_t *data() const { return Sizes; }
  int size() const { return Rank; }
};

static void testRangeKeys() {
  const int64_t Sizes[4][3] = {{8, 64, 1}, {8, 64, 1}, {8, 64, 2}, {64, 8, 1}};
  const int64_t Zeros[3] = {};
  EXPECT_KEYS((Shape{Sizes[i], 3}), 3);
  EXPECT_KEYS((Shape{Sizes[i], 2}), 2);
  EXPECT_KEYS((Shape{Zeros, i}), 4);
  EXPECT_KEYS((Shape{Zeros, i}, Shape{Zeros, 3 - i}), 4);
  EXPECT_KEYS((Shape{i ? Sizes[i] : nullptr, 0}), 1);
  EXPECT_KEYS((std::vector<int64_t>{1, int64_t(i % 2) << 60}), 2);
  EXPECT_KEYS((std::array<int, 3>{{1, 2, i % 3}}, "text"), 3);
  EXPECT_KEYS((std::vector<uint8_t>(static_cast<size_t>(i))), 4);
  EXPECT_KEYS((std::wstring(i % 2 ? L"wide" : L"widE")), 2);
#if __cplusplus >= 202002L
  EXPECT_KEYS((std::span(Sizes[i])), 3);
#endif
}

int main() {
  test_c_and_cpp();
  testFunctionKinds();
  testCppKeys();
  testRangeKeys();
}
