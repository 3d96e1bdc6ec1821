// A logged pointer or view outlives what it points into.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>
#include <iostream>
#include <string>
#include <string_view>

void format(char *);
std::string describe();
void keep(std::string);

void array(bool known) {
  const char *peer = "unknown";
  if (known) {
    char text[24];
    format(text);
    peer = text;
    std::printf("peer %s\n", peer);
  }
  std::printf("peer at %p\n", peer);
  if (!known)
    std::printf("peer %s\n", peer);
  std::printf("peer %s\n", peer);
  // CHECK: :[[@LINE-1]]:3: warning: 'peer' is logged after the end of 'text', which it points into
  // CHECK: :[[@LINE-6]]:3: note: 'text' ends here
  peer = "nobody";
  std::printf("peer %s\n", peer);
}

void view(bool nested, const std::string &base) {
  std::string_view where = base;
  if (nested) {
    const std::string path = describe();
    where = path;
  }
  std::cerr << "moved to " << where << "\n";
  // CHECK: :[[@LINE-1]]:3: warning: 'where' is logged after the end of 'path'
}

void temporary() {
  const char *name = describe().c_str();
  std::printf("name %s\n", name);
  // CHECK: :[[@LINE-1]]:3: warning: 'name' is logged after the end of a temporary
  const std::string &extended = describe();
  name = extended.c_str();
  std::printf("names %s %s\n", name, describe().c_str());
}

#define STAMP() ({ char text[24]; format(text); &text[0]; })

void statementExpression() {
  const char *when = STAMP();
  std::printf("at %s\n", when);
  // CHECK: :[[@LINE-1]]:3: warning: 'when' is logged after the end of 'text'
}

void stillAlive(bool known) {
  const char *peer = "unknown";
  if (known) {
    static char text[24];
    format(text);
    peer = text;
  }
  std::printf("peer %s\n", peer);
}
