// Names that the header uses too.
extern int file, format, level, name, site, text, where;

#include <logtidy/log.h>

#ifdef __x86_64__
__attribute__((target("avx2")))
#endif
void forward(bool half, float scale, const std::string &label) {
  LOGTIDY_INFO("plain {}", half);
  LOGTIDY_WARN_ONCE("constant");
  LOGTIDY_WARN_ONCE("{} {} {}", half ? "f16" : "float", scale, label);
}
