//===--- FixExport.cpp - Fixes in clang-tidy's YAML -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/FixExport.h"
#include "report/EditSet.h"
#include "clang/Tooling/DiagnosticsYaml.h"

namespace clang::tidy::logtidy::cli {

static tooling::DiagnosticMessage
toMessage(const Location &Where, StringRef Text, SourceTexts &Sources) {
  tooling::DiagnosticMessage Message(Text);
  Message.FilePath = Where.File;
  Message.FileOffset = Sources.offset(Where);
  return Message;
}

std::string exportFixes(ArrayRef<Finding> Findings, bool OptIn,
                        SourceTexts &Sources) {
  // YAML cannot hold text in another encoding.
  std::vector<Finding> Storable = Findings;
  for (Finding &F : Storable)
    if (!areUnicode(F.Edits) || !areUnicode(F.optInEdits()))
      F.dropEdits();

  tooling::TranslationUnitDiagnostics Unit;
  for (const Finding &F : Storable) {
    tooling::Diagnostic &D = Unit.Diagnostics.emplace_back(
        F.Check, tooling::Diagnostic::Warning, /*BuildDirectory=*/"");
    D.Message = toMessage(F.Where, F.Message, Sources);
    for (const Remark &Note : F.Notes)
      if (Note.Where != F.Seen.FirstAt)
        D.Notes.push_back(toMessage(Note.Where, Note.Text, Sources));
  }

  const EditSet Chosen(Storable, OptIn);
  for (const auto &[File, Pending] : Chosen.files()) {
    const StringRef Code = Sources.text(File);
    for (size_t I = 0; I < Pending.Edits.size();) {
      tooling::Replacements &Fix =
          Unit.Diagnostics[Pending.Owners[I]].Message.Fix[File];
      // Two edits at one offset would conflict, so they become one.
      Edit Joined = Pending.Edits[I];
      for (++I;
           I < Pending.Edits.size() && Pending.Edits[I].Offset == Joined.Offset;
           ++I) {
        Joined.Text += Pending.Edits[I].Text;
        Joined.Length = Pending.Edits[I].Length;
      }
      Joined = fitTo(Code, Joined);
      Fix = Fix.merge(tooling::Replacements(
          {File, Fix.getShiftedCodePosition(Joined.Offset), Joined.Length,
           Joined.Text}));
    }
  }

  std::string Text;
  llvm::raw_string_ostream OS(Text);
  llvm::yaml::Output Writer(OS);
  Writer << Unit;
  return Text;
}

} // namespace clang::tidy::logtidy::cli
