// A line can be begun through a descriptor in a variable, and go on in code that no call names.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: check}}'
#include <cstdio>
#include <unistd.h>

#define LAYER(Name) struct Name { bool slow; void forward(); }; void Name::forward()

static int terminal = STDERR_FILENO, peer = -1;
LAYER(Terminal) { (void)!write(terminal, "a: ", 3); if (slow) fputs("fusion is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
LAYER(Peer) { (void)!write(peer, "a: ", 3); if (slow) fputs("tiling is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} warning:

static void drain(bool slow) { if (slow) fputs("paging is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
struct Stream { bool slow; ~Stream() { drain(slow); } };
static void unmap(bool *slow) { if (*slow) fputs("mapping is unavailable\n", stderr); }
// CHECK: :[[@LINE-1]]:{{.*}} check the fix first: it may end a line
static void release(bool *slow) { unmap(slow); }
LAYER(Ends) { drain(slow); unmap(&slow); }
void load() { __attribute__((cleanup(release))) bool slow = true; fputs("model: ", stderr); }
