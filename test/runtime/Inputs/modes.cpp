// Logs before, during and after main, and in a forked child.

#include <logtidy/once.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void plain() {
#line 100
  LOGTIDY_ONCE(fputs("plain\n", stderr));
}

static void keyed(int Key) {
#line 200
  LOGTIDY_ONCE_PER((Key), fprintf(stderr, "keyed %d\n", Key));
}

static void paced() {
#line 300
  LOGTIDY_EVERY_MS(3600000, fputs("paced\n", stderr));
}

static struct Early {
  Early() { keyed(0); }
  ~Early() { keyed(0), keyed(9); }
} BeforeAndAfterMain;

int main() {
  plain(), plain(), plain();
  keyed(0), keyed(1), keyed(1);
  paced(), paced();
  if (fork() == 0) {
    fputs("child\n", stderr);
    plain();
    exit(0);
  }
  int Status = 1;
  wait(&Status);
  fputs("parent\n", stderr);
  return Status;
}
