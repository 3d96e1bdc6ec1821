// Neither line is a log. One answers the user at a prompt; the other ends a line of a
// report whose start names the element. Printed once, both would garble the output.
// RUN: %outcomes -std=c11
#include <stdio.h>

int port_state(int port);

int confirm_erase(void) {
  char reply[16];
  for (;;) {
    printf("Erase the card? "); // silent [layout]
    fflush(stdout);
    if (fgets(reply, sizeof(reply), stdin) == NULL) {
      printf("\nKeeping it.\n"); // silent [layout]
      return 0;
    }
    if (reply[0] == 'e')
      return 1;
    if (reply[0] == 'k')
      return 0;
    printf("Please reply with e or k.\n"); // low [maybe-output]
  }
}

void list_ports(int ports) {
  for (int port = 0; port < ports; ++port) {
    printf("power on port %d: ", port); // silent [layout]
    const int state = port_state(port);
    if (state == 1)
      printf("on\n"); // silent [layout]
    else if (state == 0)
      printf("off\n"); // silent [printer]
    else
      printf("(unsupported)\n"); // low [changing-test], by wording
  }
}
