// The loop blocks for each caller, and the test reads what that caller sent. Each line is
// one refusal, whatever its wording.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

struct Greeting {
  int dialect;
};
int accept_caller(int door, Greeting* greeting);
void hang_up(int line);
void converse(int line);
extern volatile bool open_for_calls;

void answer_calls(int door) {
  while (open_for_calls) {
    Greeting greeting;
    const int line = accept_caller(door, &greeting);
    if (line < 0) continue;
    if (greeting.dialect != 2 && greeting.dialect != 3) {
      spdlog::error("unsupported dialect, hanging up"); // low [changing-test]
      hang_up(line);
      continue;
    }
    converse(line);
    hang_up(line);
  }
}
