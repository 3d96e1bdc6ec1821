// An entry's once form is not used if its arguments leave the message out.
// RUN: clang-tidy %load %repeats --config="{CheckOptions: {logtidy.Loggers: '[{Name: tell, Calls: [ \
// RUN:   {Macros: [TELL], MessageArgument: 1, Level: warning, Once: \"TELL_FIRST($0)\", OnceTraits: [exact]}, \
// RUN:   {Macros: [SAY], MessageArgument: 1, Level: warning, Once: \"TELL_FIRST($0, $message)\", OnceTraits: [exact]}]}]'}}" \
// RUN:   %s -- %runtime | FileCheck %s
void tell(int channel, const char *text);
#define TELL(channel, text) tell(channel, text)
#define SAY(channel, text) tell(channel, text)
#define TELL_FIRST(channel, text) tell(channel, text)

void forward(bool slow) {
  if (slow) TELL(1, "fusion is disabled");
  // CHECK: {{^ *\| *}}LOGTIDY_ONCE(
  if (slow) SAY(1, "tiling is disabled");
  // CHECK: {{^ *\| *}}{ TELL_FIRST(1, "tiling is disabled")
}
