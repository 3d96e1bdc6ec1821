"""Small programs, put together from a logger, a hazard, some keys and a position.

Every name in a program starts with `@`, for which the program's own prefix is
put, so that many can share a file. Each runs three phases. A phase changes the
globals, and runs two layers, which lie where the last phase's did, four times.
"""

import dataclasses


@dataclasses.dataclass
class Program:
    recipe: str
    header: str  # What the logger declares.
    logger: str  # What it defines, which may be in another file.
    user: str
    is_plain: bool  # Nothing stands in the way of a safe fix.
    is_keyed: bool = False
    keeps_order: bool = False
    opens_lines: bool = False  # That withholds the fixes of its whole file.


@dataclasses.dataclass
class Logger:
    """HOOK stands within the plumbing, before the message is written."""

    header: str
    definition: str
    call: str
    style: str = "printf"
    is_expression: bool = True
    ends_line: bool = True
    needs_cxx: bool = False


VARIADIC = "va_list rest; va_start(rest, format); {}; va_end(rest);"
LOGGERS = {
    "stdio": Logger("", "", "fprintf(stderr, MESSAGE)", ends_line=False),
    "macro": Logger(
        "#define @LOG_WARN(...) do { HOOK fprintf(stderr, __VA_ARGS__); "
        "fputc('\\n', stderr); } while (0)",
        "", "@LOG_WARN(MESSAGE)", is_expression=False),
    "level-macro": Logger(
        "#define @LOG_WARN(...) do { if (@log_level >= 1) { HOOK "
        "fprintf(stderr, __VA_ARGS__); } } while (0)",
        "", "@LOG_WARN(MESSAGE)", is_expression=False, ends_line=False),
    "variadic": Logger(
        "void @log_warn(const char *format, ...);",
        "void @log_warn(const char *format, ...) { HOOK fputs(\"W \", stderr); "
        + VARIADIC.format("vfprintf(stderr, format, rest)") + " }",
        "@log_warn(MESSAGE)", ends_line=False),
    "buffered": Logger(
        "enum @level { @LOG_ERROR, @LOG_WARNING, @LOG_INFO };\n"
        "void @log_at(enum @level level, const char *format, ...);",
        "static const char *@names[] = {\"E\", \"W\", \"I\"};\n"
        "static void @emit(enum @level level, const char *format, va_list rest) {\n"
        "  char text[256]; vsnprintf(text, sizeof text, format, rest); HOOK\n"
        "  fprintf(stderr, \"%s %s\\n\", @names[level], text); }\n"
        "void @log_at(enum @level level, const char *format, ...) {\n"
        "  if ((int)level > @log_level) return;\n  "
        + VARIADIC.format("@emit(level, format, rest)") + " }",
        "@log_at(@LOG_WARNING, MESSAGE)"),
    "context": Logger(
        "void @log_warn(const struct @layer *l, const char *format, ...);",
        "void @log_warn(const struct @layer *l, const char *format, ...) { (void)l; HOOK "
        + VARIADIC.format("vfprintf(stderr, format, rest)") + " }",
        "@log_warn(l, MESSAGE)", ends_line=False),
    "stream": Logger("", "", "std::cerr << MESSAGE", "stream", ends_line=False, needs_cxx=True),
    "temporary": Logger(
        "struct @LogLine { std::ostringstream out; @LogLine(); ~@LogLine();\n"
        "  std::ostream &stream() { return out; } };\n"
        "#define @LOG_WARN() @LogLine().stream()",
        "@LogLine::@LogLine() { out << \"W \"; }\n"
        "@LogLine::~@LogLine() { HOOK std::cerr << out.str() << '\\n'; }",
        "@LOG_WARN() << MESSAGE", "stream", needs_cxx=True),
    "chain-argument": Logger(
        "void @log_write(const std::string &text);\n"
        "#define @LOG_WARN(chain) do { std::ostringstream out; out << chain; "
        "@log_write(out.str()); } while (0)",
        "void @log_write(const std::string &text) { HOOK std::cerr << text << std::endl; }",
        "@LOG_WARN(MESSAGE)", "stream", is_expression=False, needs_cxx=True),
    "method": Logger(
        "struct @Logger { template <class... Values> void warn(const char *format, "
        "Values... values) const {\n"
        "  HOOK\n  fprintf(stderr, format, values..., 0); fputs(\"\\n\", stderr); } };\n"
        "extern @Logger @logger;",
        "@Logger @logger;", "@logger.warn(MESSAGE)", needs_cxx=True),
}

# What plumbing may do. The harmless ones come first.
HARMLESS_HOOKS = {
    "nothing": "",
    "flush": "fflush(stdout);",
    "constant-prefix": "fputs(\"[engine] \", stderr);",
    "errno": "{ const int saved = errno; fflush(stderr); errno = saved; }",
}
HOOKS = {
    **HARMLESS_HOOKS,
    "counter": "++@count;",
    "counting-helper": "@bump();",
    "global": "fprintf(stderr, \"[%d] \", @phase);",
    "getter": "fprintf(stderr, \"[%s] \", @model());",
    "buffer": "fprintf(stderr, \"[%s] \", @name);",
    "sequence": "{ static int number; fprintf(stderr, \"#%d \", number++); }",
    "tested-global": "if (@phase == 1) fputs(\"late \", stderr);",
    "nesting-level": "if (@nesting_level > 0) fputs(\"  \", stderr);",
    "callback": "if (@hook) @hook();",
    "stored-text": "strcat(@history, \"x\");",
    "through-pointer": "{ int *total = &@count; *total += 2; }",
    "copied-global": "{ char own[16]; strcpy(own, @name); fputs(own, stderr); }",
    "environment": "fputs(getenv(\"@TAG\"), stderr);",
    "random": "fprintf(stderr, \"%d \", rand() % 7);",
}
# A logger with one of these is not known to end the line that it begins.
UNFOLLOWED_HOOKS = ("callback", "environment", "random", "stored-text")

# A key is a format and an expression.
KEYS = {
    "int": ("%d", "l->rows"),
    "double": ("%g", "l->scale"),
    "string": ("%s", "l->type"),
    "array": ("%s", "l->format"),
    "choice": ("%s", "(l->rows > 3 ? \"f16\" : \"float\")"),
    "enum": ("%d", "(int)l->mode"),
    "char": ("%c", "l->format[1]"),
    "global": ("%d", "@phase"),
    "getter": ("%s", "@model()"),
    "sum": ("%d", "(l->rows + @phase)"),
}
HAZARDOUS_KEYS = {
    "effect": ("%d", "@bump()"),
    "increment": ("%d", "(@count++ * 0)"),
    "slice": ("%.2s", "l->bytes"),
}

POSITIONS = {
    "braced": "if (!l->fused) {\n    LOG;\n  }",
    "unbraced": "if (!l->fused)\n    LOG;",
    "one-line": "if (!l->fused) LOG;",
    "before-else": "if (!l->fused)\n    LOG;\n  else\n    x += 5;",
    "after-else": "if (l->fused) x += 5;\n  else LOG; // A comment.",
    "among-others": "if (!l->fused) {\n    x += 2;\n    LOG;\n    x += 3;\n  }",
    "case": "switch (l->fused) {\n  case 0:\n    LOG;\n    break;\n  default:\n    x += 5;\n  }",
    "label": "if (l->fused) goto done;\n  LOG;\ndone:\n  x += 1;",
    "loop": "for (int i = 0; i < l->rows; ++i)\n    if (!l->fused) { LOG; }",
    "early-return": "if (l->fused)\n    return x;\n  LOG;",
}
OPERAND_POSITIONS = {
    "conditional": "l->fused ? (void)0 : (void)(LOG);",
    "comma": "if (!l->fused)\n    (void)(LOG), x += 2;",
}
CXX_POSITIONS = {
    "lambda": "const auto run = [&] {\n    if (!l->fused)\n      LOG;\n  };\n  run();",
    "try": "try {\n    if (!l->fused) LOG;\n  } catch (...) {\n    x = 0;\n  }",
}
# Other code prints part of the line.
TORN_POSITIONS = {
    "after-prefix": "if (!l->fused) {\n    @prefix();\n    LOG;\n  }",
    "after-putc": "if (!l->fused) {\n    fputc('0' + @phase, stderr);\n    LOG;\n  }",
}

STATE = """struct @info { const char *origin; };
enum @mode { @plain, @packed };
struct @layer { int fused, rows; double scale; const char *type; char format[8], bytes[2];
  enum @mode mode; const struct @info *debug; };
extern int @phase, @count, @log_level, @nesting_level;
extern char @name[16], @history[256];
extern void (*@hook)(void);
const char *@model(void);
int @bump(void);
"""
DEFINITIONS = """int @phase, @count, @log_level = 1, @nesting_level;
char @name[16], @history[256];
void (*@hook)(void);
const char *@model(void) { return @name; }
int @bump(void) { return ++@count > 0; }
"""
DRIVER = """void @prefix(void) { fprintf(stderr, "phase %d: ", @phase); }
static void @tick(void) { @count += 3; }
ATTRIBUTE int @forward(const struct @layer *l, int x) {
  BODY
  return x + 1;
}
static int @run(const char *type) {
  const struct @info known = {type};
  struct @layer layers[2] = {
      {0, 3, 0.5, "conv", "nc", {'a', 'b'}, @plain, NULL},
      {0, 4 + @phase, 0.5 + @phase, type, "nh", {'c', 'd'}, @packed, NULL}};
  int x = 0;
  layers[0].debug = layers[1].debug = @log_level >= 3 ? &known : NULL;
  strcpy(layers[1].format, type);
  for (int pass = 0; pass < 8; ++pass) {
    CALLER
    x = @forward(&layers[pass % 2], x);
  }
  return x;
}
static void @enter(int phase, int level, const char *type) {
  @phase = @nesting_level = phase;
  @log_level = level;
  strcpy(@name, type);
  setenv("@TAG", type, 1);
  printf("result %d\\n", @run(type));
}
static int @main(void) {
  @hook = @tick;
  @enter(0, 1, "pool");
  @enter(1, 1, "gemm");
  @enter(2, 3, "norm");
printf("count %d, history %d\\n", @count, (int)strlen(@history));
  return 0;
}
"""


def pick(random, *tables):
    return random.choice([entry for table in tables for entry in table.items()])


def message(logger, keys):
    text = "the fused kernel is unavailable" + (" for" if keys else "")
    end = "" if logger.ends_line else "\\n"
    if logger.style == "stream":
        values = "".join(f" << ' ' << {value}" for _, value in keys)
        return f'"{text}"{values}' + (f' << "{end}"' if end else "")
    holes = "".join(f" {hole}" for hole, _ in keys)
    return ",\n        ".join([f'"{text}{holes}{end}"', *(value for _, value in keys)])


def guard_program(random, is_cxx):
    usable = {name: shape for name, shape in LOGGERS.items() if is_cxx or not shape.needs_cxx}
    name, logger = pick(random, usable)
    hazard = random.choice(["none"] * 6 + ["hook"] * 5 + ["key", "torn", "caller", "debug"])
    hook_name, hook = pick(random, HOOKS if hazard == "hook" else HARMLESS_HOOKS)
    if hazard == "hook" and name == "context" and random.random() < 0.5:
        hook_name, hook = "member", 'fprintf(stderr, "%s: ", l->type);'
    keys = dict(pick(random, KEYS) for _ in range(random.choice([0, 0, 1, 1, 2, 3])))
    if hazard == "key":
        keys.update([pick(random, HAZARDOUS_KEYS)])
        if logger.style == "stream":
            keys.pop("slice", None)
    # Only a macro that tests its level first may be given what exists at that level alone.
    if hazard == "debug" and name == "level-macro":
        keys["lazy"] = ("%s", "l->debug->origin")
    tables = [POSITIONS, OPERAND_POSITIONS if logger.is_expression else {}]
    tables = [TORN_POSITIONS] if hazard == "torn" else tables + [CXX_POSITIONS if is_cxx else {}]
    position_name, position = pick(random, *tables)

    call = logger.call.replace("MESSAGE", message(logger, list(keys.values())))
    user = DRIVER.replace("BODY", position.replace("LOG", call))
    user = user.replace("CALLER", "@prefix();" if hazard == "caller" else "")
    user = user.replace("ATTRIBUTE", random.choice(["", "", "static", "TARGET"]))
    parts = [(STATE + logger.header), DEFINITIONS + logger.definition, user]
    parts = [part.replace("HOOK", hook) + "\n" for part in parts]
    if hazard == "debug":
        changes = [("_WARN", "_DEBUG"), ("_warn", "_debug"), ("level >= 1", "level >= 3")]
        for old, new in changes if name != "buffered" else []:
            parts = [part.replace(old, new) for part in parts]
    recipe = f"{name}, {hazard}, {hook_name}, {'+'.join(keys) or 'no key'}, {position_name}"
    # A context that is given to a logger in another file is a key too.
    needs_runtime = bool(keys) or position_name in OPERAND_POSITIONS or name == "context"
    opens_lines = hazard in ("torn", "caller") or hook_name in UNFOLLOWED_HOOKS
    return Program(
        recipe, *parts, is_plain=hazard == "none", is_keyed=needs_runtime, opens_lines=opens_lines
    )


# What may stand between a branch and the log of the value that it measures.
INDEPENDENT = {
    "nothing": "",
    "arithmetic": "total = total * 2 + 1;",
    "declaration": "const int twice = total * 2; total += twice;",
    "pure-call": "total = @twice(total);",
}
DEPENDENT = {
    "output": 'puts("between");',
    "printing-helper": "@announce();",
    "changed-argument": "rows += 1;",
    "changed-global": "@scale = 7;",
    "changing-helper": "@rescale();",
    "through-pointer": "{ int *alias = &rows; *alias = 9; }",
    "callback": "@callback();",
    "exit": "if (total > 0) return total;",
}
DEPENDENT_IN_CXX = {
    "destructor": '{ struct Section { ~Section() { puts("left"); } } section; }',
    "lambda": "[&] { rows += 2; }();",
    "throw": 'try { (void)std::string("a").at(3); } catch (...) { return 0; }',
}
MOVE = """static int @scale = 1;
static void (*volatile @callback)(void);
int @twice(int n) { return n * 2; }
void @announce(void) { puts("announced"); }
void @rescale(void) { @scale = 5; }
static double @measure(int rows) { return 1.0 / rows; }
int @report(int rows, int validate) {
  double error = 0;
  int total = rows;
  if (validate) {
    error = @measure(rows);
  }
  BETWEEN
  printf("largest error: %g over %d rows at %d\\n", error, rows, @scale);
  return total;
}
static int @main(void) {
  @callback = @announce;
  printf("result %d\\n", @report(4, 1));
  return 0;
}
"""


def move_program(random, is_cxx):
    tables = [INDEPENDENT, INDEPENDENT, DEPENDENT, DEPENDENT_IN_CXX if is_cxx else {}]
    between = dict(pick(random, *tables) for _ in range(random.choice([1, 2])))
    user = MOVE.replace("BETWEEN", "\n  ".join(between.values()))
    is_plain = all(name in INDEPENDENT for name in between)
    return Program("move past " + "+".join(between), "", "", user, is_plain, keeps_order=True)


def make_program(random, is_cxx):
    return (move_program if random.random() < 0.15 else guard_program)(random, is_cxx)
