// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- | FileCheck %s --implicit-check-not=warning:
#include <stdio.h>

int fetch(int *);

// The note shows the exit that skips the store, and not the one that would with a null pointer.
static int property(int *items, int *type) {
  int size;
  if (fetch(&size)) return 4;
  if (size < 1) return 0;
  if (items) *items = size;
  if (type) *type = 1;
  return 0;
}
void request(void) {
  int items, type;
  if (property(&items, &type) == 0) printf("items %d\n", items);
  // CHECK: :[[@LINE-1]]:{{.*}} warning: 'items' is logged on a path where it was never set
  // CHECK: :[[@LINE-9]]:{{.*}} note: 'property' can return here
}

// The caller's own struct may rule the exit out.
struct query { int active; };
static int weigh(const struct query *query, int *weight) {
  int size;
  if (!query->active) return 0;
  *weight = fetch(&size);
  return 1;
}
int own(void) {
  struct query query = {.active = 1};
  int weight, found = weigh(&query, &weight);
  printf("weight %d\n", weight);
  return found;
}
int given(const struct query *query) {
  int weight, found = weigh(query, &weight);
  printf("weight %d\n", weight);
  // CHECK: :[[@LINE-1]]:{{.*}} warning: 'weight' is logged on a path where it was never set
  return found;
}
