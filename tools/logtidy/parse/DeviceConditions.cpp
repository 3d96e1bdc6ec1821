//===--- DeviceConditions.cpp - Logs that depend on the GPU ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/DeviceConditions.h"
#include "support/Paths.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace clang::tidy::logtidy::cli {

namespace {

/// All from an `#if` to its `#endif`, whichever branch the host takes.
struct Conditional {
  bool IsUsers = false;
  SourceLocation Begin = {};
  /// The tokens of its conditions.
  std::vector<Token> Tests = {};
  /// The macros that it defines or undefines.
  std::vector<StringRef> Defined = {};
  /// The other names in it, if it is the user's.
  std::vector<StringRef> Named = {};
  bool Includes = false;
};

/// A set of names that also holds each macro which expands to one of them.
class NameSet {
public:
  NameSet(const Preprocessor &PP, bool (*IsBuiltIn)(StringRef))
      : PP(PP), IsBuiltIn(IsBuiltIn) {}

  bool insert(StringRef Name) { return Added.insert(Name).second; }
  bool contains(StringRef Name) const {
    llvm::StringSet<> Seen;
    return leadsToMember(Name, Seen);
  }

private:
  bool leadsToMember(StringRef Name, llvm::StringSet<> &Seen) const {
    if (IsBuiltIn(Name) || Added.contains(Name))
      return true;
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
    return Macro && Seen.insert(Name).second &&
           llvm::any_of(Macro->tokens(), [&](const Token &T) {
             return T.is(tok::identifier) &&
                    leadsToMember(T.getIdentifierInfo()->getName(), Seen);
           });
  }

  const Preprocessor &PP;
  bool (*IsBuiltIn)(StringRef);
  llvm::StringSet<> Added;
};

} // namespace

static constexpr StringRef DeviceMacroPrefixes[] = {
    "__CUDA_ARCH", "__HIP_DEVICE_COMPILE__", "__gfx", "__GFX"};

static bool isDeviceMacro(StringRef Name) {
  return Name != "__CUDA_ARCH_LIST__" &&
         llvm::any_of(DeviceMacroPrefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

static bool isDevicePrint(StringRef Name) {
  return Name == "printf" || Name == "vprintf";
}

static StringRef nameOf(const Token &T) {
  return T.is(tok::raw_identifier) ? T.getRawIdentifier() : "";
}

/// Adds the conditionals of \p File to \p Found.
static void scan(FileID File, bool IsUsers, const Preprocessor &PP,
                 std::vector<Conditional> &Found) {
  const SourceManager &SM = PP.getSourceManager();
  Lexer Raw(File, SM.getBufferOrFake(File), SM, PP.getLangOpts());
  std::vector<Conditional> Open;
  StringRef Directive;
  // The place of the token in its directive, where the `#` is 1; or else 0.
  unsigned Place = 0;
  Token T;
  for (Raw.LexFromRawLexer(T); T.isNot(tok::eof); Raw.LexFromRawLexer(T)) {
    if (T.isAtStartOfLine()) {
      Place = T.is(tok::hash);
      Directive = {};
    } else if (Place != 0) {
      ++Place;
    }
    if (Place == 2)
      Directive = nameOf(T);
    if (Place == 2 && Directive.starts_with("if"))
      Open.push_back({IsUsers, T.getLocation()});
    if (Open.empty())
      continue;

    Conditional &Inner = Open.back();
    if (Place == 2 && Directive == "endif") {
      Found.push_back(std::move(Inner));
      Open.pop_back();
      if (!Open.empty()) {
        llvm::append_range(Open.back().Defined, Found.back().Defined);
        llvm::append_range(Open.back().Named, Found.back().Named);
        Open.back().Includes |= Found.back().Includes;
      }
    } else if (Place > 2 &&
               (Directive.starts_with("if") || Directive.starts_with("elif"))) {
      Inner.Tests.push_back(T);
    } else if (Place == 3 && (Directive == "define" || Directive == "undef")) {
      Inner.Defined.push_back(nameOf(T));
    } else if (Place == 3 && Directive == "include") {
      Inner.Includes |= T.is(tok::string_literal);
    } else if (IsUsers && T.is(tok::raw_identifier)) {
      Inner.Named.push_back(nameOf(T));
    }
  }
}

/// The conditionals of the user's files, and of those system headers that could
/// define a macro for some GPUs only.
static std::vector<Conditional> findConditionals(const Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  std::vector<Conditional> Found;
  llvm::SmallPtrSet<const SrcMgr::ContentCache *, 32> Seen;
  for (unsigned I = 0; I < SM.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(I);
    if (!Entry.isFile())
      continue;
    const SrcMgr::ContentCache &Content = Entry.getFile().getContentCache();
    const std::optional<StringRef> Text = Content.getBufferDataIfLoaded();
    if (!Content.OrigEntry || !Text || !Seen.insert(&Content).second)
      continue;
    const bool IsUsers =
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic());
    if (IsUsers || llvm::any_of(DeviceMacroPrefixes, [&](StringRef Prefix) {
          return Text->contains(Prefix);
        }))
      scan(SM.getFileID(SourceLocation::getFromRawEncoding(Entry.getOffset())),
           IsUsers, PP, Found);
  }
  return Found;
}

/// Moves those of \p All that depend on the GPU to the result. \p Macros gains
/// what they define, on which others may depend in turn.
static std::vector<Conditional> takeDependent(std::vector<Conditional> &All,
                                              NameSet &Macros) {
  std::vector<Conditional> Taken;
  for (bool Grew = true; std::exchange(Grew, false);) {
    llvm::erase_if(All, [&](const Conditional &C) {
      if (llvm::none_of(C.Tests, [&](const Token &T) {
            return T.is(tok::raw_identifier) && Macros.contains(nameOf(T));
          }))
        return false;
      for (const StringRef Name : C.Defined)
        Grew |= Macros.insert(Name);
      Taken.push_back(C);
      return true;
    });
  }
  return Taken;
}

/// Whether \p C starts in a function, before one of its logs. It may then hold
/// the log's guard, or a return.
static bool precedesLog(const Conditional &C, const UnitSummary &Host,
                        const SourceManager &SM) {
  const std::string File = realPath(SM.getFilename(C.Begin));
  const unsigned Line = SM.getSpellingLineNumber(C.Begin);
  return llvm::any_of(Host.Functions, [&](const FunctionSummary &F) {
    return F.Where.Line <= Line && F.Where.File == File &&
           llvm::any_of(F.Sites, [&](const SiteSummary &Site) {
             return Line <= Site.Where.Line;
           });
  });
}

/// Adds to \p Limits the values of `__CUDA_ARCH__` at which the outcome of \p C
/// may change. Fails if it could tell GPUs apart in any other way.
static bool addLimits(const Conditional &C, std::set<unsigned> &Limits) {
  for (const auto &[Index, T] : llvm::enumerate(C.Tests)) {
    if (T.isOneOf(tok::plus, tok::minus, tok::star, tok::slash, tok::percent) ||
        !llvm::is_contained(
            {"", "defined", "__CUDA_ARCH__", "__HIP_DEVICE_COMPILE__"},
            nameOf(T)))
      return false;
    if (T.isNot(tok::numeric_constant))
      continue;
    unsigned Limit = 0;
    if (StringRef(T.getLiteralData(), T.getLength()).getAsInteger(10, Limit))
      return false;
    Limits.insert(Limit);
    if (Index == 0 || !C.Tests[Index - 1].isOneOf(tok::less, tok::greaterequal))
      Limits.insert(Limit + 1);
  }
  return true;
}

std::vector<DevicePass> choosePasses(ArrayRef<DevicePass> Passes,
                                     const Preprocessor &PP,
                                     const UnitSummary &Host) {
  NameSet Macros(PP, isDeviceMacro);
  std::vector<Conditional> All = findConditionals(PP);
  const std::vector<Conditional> Dependent = takeDependent(All, Macros);

  NameSet Logs(PP, isDevicePrint);
  for (const FunctionSummary &F : Host.Functions) {
    const StringRef Name = StringRef(F.Name).split('<').first;
    if (!F.Sites.empty() || !F.Calls.empty())
      Logs.insert(Name.substr(Name.rfind(':') + 1));
  }
  bool IsNeeded = false;
  bool OnlyCompares = true;
  std::set<unsigned> Limits;
  for (const Conditional &C : Dependent) {
    const auto IsLog = [&](StringRef Name) { return Logs.contains(Name); };
    if (C.IsUsers && (C.Includes || llvm::any_of(C.Named, IsLog) ||
                      precedesLog(C, Host, PP.getSourceManager()))) {
      IsNeeded = true;
      OnlyCompares &= !C.Includes && addLimits(C, Limits);
    }
  }

  std::vector<DevicePass> Chosen;
  const auto AreAlike = [&](const DevicePass &A, const DevicePass &B) {
    return OnlyCompares && llvm::all_of(Limits, [&](unsigned Limit) {
             return (A.Number < Limit) == (B.Number < Limit);
           });
  };
  for (const DevicePass &Pass : Passes)
    if (IsNeeded && llvm::none_of(Chosen, [&](const DevicePass &Other) {
          return AreAlike(Pass, Other);
        }))
      Chosen.push_back(Pass);
  return Chosen;
}

} // namespace clang::tidy::logtidy::cli
