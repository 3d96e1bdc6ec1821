// What the search cannot read may set the value, or rule the path out.
// RUN: %verdicts logtidy-out-of-scope -- -DNDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>

struct node { const char *name; };
int is_known(int kind), ready(void);
char *describe(void);
struct node *find(void);
void use(const void *);
#define NAME_OF(n) ((n) ? (n)->name : NULL)

static void take(const char *bytes, int *out) { memcpy(out, bytes, sizeof *out); }
static void take_some(const char *bytes, int *out) { if (ready()) memcpy(out, bytes, sizeof *out); }

void writers(const char *bytes) {
  int always, sometimes;
  take(bytes, &always);
  take_some(bytes, &sometimes);
  printf("%d\n", always); // silent [has-values]
  printf("%d\n", sometimes); // high [unassigned]
}

void choices(int tell, const char *given) {
  char *before = tell ? describe() : NULL;
  if (tell)
    printf("was %s\n", before); // silent [has-values]
  if (strlen(given ? given : "") > 0)
    printf("given %s\n", given); // silent [has-values]
  printf("was %s\n", before); // high [null]
}

void accessors(struct node *n) {
  const char *name = NAME_OF(n);
  printf("%s\n", name); // silent [has-values]
  printf("%s\n", n->name); // silent [has-values]
}

void unread(int kind, int mode) {
  int size, width;
  if (!is_known(kind))
    return;
  if (kind == 1) size = 4; else if (kind == 2) size = 8;
  if (mode == 1) width = 4; else if (mode == 2) width = 8;
  printf("size %d\n", size); // low [unread-test]
  printf("width %d\n", width); // high [unassigned]
}

void asserted(int count) {
  struct node *first = find(), *second = find();
  if (first) use(first);
  if (second) use(second);
  assert(first);
  assert(count > 0);
  printf("%s\n", first->name); // low [disabled-assertion]
  printf("%s\n", second->name); // high [null]
}

int transfer(unsigned char *), parse(const char *);
static int receive(const unsigned char *into) { return transfer((unsigned char *)into); }
struct socket { int flags; };

void constInName(void) {
  unsigned char version[4];
  receive(version);
  printf("%d\n", version[0]); // silent [has-values]
}

void walked(char *text) {
  for (char *rest = text; rest; rest = strchr(rest + 1, ':'))
    use(rest);
  printf("%s\n", text); // silent [has-values]
}

void recorded(struct socket *s, const char *peer) {
  if (peer)
    s->flags |= 4;
  if (s->flags & 4)
    printf("peer %s\n", peer); // low [unread-test]
}

#define LOG_ERROR(...) fprintf(stderr, __VA_ARGS__)
void rejected(const char *value) {
  if (value)
    use(value);
  if (parse(value))
    printf("using %s\n", value); // low [unread-test]
  else
    LOG_ERROR("bad value %s\n", value); // high [null]
}

void option(int kind, const char *value) {
  if (value && *value == '=')
    use(value);
  if (kind == 1)
    printf("group %s\n", value); // low [further-test]
  switch (kind) {
  case 2:
    printf("user %s\n", value); // low [further-test]
    break;
  case 3:
    if (!value)
      use(&kind);
    printf("realm %s\n", value); // high [null]
  }
}

#define COPY(to, from) do { if ((to) != (from)) strcpy(to, from); } while (0)
#define COPY_ANY(to, from) do { if (*(from)) strcpy(to, from); } while (0)
void aliases(const char *path) {
  char copy[64], maybe[64];
  COPY(copy, path);
  COPY_ANY(maybe, path);
  printf("%s\n", copy); // silent [has-values]
  printf("%s\n", maybe); // high [unassigned]
}

void defaults(const char *host, const char *alias, struct node *request) {
  if (!host && request)
    host = request->name;
  if (!alias && request)
    use(request);
  printf("host %s\n", host); // low [missed-default]
  printf("alias %s\n", alias); // high [null]
}

int next_field(void);
void fields(void) {
  int seen = 0, width, height, field;
  while ((field = next_field()) > 0) {
    seen |= 1 << field;
    if (field == 2)
      width = ready();
    if (field == 3)
      height = ready();
  }
  printf("height %d\n", height); // high [unassigned]
  if ((seen & 4) != 4)
    return;
  printf("width %d\n", width); // low [unread-test]
}

void searched(const char **types) {
  const char *chosen = NULL;
  int error = -1;
  for (; *types; ++types) {
    error = parse(*types);
    if (!error) {
      chosen = *types;
      break;
    }
  }
  printf("tried %s\n", chosen); // high [null]
  if (error < 0)
    return;
  printf("using %s\n", chosen); // low [unread-test]
}

void arrays(const int *inputs, int count) {
  use(inputs ? inputs + count : NULL);
  for (int i = 0; i < count; ++i)
    printf("input %d\n", inputs[i]); // low [empty-array]
}
void first_of(const int *inputs, int count) {
  use(inputs ? inputs + count : NULL);
  printf("first %d\n", inputs[0]); // high [null]
}

void joined(int count) {
  struct node *last = NULL, *match = NULL;
  for (int i = 0; i < count; ++i) {
    if (ready())
      use(last->name);
    else
      last = find();
    if (ready())
      match = find();
  }
  printf("last %s\n", last->name); // low [fruitless-search]
  printf("match %s\n", match->name); // high [null]
}

int drives;
static int position(int drive, int *out) {
  if (drive >= drives)
    return 0;
  *out = ready();
  return 1;
}
static int speed(int *out) {
  if (!ready())
    return 0;
  *out = 2;
  return 1;
}
void calls(int drive) {
  int trusted, failed, unchecked;
  position(drive, &trusted);
  printf("at %d\n", trusted); // low [trusted-call]
  if (!position(drive + 1, &failed))
    printf("stuck at %d\n", failed); // high [unassigned]
  speed(&unchecked);
  printf("speed %d\n", unchecked); // high [unassigned]
}

void log_error(const char *request, const char *format, ...);
void log_info(const char *format, ...), log_debug(const char *format, ...);
void tagged(void) {
  const char *request = ready() ? describe() : NULL;
  log_error(request, "the pool is full"); // low [null-text]
  log_error("pool", "%s found it full", request); // high [null]
}

int search(void);
void dumped(int tunes) {
  int workspace = 0;
  if (tunes)
    workspace = search();
  log_debug("workspace=%d", workspace); // low [state-dump]
  log_debug("peak workspace=%d", workspace); // low [state-dump]
  log_info("workspace=%d", workspace); // high [placeholder]
}

void habit(const char *target) {
  use(target);
  printf("mounting %s\n", target ? target : "(none)");
  printf("mounted %s\n", target); // silent [has-values]
}
void expected(const char *target) {
  use(target ? target : "(none)");
  printf("mounted %s\n", target); // high [null]
}

extern int due, timer, verbose;
extern const char *alias;
void rescheduled(void) {
  int before, after;
  if (due)
    before = after = ready();
  if (timer)
    printf("was due at %d\n", before); // low [lasting-state]
  if (verbose)
    printf("is due at %d\n", after); // high [unassigned]
}
const char *lookup(void);
void renamed(void) {
  printf("alias %s\n", alias); // low [lasting-state]
  if (!alias)
    return;
  const char *name = lookup();
  printf("name %s\n", name); // high [tested-late]
  if (!name)
    return;
}

void entries(int count) {
  int header, width;
  for (int i = 0; i < count; ++i) {
    if (ready())
      header = width = ready();
    else
      printf("entry of %d\n", header); // low [earlier-pass]
    printf("width %d\n", width); // high [unassigned]
  }
}

void codes(void) {
  int id, code;
  if ((code = ready()) == 0)
    id = ready();
  if (code < 0)
    return;
  printf("id %d\n", id); // low [negative-code]
}
void other_codes(void) {
  int id, code;
  if ((code = ready()) == 0)
    id = ready();
  if (code == 7)
    return;
  printf("id %d\n", id); // high [unassigned]
}

void in_block(void) {
  int size, rank;
  if (({ int result = -1; if (ready()) { size = 2; result = 1; } result; }) == 1)
    printf("size %d\n", size); // silent [has-values]
  if (({ int result = 1; if (ready()) { rank = 2; result = 1; } result; }) == 1)
    printf("rank %d\n", rank); // high [unassigned]
}

#define COPY(text) ((text) != NULL ? strdup(text) : NULL)
void copied(const char *name, const char *other) {
  char *copy = COPY(name), *own = other != NULL ? strdup(other) : NULL;
  if (copy)
    use(copy);
  printf("device %s\n", name); // silent [has-values]
  if (own)
    use(own);
  printf("device %s\n", other); // high [null]
}

void module(const char *args) {
  if (!args) {
    log_debug("new module: %s", args); // low [null-text]
    log_error("core", "bad module: %s", args); // high [null]
#define TEXT(text) (text)
    log_error("core", "bad module: %s", TEXT(args)); // low [null-text]
    printf("new module: %s\n", args); // high [null]
  }
}

// No test has found this one null, so its callers may see to it that it never is.
void expanded(int count, const char *first) {
  const char *value = 0;
  if (count == 1)
    value = first;
  if (!parse(value))
    LOG_ERROR("bad value %s\n", value); // low [unread-test]
}
