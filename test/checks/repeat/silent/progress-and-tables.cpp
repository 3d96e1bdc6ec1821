// RUN: %outcomes -std=c++17
#include <cstdio>
#include <fmt/core.h>
#include <iostream>
#include <string>
#include <vector>

struct Row { std::string name; std::vector<double> cells; };
void convert_tensor(size_t index);
bool next_piece(std::string* piece);
int run_command(const std::string& line);

static void print_rule(size_t width) {
  for (size_t i = 0; i < width; ++i) std::fputs("-", stdout); // silent [layout]
  std::fputs("\n", stdout); // silent [layout]
}

void print_table(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    fmt::print("{:<20}", row.name); // silent [layout]
    for (double cell : row.cells) {
      std::printf(" | "); // silent [layout]
      std::printf("%8.3f", cell); // silent [layout]
    }
    std::printf("\n"); // silent [layout]
    print_rule(72);
  }
}

void convert_all(size_t count) {
  for (size_t i = 0; i < count; ++i) {
    convert_tensor(i);
    std::fprintf(stderr, "."); // silent [layout]
    std::fflush(stderr);
  }
  std::fprintf(stderr, " done\n"); // silent [event]
}

void stream_answer() {
  std::string piece;
  while (next_piece(&piece)) std::cout << piece << std::flush; // silent [layout]
}

void shell() {
  std::string line;
  for (;;) {
    std::cout << "enter a command, or 'quit' to leave> "; // silent [layout]
    if (!std::getline(std::cin, line) || line == "quit") break;
    if (run_command(line) != 0) std::cout << "that command is not known, try 'help'\n"; // silent [layout]
  }
}
