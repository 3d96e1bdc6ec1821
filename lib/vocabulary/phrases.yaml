# What the text of a message says.
#
# Each list holds phrases, separated by commas. A phrase is a run of words, and
# a word that ends in `*` is a stem. Vocabulary.h has a member for each list.

# A capability is lost.
LostCapability: >-
  disabl*, unsupported, not support*, not be support*, not yet support*,
  doesnt support, dont support, isnt supported, no support, only support*,
  supports only, unimplemented, not implement*, not yet implement*, unavailable,
  not available, isnt available, not enabled, fall* back, fell back, fallback,
  cannot use, cant use, cannot be used, todo, fixme

# What the user should change, or what the program does about a problem.
Advice: >-
  deprecat*, obsolete, please, consider, should, recommend*, suggest*, instead,
  will use, will be used, default* to, assum*, ignor*, fall* back, fell back,
  fallback

# Something happened.
Event: >-
  dropped, dropping, discarded, discarding, rejected, rejecting, lost,
  timed out, timeout, expired, received, sent, connected, disconnected,
  reconnect*, closed, opened, accepted, started, starting, restart*, stopped,
  stopping, finished, done, complete, completed, saved, saving, loaded, created,
  deleted, evicted, detected, encountered, occurred, interrupted, cancelled,
  canceled, arrived, reached

# In front of such a word, these say that it has not happened.
Denial: >-
  not, never, isnt, arent, wasnt, werent

# An operation did not succeed.
Failure: >-
  fail*, could not, couldnt, unable, error, exception, invalid, bad,
  out of memory

# Execution has reached some point.
Marker: >-
  here, enter*, leaving, exiting, inside, called, calling, debug, dbg, trace,
  checkpoint

# No more lines like this one will follow.
OnlyOnce: >-
  once, only time, first time, wont warn, not warn, not be warned, not be shown,
  not be repeated, wont be repeated, not be logged, not be printed,
  not be reported, further, suppress*, subsequent, for example, e g,
  at least one

# Words that two unrelated messages may well have in common.
Filler: >-
  this, that, with, from, been, than, then, when, back, falling, supported,
  available, used, failed, cannot, could, because, path, isnt, arent, have,
  does, doesnt, dont, need, needs, requires, must, uses, will, only, unknown,
  missing

# What one wants to see at every start: versions, addresses and recoveries.
Essential: >-
  version, revision, commit, copyright, listening, serving, ready, started,
  starting, complete, pid, compute capability, emulat*, recover*, restor*,
  resum*, migrat*, replaying, seed

# Choices and totals, which are kept unless they are part of a dump.
Outcome: >-
  total, totals, mb, mib, gb, gib, kb, kib, vram, port, address, using,
  selected, chosen, running on, loaded, ignor*, took, seconds, ms, saved,
  saving, writing, wrote, success*, build, accuracy, loss

# A default is taken, or a setting overridden.
Default: >-
  default*, overrid*, overwrit*, not set, not specified, not provided, unset,
  given

# Settings are listed.
Configuration: >-
  config*, args, arguments, options, parameters, params, hparams, settings

# One of several candidates is tried.
Probing: >-
  probing, probe, trying, checking, scanning, searching, looking for, attempting

# A step of setting up begins.
Narration: >-
  load, loading, creating, initializing, initialising, initialization,
  initialisation, setting up, allocating, building, registering, preparing,
  constructing, skipping, entering

# A value was measured. These apply to its name as well.
Measurement: >-
  measur*, took, elapsed, latency, duration, time, ms, us, ns, msec, usec, sec,
  secs, seconds, milliseconds, microseconds, cycles, speed, rate, throughput,
  bandwidth, per sec*, fps, gflops, tflops, mean, average, avg, median, peak,
  accuracy, loss, score, perplexity, ratio, usage, temperature, checksum

# A value counts things that need not happen, so that zero is a result.
Tally: >-
  errors, failures, failed, warnings, retries, retried, attempts, skipped,
  dropped, freed, removed, deleted, evicted, purged, reclaimed, released,
  flushed, copied, written, wrote, sent, added, found, matches, hits, misses,
  restored, reused, cached, saved, waited, slept, extra, padding, offset,
  pending, remaining, flags, code, reason

# The reader is told that a value may stand for "none".
Legend: >-
  means, if none, if not, if unknown, if any, or none, for none, when none,
  when not, default
