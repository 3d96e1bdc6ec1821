// In C, a `goto` can skip an assignment or an initialiser.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -w | %filecheck %s

#include <stdio.h>

int open_device(void);
int read_size(void);

int skips_assignment(void) {
  int status = open_device(), size;
  if (status != 0)
    goto out;
  size = read_size();
out:
  if (status == 0)
    fprintf(stderr, "size %d\n", size);
  fprintf(stderr, "size %d\n", size);
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged on a path where it was never set
  // CHECK: note: this jump skips that
  return status;
}

int skips_initialiser(void) {
  int status = open_device();
  if (status != 0)
    goto out;
  int size = read_size();
out:
  fprintf(stderr, "status %d\n", status);
  fprintf(stderr, "size %d\n", size);
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged
  return status;
}
