//===--- Registrations.h - The functions that frameworks call ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_REGISTRATIONS_H
#define LOGTIDY_FACTS_REGISTRATIONS_H

#include "ast/Locations.h"
#include "facts/Callees.h"
#include "loggers/Framework.h"

namespace clang::tidy::logtidy {

/// Finds the functions that a unit hands to a framework, and those that a
/// framework calls because of how they are declared.
class RegistrationFinder {
public:
  RegistrationFinder(const Unit &U, const FrameworkCatalogue &Frameworks,
                     const Locator &Places, Identifiers &Ids,
                     CalleeFinder &Callees)
      : U(U), Frameworks(Frameworks), Places(Places), Ids(Ids),
        Callees(Callees) {}

  /// That of \p B itself, and those that it makes.
  std::vector<Registration> of(const Body &B);

private:
  /// Something that can be called, among the arguments of a registrar.
  struct Callable {
    const Expr *At;
    QualType Type;
    /// Null if it is a variable or an object.
    const FunctionDecl *Function;
  };

  void addDeclared(const FunctionDecl &Function,
                   std::vector<Registration> &Out);
  void addPassed(const Body &B, const Expr &Call, const FunctionDecl &Registrar,
                 ArrayRef<const Expr *> Arguments,
                 std::vector<Registration> &Out);
  static void collectCallables(const Stmt *S, SmallVectorImpl<Callable> &Out);
  bool fits(const EntryForm &Form, QualType Type,
            const FunctionDecl *Function) const;

  const Unit &U;
  const FrameworkCatalogue &Frameworks;
  const Locator &Places;
  Identifiers &Ids;
  CalleeFinder &Callees;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_REGISTRATIONS_H
