// A log that reads through a null pointer or an empty optional.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>

struct Node { Node *next; int id; };
Node *find(int);
const char *nameOf(int);
std::unique_ptr<Node> load();
int measure();

void errorBranch() {
  const std::unique_ptr<Node> node = load();
  if (!node) {
    std::printf("no node %d\n", node->id);
    // CHECK: :[[@LINE-1]]:5: warning: this log reads through 'node' on a path where it is null
    // CHECK: note: 'node' is null here
    return;
  }
  std::printf("node %d\n", node->id);
}

void formatted(int id) {
  const char *name = nameOf(id);
  if (name == nullptr || name[0] != 'm') {
    std::printf("name at %p\n", name);
    std::printf("name %s\n", name ? name : "none");
    std::printf("name %s\n", name);
    // CHECK: :[[@LINE-1]]:5: warning: this log reads through 'name'
  }
}

void searched(Node *node) {
  while (node && node->id != 3)
    node = node->next;
  std::printf("found %d\n", node->id);
  // CHECK: :[[@LINE-1]]:3: warning: this log reads through 'node'
}

void empty(bool timed) {
  std::optional<int> ticks;
  if (timed)
    ticks = measure();
  if (ticks != std::nullopt)
    std::printf("ticks %d\n", *ticks);
  std::printf("ticks %d\n", ticks.value_or(0));
  std::printf("ticks %d\n", ticks.value());
  // CHECK: :[[@LINE-1]]:3: warning: this log reads through 'ticks' on a path where it is empty
}

void testedLate(Node *sure, char *owned) {
  Node *node = find(1);
  std::printf("node %d\n", node->id);
  // CHECK: :[[@LINE-1]]:3: warning: this log reads through 'node' before the test that it is not null
  // CHECK: note: the test is here
  if (!node)
    return;
  sure->id = 0;
  std::printf("sure %d\n", sure->id);
  if (!sure)
    return;
  std::printf("freeing %s\n", owned);
  if (owned)
    std::free(owned);
}

struct Cache {
  Node *head;
  void fill();
  void lazily() {
    if (!head)
      fill();
    std::printf("head %d\n", head->id);
  }
  void wrongly() {
    if (!head)
      std::printf("head %d\n", head->id);
      // CHECK: :[[@LINE-1]]:7: warning: this log reads through 'head'
  }
};

bool lookUp(Node **);

void replaced(Node *node) {
  if (!node)
    node = find(0);
  Node *filled = nullptr;
  lookUp(&filled);
  std::printf("nodes %d %d\n", node->id, filled->id);
}

int main(int, char **argv) {
  if (argv != nullptr)
    measure();
  std::printf("running %s\n", argv[0]);
}

// If this is a fault, it is the loop's and not the log's.
void usedBefore(Node *node, int passes) {
  if (node)
    node->id = 0;
  for (int i = 0; i < passes; ++i)
    node->id += i;
  std::printf("node %d\n", node->id);
}

// The first to trip over a null pointer would not be the log.
void subscripted(bool grow, long *total) {
  int *sizes = nullptr, *ranks = nullptr;
  if (grow) {
    sizes = new int[4]();
    ranks = new int[4]();
  }
  std::printf("rank %d\n", ranks[0]);
  // CHECK: :[[@LINE-1]]:3: warning: this log reads through 'ranks'
  *total += sizes[0];
  std::printf("size %d\n", sizes[0]);
}

// One member may well be set whenever another is.
struct Link { const char *host; int state; long idle; };
void correlatedMembers(Link &link) {
  if (link.host && link.idle > 60)
    link.idle = 0;
  if (link.state == 1)
    std::printf("connecting to %s\n", link.host);
  std::printf("the host is %s\n", link.host);
  // CHECK: :[[@LINE-1]]:3: warning: this log reads through 'link.host'
}

// A callee's defence against null says nothing about what it is given.
static bool save(const char *path) { return path && measure() > 0; }
void defended(const char *path, const char *name) {
  if (!save(path))
    std::printf("cannot save %s\n", path);
  if (!name || !save(name))
    std::printf("cannot save %s\n", name);
  // CHECK: :[[@LINE-1]]:5: warning: this log reads through 'name'
}
