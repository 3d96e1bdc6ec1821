//===--- SourceTexts.cpp - Source files, by line and offset ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/SourceTexts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::logtidy::cli {

void SourceTexts::set(StringRef File, StringRef Text) {
  Sources[File] = {Text.str(), {}};
}

void SourceTexts::setLine(const Location &Where, StringRef Text) {
  Sources[Where.File].Excerpts[Where.Line] = Text;
}

const SourceTexts::Source &SourceTexts::get(StringRef File) {
  auto [Entry, IsNew] = Sources.try_emplace(File);
  Source &S = Entry->second;
  if (IsNew && llvm::sys::fs::is_regular_file(File))
    if (auto Buffer = llvm::MemoryBuffer::getFile(File))
      S.Text = (*Buffer)->getBuffer();
  if (S.LineStarts.empty()) {
    S.LineStarts.push_back(0);
    for (size_t I = 0; I < S.Text.size(); ++I)
      if (S.Text[I] == '\n' || (S.Text[I] == '\r' && S.Text[I + 1] != '\n'))
        S.LineStarts.push_back(I + 1);
  }
  return S;
}

StringRef SourceTexts::text(StringRef File) { return get(File).Text; }

StringRef SourceTexts::line(StringRef File, unsigned Number) {
  const Source &S = get(File);
  if (const auto Found = S.Excerpts.find(Number); Found != S.Excerpts.end())
    return Found->second;
  if (Number == 0 || Number > S.LineStarts.size())
    return {};
  const StringRef Rest = StringRef(S.Text).substr(S.LineStarts[Number - 1]);
  return Rest.take_front(Rest.find_first_of("\r\n"));
}

Location SourceTexts::locate(StringRef File, unsigned Offset) {
  const Source &S = get(File);
  Offset = std::min<size_t>(Offset, S.Text.size());
  const unsigned Line =
      llvm::upper_bound(S.LineStarts, Offset) - S.LineStarts.begin();
  return {File.str(), Line, Offset - S.LineStarts[Line - 1] + 1};
}

unsigned SourceTexts::offset(const Location &Where) {
  const Source &File = get(Where.File);
  if (Where.Line == 0 || Where.Line > File.LineStarts.size())
    return File.Text.size();
  return File.LineStarts[Where.Line - 1] + Where.Column - 1;
}

unsigned SourceTexts::characterColumn(const Location &Where) {
  StringRef Before = line(Where.File, Where.Line).take_front(Where.Column - 1);
  if (Before.empty() || !llvm::json::isUTF8(Before))
    return std::max(Where.Column, 1U);
  Before.consume_front("\xEF\xBB\xBF");
  return 1 + llvm::count_if(Before, [](char C) { return (C & 0xC0) != 0x80; });
}

} // namespace clang::tidy::logtidy::cli
