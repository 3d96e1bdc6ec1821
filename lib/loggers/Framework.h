//===--- Framework.h - What a framework calls again and again ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_FRAMEWORK_H
#define LOGTIDY_LOGGERS_FRAMEWORK_H

#include "loggers/Cadence.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <deque>
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

struct Framework;

/// A way in which a function comes to be called by a framework.
/// docs/frameworks.md describes each field.
struct EntryForm {
  /// The functions that are given it as an argument.
  std::vector<std::string> Registrars;
  /// `Base::name`, for the methods of that name in derived classes.
  std::vector<std::string> Methods;
  std::vector<std::string> Functions;

  /// The types of which it must take one, if there are any.
  std::vector<std::string> Takes;
  bool TakesTensor = false;
  /// The functions by which it can see to it that it is not called again.
  std::vector<std::string> EndedBy;
  Cadence Runs = Cadence::Layer;

  const Framework *Owner = nullptr;
};

struct Framework {
  std::string Name;
  /// They count for every framework: pybind11 binds functions of PyTorch's.
  std::vector<std::string> Tensors;
  std::vector<EntryForm> EntryPoints;
};

/// Whether one of \p Names is \p QualifiedName, or its last components.
bool isNamedIn(llvm::ArrayRef<std::string> Names,
               llvm::StringRef QualifiedName);

/// The frameworks of frameworks/*.yaml, and those that the user adds.
class FrameworkCatalogue {
public:
  FrameworkCatalogue();
  FrameworkCatalogue(const FrameworkCatalogue &) = delete;
  FrameworkCatalogue &operator=(const FrameworkCatalogue &) = delete;

  /// Adds the entries of a YAML list, which take precedence over earlier ones.
  /// Adds none if any is malformed.
  llvm::Error add(llvm::StringRef YAML);

  /// The forms that list a function with the unqualified \p Name, in rising
  /// precedence.
  llvm::ArrayRef<const EntryForm *> formsWith(llvm::StringRef Name) const;
  llvm::ArrayRef<std::string> tensors() const { return Tensors; }
  /// The names of the added entries that have entry points.
  llvm::ArrayRef<std::string> added() const { return Added; }

private:
  void add(Framework Entry);

  std::deque<Framework> Frameworks;
  llvm::StringMap<llvm::SmallVector<const EntryForm *, 1>> Forms;
  std::vector<std::string> Tensors;
  std::vector<std::string> Added;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_FRAMEWORK_H
