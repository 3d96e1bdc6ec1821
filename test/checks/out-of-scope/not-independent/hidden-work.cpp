// A log moves by itself only past code that is shown to be independent of it, and only if the other
// paths lose nothing by that. Each move that may not has a neighbour that is safe.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w \
// RUN:   | FileCheck %s --implicit-check-not='{{^[^|]*(check the fix first|no fix is offered|can move into)}}'
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <istream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>
double compare();
static int made;

// An argument may throw, or read from a stream.
struct Job {
  int owner() const { if (id < 0) throw std::runtime_error("no owner"); return id; }
  int number() const { return id; }
  int id;
};
void checked(bool verify, const std::vector<int> &ids) {
  double error = 0;
  if (verify) error = compare();
  printf("%d, largest error: %g\n", ids.at(3), error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but {{.*}} may throw
}
void owned(bool verify, Job job) {
  double error = 0;
  if (verify) error = compare();
  printf("%d, largest error: %g\n", job.owner(), error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but {{.*}} may throw
}
void drained(bool verify, std::istream &in) {
  double error = 0;
  if (verify) error = compare();
  printf("%s, largest error: %g\n", std::string(std::istreambuf_iterator<char>(in), {}).c_str(), error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but {{.*}} may have a side effect
}
void numbered(bool verify, Job job) {
  double error = 0;
  if (verify) error = compare();
  printf("%d, largest error: %g\n", job.number(), error);
  // CHECK: :[[@LINE-1]]:3: warning:
}

// An element may be made by code that is not written there.
struct Slot { int id = ++made; operator Job() const; };
void pooled(bool verify) {
  double error = 0;
  if (verify) error = compare();
  std::vector<Slot> slots(4);
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void nested(bool verify) {
  double error = 0;
  if (verify) error = compare();
  std::vector<std::vector<Slot>> slots(4);
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void converted(bool verify, Slot *first, Slot *last) {
  double error = 0;
  if (verify) error = compare();
  std::vector<Job> jobs(first, last);
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void filled(bool verify) {
  double error = 0;
  if (verify) error = compare();
  Slot slots[4] = {};
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void zeroed(bool verify) {
  double error = 0;
  if (verify) error = compare();
  int slots[4] = {};
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: warning:
}

// A logger may overwrite `errno`, or the result of `localtime`.
static int lastError() { return errno; }
void failed(bool verify) {
  double error = 0;
  if (verify) error = compare();
  const int code = lastError();
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before a call
}
void dated(bool verify, const tm *when) {
  double error = 0;
  if (verify) error = compare();
  const int year = when->tm_year;
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void referred(bool verify, const tm &when) {
  double error = 0;
  if (verify) error = compare();
  const int year = when.tm_year;
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void counted(bool verify, const Job *job) {
  double error = 0;
  if (verify) error = compare();
  const int id = job->id;
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: warning:
}

// Two names may share their storage.
void punned(bool verify, float gain) {
  union { float value; unsigned bits; };
  bits = 0;
  double error = 0;
  if (verify) error = compare();
  value = gain;
  printf("%u, largest error: %g\n", bits, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but the code in between may change what it prints
}

// A reference may keep a temporary alive to the end of the branch.
struct Indent { ~Indent() { --made; } };
template <class Part> struct Section { const Part &part; };
void indented(bool verify) {
  double error = 0;
  if (verify) { Section<Indent> s{Indent()}; error = compare(); }
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before 's' is destroyed
}
void numeral(bool verify) {
  double error = 0;
  if (verify) { Section<int> s{1}; error = compare(); }
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: warning:
}

// A macro's body uses names too.
struct line { char text[64]; };
#define LOG_INFO(...) do { line l; snprintf(l.text, sizeof l.text, __VA_ARGS__); puts(l.text); } while (0)
void hidden(bool verify) {
  double error = 0;
  if (verify) { int line = 1; error = compare() + line; }
  LOG_INFO("largest error: %g", error);
  // CHECK: :[[@LINE-1]]:3: note: no fix is offered: 'line' means something else in the branch
}
void member(bool verify) {
  double error = 0;
  if (verify) { int text = 1; error = compare() + text; }
  LOG_INFO("largest error: %g", error);
  // CHECK: :[[@LINE-1]]:3: warning:
}

// The other paths would lose a logger's set-up, and the log its pragma.
struct Session { Session(); };
#define OPEN_INFO(...) do { static Session session; printf(__VA_ARGS__); } while (0)
#define QUIETLY _Pragma("GCC diagnostic ignored \"-Wformat\"")
void opened(bool verify) {
  double error = 0;
  if (verify) error = compare();
  OPEN_INFO("largest error: %g\n", error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but the other paths then lose its side effects
}
void quiet(bool verify) {
  double error = 0;
  if (verify) error = compare();
  QUIETLY
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: no fix is offered: a pragma may apply to the log
}

// A copy or a library's function may run the project's code.
struct Ticket { Ticket(const Ticket &); bool operator<(const Ticket &) const; };
struct Order { Ticket ticket; };
struct Label { char text[8]; };
void copied(bool verify, const Order &order) {
  double error = 0;
  if (verify) error = compare();
  Order again = order;
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before code
}
void labelled(bool verify, const Label &label) {
  double error = 0;
  if (verify) error = compare();
  Label again = label;
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: warning:
}
void compared(bool verify, const Ticket &a, const Ticket &b) {
  double error = 0;
  if (verify) error = compare();
  const Ticket &first = std::min(a, b);
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: note: the log can move into the branch, but it would then run before a call
}
void least(bool verify, const int &a, const int &b) {
  double error = 0;
  if (verify) error = compare();
  const int first = std::min(a, b);
  printf("%d, largest error: %g\n", made, error);
  // CHECK: :[[@LINE-1]]:3: warning:
}
