// RUN: %fix-and-run --lines=6 %s %t -- -std=c++17 %runtime -lglog
#include <cstdio>
#include <glog/logging.h>

struct Fonts { bool shaping; bool hinting; bool cjk; int dpi; };

static int lay_out(const Fonts& fonts, int glyphs) {
  int width = 0;
  for (int g = 0; g < glyphs; ++g) {
    if (!fonts.shaping) {
      LOG(WARNING) << "text shaping is unavailable at "
                   // the resolution (dots per inch; never zero
                   << fonts.dpi /* not "dppx"); */ << " dpi, "
                   << "falling back to plain advances"  // a last remark, before the semicolon
          ;
      width += 1;
    }
    if (!fonts.hinting) {
      LOG(WARNING)
          << R"msg(hinting is disabled ("auto"); see C:\fonts\ // not a comment,
  and set hinting=")" to enable it)msg";
      width += 2;
    }
    /* größe → 幅 */ if (!fonts.cjk) LOG(WARNING) << "漢字 glyphs are unsupported — using “□” instead"; else width += 9;
    width += g % 4;
  }
  return width;
}

int main(int, char** argv) {
  google::InitGoogleLogging(argv[0]);
  FLAGS_logtostderr = true;
  FLAGS_log_prefix = false;
  const int low = lay_out(Fonts{false, false, false, 96}, 70);
  const int high = lay_out(Fonts{false, true, true, 192}, 70);
  std::printf("%d %d\n", low, high);
  return 0;
}
