// A log ends a line that other code has begun, in whatever way that code writes.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='check the fix'
#include <cstdio>
#include <iostream>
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

LAYER(WholeLine) { fprintf(sink, "%d\n", rank); if (slow) fputs("hashing is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
LAYER(OwnFile) { FILE *data = fopen("x", "w"); fprintf(data, "%d ", rank); if (slow) fputs("folding is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:
