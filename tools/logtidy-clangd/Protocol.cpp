//===--- Protocol.cpp - Amends what clangd says of our findings -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hook.h"
#include "tidy/Actions.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy::editor {

namespace json = llvm::json;

/// One of clangd's messages, of which we know nothing.
struct Opaque;

/// clangd links each check to a page on LLVM's site, which has none of ours,
/// nor one for a bad option. Returns whether \p Message has a diagnostic of
/// ours.
static bool dropLinks(json::Object &Message) {
  bool HasOurs = false;
  if (json::Array *Diagnostics = Message.getArray("diagnostics")) {
    for (json::Value &Entry : *Diagnostics) {
      json::Object &Diagnostic = *Entry.getAsObject();
      const StringRef Check = Diagnostic.getString("code").value_or("");
      HasOurs |= Check.starts_with("logtidy-");
      if (Check.starts_with("logtidy-") || Check == "clang-tidy-config")
        Diagnostic.erase("codeDescription");
    }
  }
  return HasOurs;
}

json::Value clangdDiagnostics(const Opaque &) LOGTIDY_ORIGINAL(DIAGNOSTICS);
json::Value diagnostics(const Opaque &Parameters) LOGTIDY_REPLACES(DIAGNOSTICS);

json::Value diagnostics(const Opaque &Parameters) {
  json::Value Message = clangdDiagnostics(Parameters);
  dropLinks(*Message.getAsObject());
  return Message;
}

json::Value clangdAction(const Opaque &) LOGTIDY_ORIGINAL(CODE_ACTION);
json::Value action(const Opaque &Action) LOGTIDY_REPLACES(CODE_ACTION);

/// An editor may apply a preferred action unasked. clangd prefers one that is
/// alone, as a NOLINT may be, and we prefer one that is safe.
json::Value action(const Opaque &Action) {
  json::Value Message = clangdAction(Action);
  if (json::Object &Members = *Message.getAsObject(); dropLinks(Members)) {
    const StringRef Title = Members.getString("title").value_or("");
    const bool IsSafe =
        !Title.starts_with(NoLintPrefix) && !Title.ends_with(CheckFirstSuffix);
    Members["isPreferred"] = IsSafe;
  }
  return Message;
}

} // namespace clang::tidy::logtidy::editor
