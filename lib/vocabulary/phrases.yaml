# What the text of a message says.
#
# Each list holds phrases, separated by commas. A phrase is a run of words, and
# a word that ends in `*` is a stem. Vocabulary.h has a member for each list.

# A capability is lost.
LostCapability: >-
  disabl*, unsupported, not support*, not be support*, not to be support*,
  not yet support*, not currently support*, doesnt support, dont support,
  isnt supported, no support, only support*, supports only, unimplemented,
  not implement*, not yet implement*, unavailable, not available,
  isnt available, not enabled, fall* back, fell back, fallback, cannot use,
  cant use, cannot be used, built without, compiled without, not compiled,
  not built

# What the program does about a problem.
Remedy: >-
  fall* back, fell back, fallback, instead, will use, will run, will be used,
  switch* to, revert* to, default* to, assum*, forcing, emulat*, clamp*,
  turning, disabling, treat*, ignor*, slow, slower

# What the user should change or know.
Advice: >-
  deprecat*, obsolete, going away, will be removed, renamed,
  no longer supported, no effect, only for, please, consider, you should,
  recommend*, suggest*, rebuild, recompile, upgrade, is too old, placeholder,
  stub, experimental, todo, fixme, not yet, does not read

# Something is the case, as opposed to having happened.
State: >-
  is, are, isnt, arent, has, have, does not, doesnt, do not, dont, needs, need,
  requires, must, lacks, uses, will, only, unknown, missing, no

# Something that is needed is not there.
Absence: >-
  no, missing, not found, not set, not configured, without

# Something happened, or somebody did something.
Event: >-
  drop*, discard*, reject*, lost, timed out, timeout, expired, received, sent,
  got, connected, disconnected, reconnect*, closed, opened, accepted, started,
  starting, restart*, stopped, stopping, finished, done, complete, completed,
  saved, saving, loaded, created, deleted, removed from, already removed,
  evict*, detected, encountered, occurred, abandon*, interrupted, cancel*,
  reset, resetting, changed to, asked, pressed, arrived, corrupt*, malformed,
  damaged, mismatch, overrun, underrun, reached, client, peer, customer, player,
  login, password, http, please enter, press, dry run, you cant, you cannot

# An operation did not succeed.
Failure: >-
  fail*, could not, couldnt, unable, error, exception, invalid, bad,
  out of memory

# The things that a program handles one after another, or passes over.
Record: >-
  packet, frame, request, response, client, peer, user, customer, message,
  record, line, row, file, entry, job, task, event, utterance, connection,
  session, item, order, transaction, command, query, batch, minibatch, image,
  picture, document, input, chunk, token, ignoring, ignored, skipping

# The reader is told to judge by how often the line appears.
Frequency: >-
  often, frequent*, infrequent*, rare*, occasional*, repeatedly, many times

# There is nothing to do yet.
Idle: >-
  busy, again, retry*, waiting, nothing, idle, no work, no job*, no task*,
  no new, no data, no pending, no message*, not ready, still, polling, full,
  is empty, queue empty, sleeping, cannot connect, unable to connect,
  failed to connect

# Execution has reached some point.
Marker: >-
  here, enter*, leaving, exiting, inside, called, calling, debug, dbg, trace,
  checkpoint, xxx

# No more lines like this one will follow.
OnlyOnce: >-
  once, only time, first time, wont warn, not warn, not be warned, not be shown,
  not be repeated, wont be repeated, not be logged, not be printed,
  not be reported, further, suppress*, subsequent, for example, e g,
  at least one

# Words that two unrelated messages may well have in common.
Filler: >-
  this, that, with, from, been, than, then, when, back, falling, supported,
  available, used, failed, cannot, could, because, path

# What one wants to see at every start: versions, addresses and recoveries.
Essential: >-
  version, revision, commit, copyright, listening, serving, ready, started,
  starting, complete, pid, compute capability, model type, emulat*, recover*,
  restor*, resum*, migrat*, replay* journal, replaying, seed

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
  probing, probe, trying, next one, checking, scanning, searching, looking for,
  attempting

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
  pending, remaining, penalty, bonus, discount, flags, code, reason

# The reader is told that a value may stand for "none".
Legend: >-
  means, if none, if not, if unknown, if any, or none, for none, when none,
  when not, default
