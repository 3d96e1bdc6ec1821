// Each way in which log.h keys a message, with whichever library formats it.

#include <logtidy/log.h>

struct Rank {
  int Value;
};

#ifdef SPDLOG_USE_STD_FORMAT
#define LIBRARY std
#else
#define LIBRARY fmt
#endif

template <> struct LIBRARY::formatter<Rank> : formatter<int> {
  template <class Context> auto format(Rank Printed, Context &Out) const {
    return formatter<int>::format(Printed.Value, Out);
  }
};

int main() {
  constexpr const char *Named = "named {}";
  LOGTIDY_INFO("plain {}", 0);
  for (const int Size : {1, 2, 1, 2}) {
    LOGTIDY_INFO_ONCE("constant");
    LOGTIDY_INFO_ONCE("{} {}", std::string("keyed"), Size);
    LOGTIDY_INFO_ONCE(Named, Size);
    LOGTIDY_INFO_ONCE("rank {}", Rank{Size});
  }
}
