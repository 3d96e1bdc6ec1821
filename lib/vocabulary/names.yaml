# What names suggest. These back up the structural analysis where code is out of
# sight or its shape is ambiguous.
#
# Each list holds phrases, separated by commas. A phrase is a run of words, and
# a word that ends in `*` is a stem. Vocabulary.h has a member for each list.

# Macros and functions that log.
Logging: >-
  log, logf, logs, logger, logging, logmsg, logv, logd, logi, logw, loge, alogv,
  alogd, alogi, alogw, aloge, tlog, vlog, dlog, xlog, plog, elog, warn, warnx,
  warning, printk, eprintf, dprint*, dbg

# Those that only look like it: checks, setters and string builders.
NotLogging: >-
  dcheck, assert*, verify, enforce, require, expect, ensure, throw, raise,
  return, goto, try, set, get, is, has, add, append, push, format, sprintf,
  snprintf, open, close, init, register, define, declare, scope, scoped, make,
  create, parse, enable, disable, check, checks

# Macros and functions that run their argument once.
Once: >-
  once, first n, first time, oneshot, one shot

# Those that run it at a limited rate.
RateLimit: >-
  every, throttle*, ratelimit*, rate limit*, limit, limited, periodic*, per ms,
  per sec*, sampled

# Flags and counters that record that something was logged.
LoggedFlag: >-
  warned, logged, printed, noted, told, said, shown, reported, notified,
  announced, complained, once, first, warn count, warning count, num warnings,
  max warnings

# Functions that answer whether a log's budget allows another line.
Budget: >-
  should warn, should print, should report, should emit, can warn, can log,
  may log, thread zero, allow

# Options by which a user asks for more output.
Switch: >-
  verbose*, verbosity, debug*, dbg, trace, dump, print*, loglevel, log level,
  logging, log enabled, enable log*, diagnostics, chatty, help, vlog,
  show stats, show warnings, show progress, tracing enabled, enable tracing

# Operations that test and set in one step.
TestAndSet: >-
  exchange*, exch, cas, test and set, compare and swap, insert, emplace

# Functions that ask whether something is there, or how much of it.
Presence: >-
  has, contains, exists, is set, count, find, empty, size, length

# Methods that hand out or measure an object's contents and change nothing.
Accessor: >-
  at, begin, cbegin, rbegin, end, cend, rend, data, get, front, back, top, find,
  count, contains, size, length, empty, value, str, load, lower bound,
  upper bound

# Library functions whose result depends on their arguments alone.
PureFunction: >-
  to string, str cat, str format, str join, format, join, min, max, abs, getenv,
  memcmp, strlen, strcmp, strncmp, strcasecmp, strchr, strrchr, strstr, atoi,
  atol, atof, get, move, forward, size, basename, gettext, to underlying,
  default logger

# A library's `const` methods that change nothing. Others may, as a tensor's `mul_`
# and a stop source's `request_stop` do.
Query: >-
  at, back, begin, c str, channels, cols, compare, contains, count, data, defined,
  device, dim, dims, dtype, element size, empty, end, ends with, extension,
  filename, find, front, get, height, index, length, message, name, nbytes, ndim,
  numel, rank, rfind, rows, scalar type, shape, size, sizes, starts with, str,
  stride, strides, string, substr, test, to string, type, value, what, width

# How the names of more such methods begin.
Question: >-
  has, is, num, find first, find last, get device, value or

# Functions that give the time, or a random number.
Clock: >-
  now, time, clock, gettime, gettimeofday, timestamp, elapsed, uptime, millis,
  micros, ticks, tick count, rand, random, with prob

# Variables that number the passes of a loop.
Pass: >-
  idx, index, step, iter, iteration, layer, frame, epoch, pass, tick, round,
  attempt*, retry, retries

# Values that are a shape, a type or a setting, and so take few values.
Shape: >-
  dim, dims, ndim*, dimension*, rank, shape, rows, cols, columns, width, height,
  depth, channel*, heads, head size, hidden size, block size, tile, elem size,
  groups, stride*, kernel, dilation, type, dtype, format, layout, mode,
  precision, quant*, arch, capability, sm, threads, nthreads, workers, experts,
  backend, device, version, bits, lanes, align*, sample rate, capacity, limit,
  pack, packing, numel, elem* size, elem* num, elem* count, num elem*

# Those that are one only as a whole name: `n`, but not `n_tokens`.
ShapeSymbol: >-
  m, n, k, shape, dims

# Objects that hold settings.
Settings: >-
  opt, opts, option*, config*, cfg, conf, param, params, hparams, settings,
  spec, flags, caps

# Values that tell one object from another.
Identity: >-
  name, names, id, uid, uuid, key, label, tag, path, file, filename, url, uri,
  title, idx, index, addr, address, handle, fd, peer, topic

# Values that move: positions, counters and timings.
Moving: >-
  pos, position, offset, cursor, line, lineno, seq, sequence, counter, step,
  iter, iteration, epoch, tick, ticks, time, timestamp, elapsed, duration,
  latency, loss, progress

# Variables that carry success or failure.
Status: >-
  status, error, err, errcode, rc, ret, retval, result, ok, okay, success,
  failed, failure, good

# What a function does to a failure, to make it known to its caller's caller.
Recording: >-
  set, handle, raise, record

# Enumerators and factories that mean failure.
Failure: >-
  error, err, fail*, invalid, unsupported, bad, not support*, not impl*,
  unimplemented, not found, out of, abort*, unexpected, einval, enomem

# Those that have such a word and mean success, as `NO_ERROR` does.
Success: >-
  no error, no err, none, ok, success

# Functions that do not return.
Exit: >-
  die, fatal, panic, abort, exit, throw, bail, terminate, longjmp, trap,
  unreachable, crash

# Functions that do not return when they are given a failure.
Assertion: >-
  check, assert*, verify, enforce, require, ensure, expect, throw, die

# Functions that pause for a given time.
Sleep: >-
  sleep, usleep, msleep, nanosleep, pause, delay, backoff, back off, nap,
  wait for

# Classes that sleep so as to keep a loop to the frequency that they are given.
Rate: >-
  rate

# Functions that wait for something to happen.
Blocking: >-
  wait*, await, poll, ppoll, select, recv*, receive, accept, getline, fgets,
  getchar, scanf

# Functions that call their callable argument for each element.
Algorithm: >-
  for each, foreach, parallel for, parallel reduce, transform, generate,
  accumulate, reduce, sort, qsort, bsearch, partition, find if, count if,
  copy if, remove if, replace if, erase if, all of, any of, none of,
  min element, max element, inner product, partial sum, lower bound,
  upper bound, binary search

# Functions that answer whether something can be done.
Predicate: >-
  valid, can, support*, should, eligible, usable, available, compatible,
  applicable, use, try

# Functions whose purpose is to print.
Printer: >-
  print*, dump*, show, usage, help, display, describe, list, summary, summarize,
  summarise, report, banner, progress, prompt, menu, stats

# Library functions that write to a stream or a descriptor.
Writer: >-
  print*, vprint*, fprint*, vfprint*, dprint*, vdprint*, wprint*, fwprint*, put,
  puts, putc*, putw*, fput*, sput*, write*, fwrite

# Functions that leave by an exception or a jump.
Unwinding: >-
  throw, rethrow, longjmp, siglongjmp

# Library functions that throw for some of their arguments.
CheckedAccess: >-
  at, value, stoi, stol, stoul, stoll, stoull, stof, stod, stold

# Functions that set a program or an object up.
SetUp: >-
  init, initialize, initialise, load, open, configure, setup, set up, startup,
  start up, bootstrap

# First words that make such a name a handler or an accessor after all.
Handler: >-
  on, handle, update, get, is

# What a logger calls for its own sake.
LoggingChore: >-
  lock, unlock, flush, init*, log*, print*, write, color, colour, prefix, time*,
  newline

# Files and folders of tests.
Test: >-
  test, tests, unittest, unittests

# Log macros that go on with the line before them.
Continuation: >-
  cont, cnt, cntv

# Variables, setters and macros for the level below which a logger is quiet.
Threshold: >-
  log level, loglevel, logging level, set level

# Values that say where a file is.
Path: >-
  path, file, filename, fname, dir, directory, folder, url, uri

# Parameters that hold the whole text of a log.
MessageText: >-
  message, msg, text, what, reason, fmt, format

# Functions and classes that take a lock.
Lock: >-
  lock, locker, mutex, critical

# The last enumerator, when it only counts the others.
EnumeratorCount: >-
  count, num, max, last, end, total

# Enumerators that stand for no value at all.
Unset: >-
  undefined, unspecified, unset, invalid

# The spellings of each level.
TraceLevel: >-
  trace, trc, verbose, logv, alogv, vlog, dvlog, vlogs
DebugLevel: >-
  debug, dbg, logd, alogd, dlog, dprint*, d printf
InfoLevel: >-
  info, inf, notice, note, logi, alogi
WarningLevel: >-
  warn, warnx, warning, wrn, logw, alogw, fixme
ErrorLevel: >-
  error, err, perror, loge, aloge, critical, crit, alert, emerg, severe
FatalLevel: >-
  fatal, qfatal, dfatal, panic

# The units in which a function that sleeps takes its time.
Nanoseconds: >-
  ns, nano*
Microseconds: >-
  us, usec*, usleep, micro*
Milliseconds: >-
  ms, msec*, msleep, milli*, delay

# Options by which a user asks for less output.
Quiet: >-
  quiet, silent, silence, mute*, no

# Classes whose methods tell of a type, a device and a layout.
Tensor: >-
  tensor, ndarray

# Methods that give a tensor's extent along an axis, or all of them.
Extent: >-
  size, sizes, dim, dims, shape, stride, strides, extent, length

# Functions that do or fetch something, and so are no queries.
Action: >-
  next, read, fetch, recv*, receive, pop, poll, take, accept, wait, try, send,
  write, open, close, connect, alloc*, new, create, make, acquire, lock, load,
  parse, decode, run, process, step, advance, set, update, flush, sync*, submit,
  launch, init*, start, stop

# Functions that give the next of many records.
Fetch: >-
  next, read, fetch, recv*, receive, pop, poll, take, accept, wait, dequeue,
  getline, fgets, getchar, scanf, fscanf

# What a per-layer loop goes over, in the singular.
Layer: >-
  layer, expert, step, timestep

# The same for a loop that makes many passes.
Work: >-
  iter, iteration, epoch, pass, round, tick, frame, batch, sample, token, request,
  message, packet, record, chunk, block, tile, row, column, element, pixel

# The same for a loop that must also be seen to run each one.
GraphNode: >-
  node, op, operator, kernel, instruction, stage

# The methods and function pointers by which it does so.
Run: >-
  run, execute, exec, compute, eval*, invoke, launch

# Words that make a name a number of things, as in `n_layer`.
Count: >-
  n, num, nb, count, number, total, max

# Error codes that mean "try again".
Busy: >-
  eagain, ewouldblock, ebusy, eintr, again, busy, would block

# What a loop over the command line mentions.
OptionParsing: >-
  argc, getopt, getsubopt

# Files that take a program's diagnostics, and not its results.
LogFile: >-
  log*, debug*, dbg*, err*, trace*, diag*

# What holds the level from which a logger prints.
LogLevel: >-
  level, lvl, loglevel, verbosity, verbose, severity, threshold, quiet

# Those of them that mean a log level only beside a word for logging.
VagueLevel: >-
  threshold

# What may stand beside a LogLevel in a name, and not make it the level of something else.
LevelQualifier: >-
  g, s, m, t, the, global, current, cur, active, min, minimum, max, maximum,
  debug, print, console
