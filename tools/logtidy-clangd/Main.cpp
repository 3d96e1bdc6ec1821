//===--- Main.cpp - clangd, with logtidy's checks inside ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "Hook.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::clangd {
int clangdMain(int Count, char *Arguments[]);
} // namespace clang::clangd

namespace clang::tidy::logtidy::editor {

std::string clangdFeatures() LOGTIDY_ORIGINAL(FEATURES);
std::string features() LOGTIDY_REPLACES(FEATURES);

/// Editors parse clangd's version, so ours goes among the features.
std::string features() {
  const std::string Features = clangdFeatures();
  const auto [Before, After] = llvm::StringRef(Features).split("+grpc");
  return (Before + After + "+logtidy-" LOGTIDY_VERSION).str();
}

/// The result stands for a null pointer to one of clangd's indexes.
std::unique_ptr<std::byte> connect(llvm::StringRef Address, llvm::StringRef)
    LOGTIDY_REPLACES(REMOTE_INDEX);

/// The real client would make every user install gRPC.
std::unique_ptr<std::byte> connect(llvm::StringRef Address, llvm::StringRef) {
  llvm::errs() << "logtidy-clangd has no client for the remote index at '"
               << Address << "'\n";
  return nullptr;
}

} // namespace clang::tidy::logtidy::editor

static const llvm::cl::extrahelp Examples(R"(
This clangd has logtidy's checks inside. Give it to your editor in place of
clangd. It reads .clang-tidy, and needs nothing in .clangd.

EXAMPLES:
  logtidy-clangd --check=src/layer.cpp
      Show how one file is parsed.
  logtidy check -p build --write-index=build/logtidy-index.json
      Let the editor see calls from other files.
)");

int main(int argc, char **argv) {
  // clangd would look for Clang's own headers beside this program.
  clang::tidy::logtidy::editor::pathFlag("resource-dir")
      .setInitialValue(LOGTIDY_RESOURCE_DIR);
  return clang::clangd::clangdMain(argc, argv);
}
