// An element of a container that the function has found or left empty.
// RUN: %verdicts logtidy-out-of-scope -- -std=c++17
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#define LOG_WARN(...) fprintf(stderr, __VA_ARGS__)
void use(int), fill(std::vector<int> &);
int measure();

void foundEmpty(const std::vector<int> &sizes) {
  if (sizes.empty())
    LOG_WARN("nothing after %d\n", sizes.back()); // high [no-element]
  else
    LOG_WARN("first %d\n", sizes[0]); // silent [has-values]
}

void afterGuard(std::vector<int> sizes) {
  if (sizes.size() > 0)
    use(sizes.front());
  printf("last %d\n", sizes[sizes.size() - 1]); // high [no-element]
}

void filledInOneBranch(bool timed) {
  std::vector<int> samples;
  if (timed)
    samples.push_back(measure());
  if (timed)
    printf("sample %d\n", samples.at(0)); // silent [has-values]
  printf("sample %d\n", *samples.begin()); // high [no-element]
}

void cleared(std::vector<int> sizes) {
  printf("first %d\n", sizes.front()); // silent [has-values]
  sizes.clear();
  printf("dropped %d\n", sizes.front()); // high [no-element]
}

void testedLate(const std::vector<int> &sizes) {
  printf("first %d\n", sizes[0]); // high [tested-late]
  if (sizes.empty())
    return;
  use(sizes[0]);
}

void loopsAreNoTests(const std::vector<int> &sizes, int rounds) {
  for (size_t i = 0; i < sizes.size(); ++i)
    use(1);
  for (const int size : sizes)
    use(size);
  printf("first %d\n", sizes[0]); // silent [has-values]
  std::vector<int> all, odd;
  for (int i = 0; i < rounds; ++i) {
    all.push_back(i);
    if (measure() % 2)
      odd.push_back(i);
  }
  printf("first %d\n", all[0]); // silent [has-values]
  printf("first odd %d\n", odd[0]); // low [fruitless-search]
}

void harmless(std::map<int, int> counts, const std::string &text) {
  std::vector<int> given;
  fill(given);
  printf("first %d\n", given[0]); // silent [has-values]
  if (counts.empty() || text.empty())
    printf("%d %c\n", counts[0], text[0]); // silent [has-values]
}

struct Output { void reshape(int); int kind; };
void describe(const Output *op, const std::vector<Output *> &outputs) {
  if (op)
    outputs[0]->reshape(op->kind);
  if (outputs.size() == 1)
    return;
  printf("no shape for %d\n", op->kind); // high [null]
}
