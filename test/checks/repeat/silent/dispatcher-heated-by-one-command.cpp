// The only loop sends Describe. The other handlers behind the switch are not reached from
// it, and their lines answer one request each: a guard would make later failures silent.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

enum class Verb { Describe, Import };
struct Command { Verb verb; int id; };
struct Status { int code = 0; };
bool hasMesh(int id);

void describe(int id, Status &);
void importMesh(int id, Status &);

static void handleImport(const Command &command, Status &status) {
  if (!hasMesh(command.id)) {
    spdlog::warn("the mesh that was named is not available"); // low [changing-test]
    status.code = 4;
    return;
  }
  importMesh(command.id, status);
}

void dispatch(const Command &command, Status &status) {
  switch (command.verb) {
  case Verb::Describe:
    describe(command.id, status);
    break;
  case Verb::Import:
    handleImport(command, status);
    break;
  }
}

struct Session {
  Command scratch;
  Status status;
  void describeAll(int count) {
    for (int id = 0; id < count; ++id) {
      scratch.verb = Verb::Describe;
      scratch.id = id;
      dispatch(scratch, status);
    }
  }
};
