// Names that the header uses too.
extern int file, format, kind, level, name, site, text, where;

#include <logtidy/log.h>

#define FUNCTION(name, ...)                                                    \
  __attribute__((__VA_ARGS__)) void name(bool half, float scale,               \
                                         const std::string &label) {           \
    LOGTIDY_INFO("plain {}", half);                                            \
    LOGTIDY_WARN_ONCE("constant");                                             \
    LOGTIDY_WARN_ONCE("{} {} {}", half ? "f16" : "float", scale, label);       \
    LOGTIDY_WARN_ONCE(fmt::runtime(label), half);                              \
  }

#ifdef __x86_64__
FUNCTION(more_features, target("avx2"))
FUNCTION(fewer_features, target("no-sse3"))
FUNCTION(other_processor, target("arch=nehalem"))
#else
FUNCTION(plain, )
#endif
