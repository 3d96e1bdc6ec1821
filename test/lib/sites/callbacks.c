// A call through a table of functions is a log if its pointer is declared as a logger would be.
// RUN: %outcomes
#include <stdio.h>

enum { SAY_ALL, SAY_DEBUG, SAY_WARNING, ERR_DROP };
struct Host {
  void (*Printf)(int channel, const char *format, ...);
  void (*Error)(int how, const char *format, ...) __attribute__((noreturn));
  void (*log)(void *user, int level, const char *text);
  void (*Command)(int when, const char *format, ...);
  void (*set_log)(const char *path);
  void *user;
} host;

void Bot_Print(int level, const char *format, ...);
void decoder_log(int level, const char *text);
void ssl_error(int code, char *format, ...);
void describe_error(char *buffer, const char *format, ...);
void logerror(const char *format, ...);
static void logwarning(const char *format, ...) {}
extern char buffer[];
#define D_LINK (1 << 3)
int msg_test(int flags);
void x_msg(int flags, const char *format, ...) __attribute__((format(printf, 2, 3)));
void post_msg(int kind, const char *format, ...);
#define msg(flags, ...) do { if (msg_test(flags)) x_msg((flags), __VA_ARGS__); } while (0)

void Sys_Print(const char *text);
extern int verbose, colours;
void app_log(const char *format, ...) { if (verbose) Sys_Print(format); }
void tty_log(const char *format, ...) { if (colours) Sys_Print(format); }

__attribute__((noreturn)) void quit_with(const char *format, ...);
void note_down(const char *format);
void tprintf(const char *format, ...);
void qfprintf(FILE *, const char *format, ...);
extern FILE *report;
void lcd_printf(int row, const char *format, ...);

// Its body is in sight, and hands the text to a printer that is not.
void Cmd_Queue(const char *text);
void Com_Printf(const char *format, ...) { Sys_Print(format); }
void Cmd_Printf(const char *format, ...) { Cmd_Queue(format); }

void forward(int slow, int broken) {
  if (slow) host.Printf(SAY_WARNING, "the slow path is in use\n"); // high [uniform-passes]
  if (slow) host.Printf(SAY_DEBUG, "the slow path is in use\n"); // silent [tracing]
  if (slow) host.Printf(SAY_ALL, "the slow path is in use\n"); // high [uniform-passes]
  if (broken) host.Error(ERR_DROP, "the slow path is in use"); // silent [ends-program]
  if (slow) host.log(host.user, SAY_WARNING, "the slow path is in use"); // high [uniform-passes]
  if (slow) host.Command(SAY_ALL, "the slow path is in use");
  if (slow) host.set_log("the slow path is in use");
  if (slow) Bot_Print(SAY_WARNING, "the slow path is in use\n"); // high [uniform-passes]
  if (slow) decoder_log(0, "the slow path is in use"); // high [uniform-passes]
  if (slow) decoder_log(2, "the slow path is in use"); // silent [tracing]
  if (slow) ssl_error(0, "the slow path is in use"); // high [uniform-passes]
  if (slow) describe_error(buffer, "the slow path is in use");
  if (slow) logerror("the slow path is in use"); // high [uniform-passes]
  if (slow) logwarning("the slow path is in use");
  if (slow) msg(SAY_WARNING, "the slow path is in use"); // high [uniform-passes]
  if (slow) msg(D_LINK, "the slow path is in use"); // silent [tracing]
  if (slow) post_msg(D_LINK, "the slow path is in use");
  if (slow) app_log("the slow path is in use"); // silent [opt-in]
  if (slow) tty_log("the slow path is in use"); // high [uniform-passes]
  if (broken) quit_with("the slow path is in use"); // silent [ends-program]
  if (slow) note_down("the slow path is in use");
  if (slow) tprintf("the slow path is in use\n"); // high [uniform-passes]
  if (slow) qfprintf(stderr, "the slow path is in use\n"); // high [uniform-passes]
  if (slow) qfprintf(report, "the slow path is in use\n");
  if (slow) lcd_printf(2, "the slow path is in use\n");
  if (slow) Com_Printf("the slow path is in use\n"); // high [uniform-passes]
  if (slow) Cmd_Printf("the slow path is in use\n");
}

void g_printerr(const char *format, ...) __attribute__((format(printf, 1, 2)));
void printer_reset(const char *mode, ...);
void log_name(int level, const char *text, unsigned char *name);
void log_into(int level, const char *text, char *buffer);

void forward_inplace(int slow) {
  static unsigned char name[8];
  static char buffer[8];
  if (slow) g_printerr("the slow path is in use\n"); // high [uniform-passes]
  if (slow) printer_reset("the slow path is in use");
  if (slow) log_name(SAY_DEBUG, "the slow path is in use", name); // silent [tracing]
  if (slow) log_into(SAY_DEBUG, "the slow path is in use", buffer);
}

void forward_gpu(int slow) {
  void (*report)(const char *, ...) = NULL, (*other)(const char *, ...) = NULL;
  report = logerror;
  other = printer_reset;
  if (slow) report("the slow path is in use"); // high [uniform-passes]
  if (slow) other("the slow path is in use");
}
