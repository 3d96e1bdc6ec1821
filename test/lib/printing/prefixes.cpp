// A log ends a line that other code has begun, in whatever way that code writes.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='check the fix'
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <unistd.h>

extern FILE *sink;
extern int rank;
struct Op { virtual void describe() const { fprintf(stderr, "%d: ", rank); } };
struct Scope { Scope() { fprintf(stderr, "%d: ", rank); } };
static void prefix(FILE *to) { fprintf(to, "%d: ", rank); }
static void (*hook)() = [] { fprintf(stderr, "%d: ", rank); };

#define LAYER(Name) struct Name { bool slow; const Op *op; void forward(); }; void Name::forward()
LAYER(Pointer) { fprintf(sink, "%d: ", rank); if (slow) fputs("fusion is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line that other code has begun
LAYER(Helper) { prefix(stderr); if (slow) fputs("tiling is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Descriptor) { (void)!write(2, "a: ", 3); if (slow) fputs("paging is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Method) { std::cerr.put('>'); if (slow) fputs("packing is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Constructor) { const Scope scope; if (slow) fputs("caching is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Virtual) { op->describe(); if (slow) fputs("pinning is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Hook) { hook(); if (slow) fputs("sorting is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line

// Only output that is sure to come ends the line.
extern int log_level;
#define LOG_DEBUG(m) do { if (log_level > 2) fputs(m, stderr); } while (0)
static void label() { fprintf(stderr, "%d: ", rank); if (log_level) return; fputs("\n", stderr); }
LAYER(Muted) { prefix(stderr); LOG_DEBUG("begun\n"); if (slow) fputs("pruning is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Returns) { label(); if (slow) fputs("batching is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Loop) { for (int i = 0; i < rank; ++i) { if (slow) fputs("sharding is unavailable\n", stderr); prefix(stderr); } fputc('\n', stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
static void step(bool slow) { if (slow) fputs("spilling is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
void forward(std::ostream &out, bool slow) { out << rank << ": "; step(slow); out << "done\n"; }

LAYER(Numbered) { dprintf(rank, "%d: ", rank); if (slow) fputs("scaling is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
static std::ostream_iterator<int> numbers(std::cerr, " ");
LAYER(Copied) { std::copy(&rank, &rank + 1, numbers); if (slow) fputs("rounding is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
void load(FILE *model);
void forward(FILE *model, bool slow) { load(model); if (slow) fputs("mapping is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
LAYER(LastWord) { if (!op) { prefix(stderr); exit(1); } if (slow) fputs("masking is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
LAYER(Ended) { prefix(stderr); fputc('\n', stderr); if (slow) fputs("merging is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
LAYER(WholeLine) { fprintf(sink, "%d\n", rank); if (slow) fputs("hashing is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
LAYER(OwnFile) { FILE *data = fopen("x", "w"); fprintf(data, "%d ", rank); if (slow) fputs("folding is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
