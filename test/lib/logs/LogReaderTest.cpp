//===--- LogReaderTest.cpp - From bytes to lines --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/LogReader.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"
#include <zlib.h>

namespace clang::tidy::logtidy {

namespace {

using namespace std::string_literals;

/// Each line as `NUMBER:TEXT;`, or else the error.
std::string linesOf(StringRef Bytes) {
  SmallString<128> Path;
  int Descriptor = 0;
  EXPECT_FALSE(
      llvm::sys::fs::createTemporaryFile("logtidy", "log", Descriptor, Path));
  const llvm::FileRemover Remover(Path);
  llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/true) << Bytes;

  LogReader Reader = llvm::cantFail(LogReader::open(Path));
  std::string Lines;
  if (llvm::Error Error = Reader.forEachLine([&](const LogLine &Line) {
        Lines += std::to_string(Line.Number) + ":" + Line.Text.str() +
                 (Line.IsRedrawn ? "<" : ";");
      }))
    return toString(std::move(Error));
  return Lines + (Reader.wasCutShort() ? "cut" : "");
}

std::string gzip(std::string Text) {
  constexpr int WindowWithGzipHeader = 15 + 16;
  z_stream Stream{};
  deflateInit2(&Stream, 1, Z_DEFLATED, WindowWithGzipHeader, 8,
               Z_DEFAULT_STRATEGY);
  std::string Packed(deflateBound(&Stream, Text.size()), '\0');
  Stream.next_in = reinterpret_cast<Bytef *>(Text.data());
  Stream.avail_in = Text.size();
  Stream.next_out = reinterpret_cast<Bytef *>(Packed.data());
  Stream.avail_out = Packed.size();
  deflate(&Stream, Z_FINISH);
  Packed.resize(Stream.total_out);
  deflateEnd(&Stream);
  return Packed;
}

TEST(LogReader, TakesAnyLineEnds) {
  EXPECT_EQ(linesOf("a\nb\r\nc\rd\n\ne"), "1:a;2:b;3:c<4:d;5:;6:e;");
  EXPECT_EQ(linesOf(""), "");
}

TEST(LogReader, PassesOnAnyBytes) {
  EXPECT_EQ(linesOf("\xEF\xBB\xBFx\0\xFF\ny"s), "1:x\0\xFF;2:y;"s);
}

TEST(LogReader, DecodesUTF16) {
  EXPECT_EQ(linesOf("\xFF\xFEx\0\r\0\n\0\xE9\0"s), "1:x;2:\xC3\xA9;");
  EXPECT_EQ(linesOf("\xFE\xFF\0x\0\n\0y\0"s), "1:x;2:y;");
  // Half of a pair stops nothing.
  EXPECT_EQ(linesOf("\xFF\xFE\0\xD8\n\0y\0"s).substr(5), ";2:y;");
}

TEST(LogReader, NothingIsTornBetweenTwoReads) {
  constexpr size_t Read = 1U << 16U;
  const std::string Long(Read - 1, 'a');
  EXPECT_EQ(linesOf(Long + "\r\nb"), "1:" + Long + ";2:b;");
  EXPECT_EQ(
      linesOf("\xFF\xFE" + std::string(Read - 4, 'a') + "\x3D\xD8\x00\xDE"s)
          .substr(2 + ((Read - 4) / 2 * 3)),
      "\xF0\x9F\x98\x80;");
}

TEST(LogReader, SplitsALineAtTheLimit) {
  const std::string Full(MaxLineBytes, 'a');
  EXPECT_TRUE(linesOf(Full + "\nb") == "1:" + Full + ";2:b;");
  EXPECT_TRUE(linesOf(Full + "a\nb") == "1:" + Full + ";1:a;2:b;");
}

TEST(LogReader, ReadsGzip) {
  const std::string Packed = gzip("a\nb\n");
  EXPECT_EQ(linesOf(Packed + gzip("c")), "1:a;2:b;3:c;");
  EXPECT_EQ(linesOf(gzip("\xFF\xFEx\0"s)), "1:x;");
  EXPECT_EQ(linesOf(StringRef(Packed).drop_back(4)), "1:a;2:b;cut");
  EXPECT_TRUE(StringRef(linesOf(Packed.substr(0, 10) + "\xFF\xFF\xFF\xFF"))
                  .contains("cannot be read: "));
}

} // namespace

} // namespace clang::tidy::logtidy
