// The line after a moved log keeps its indentation.
// RUN: cp %s %t.c && %tidy --checks=-*,logtidy-out-of-scope --fix %t.c -- -w
// RUN: FileCheck --strict-whitespace %s < %t.c
// CHECK:      {{^}}    }{{$}}
// CHECK-NEXT: {{^}}    finish();
int printf(const char *, ...);
void finish(void);

void run(int wanted) {
    int rate;
    if (wanted) {
        rate = 5;
    }
    printf("rate=%d\n", rate);
    finish();
}
