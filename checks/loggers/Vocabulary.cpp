//===--- Vocabulary.cpp - The word lists, all in one place ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Vocabulary.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace clang::tidy::logtidy {

static NameVocabulary makeNames() {
  NameVocabulary V;
  V.Logging = PhraseList(
      "log, logf, logs, logger, logging, logmsg, logv, logd, logi, logw, loge, "
      "alogv, alogd, alogi, alogw, aloge, tlog, vlog, dlog, xlog, plog, elog, "
      "warn, warnx, warning, printk, eprintf, dprint*, dbg");
  V.NotLogging = PhraseList(
      "check*, dcheck, assert*, verify, enforce, require, expect, ensure, "
      "throw, raise, return, goto, try, set, get, is, has, add, append, push, "
      "format, sprintf, snprintf, open, close, init, register, define, "
      "declare, scope, scoped, make, create, parse, enable, disable");
  V.Once = PhraseList("once, first n, first time, oneshot, one shot");
  V.RateLimit = PhraseList("every, throttle*, ratelimit*, rate limit*, limit, "
                           "limited, periodic*, per ms, per sec*, sampled");
  V.LoggedFlag = PhraseList(
      "warned, logged, printed, noted, told, said, shown, reported, notified, "
      "announced, complained, once, first, warn count, warning count, "
      "num warnings, max warnings");
  V.Budget = PhraseList("should warn, should print, should report, should "
                        "emit, can warn, can log, may log, thread zero, allow");
  V.Switch = PhraseList(
      "verbose*, verbosity, debug*, dbg, trace, quiet, silent, dump, print*, "
      "loglevel, log level, logging, log enabled, enable log*, diagnostics, "
      "chatty, help, vlog, show stats, show warnings, show progress, tracing "
      "enabled, enable tracing");
  V.TestAndSet = PhraseList("exchange*, exch, cas, test and set, "
                            "compare and swap, insert, emplace");
  V.Accessor = PhraseList(
      "at, begin, cbegin, rbegin, end, cend, rend, data, get, front, back, "
      "top, find, count, contains, size, length, empty, value, str, load, "
      "lower bound, upper bound");
  V.PureFunction = PhraseList(
      "to string, str cat, str format, str join, format, join, min, max, abs, "
      "getenv, memcmp, strlen, strcmp, strncmp, strcasecmp, strchr, strrchr, "
      "strstr, "
      "atoi, atol, atof, get, move, forward, size, basename, gettext, "
      "to underlying, default logger");
  V.Clock = PhraseList("now, time, clock, gettime, gettimeofday, timestamp, "
                       "elapsed, uptime, millis, micros, ticks, tick count, "
                       "rand, random, with prob");
  V.Pass = PhraseList("idx, index, step, iter, iteration, layer, il, frame, "
                      "epoch, pass, tick, round, attempt*, retry, retries");
  V.Shape = PhraseList(
      "dim, dims, ndim*, dimension*, rank, shape, rows, cols, columns, width, "
      "height, depth, chan, channel*, heads, head size, hidden size, "
      "block size, tile, elem size, elemsize, elempack, elem num, groups, "
      "stride*, kernel, dilation, type, dtype, format, layout, mode, "
      "precision, quant*, arch, capability, sm, threads, nthreads, workers, "
      "experts, backend, device, version, bits, lanes, align*, sample rate, "
      "capacity, limit");
  V.ShapeSymbol = PhraseList("m, n, k, ne, shape, dims");
  V.Settings = PhraseList("opt, opts, option*, config*, cfg, conf, param, "
                          "params, hparams, settings, spec, flags, caps");
  V.Identity = PhraseList(
      "name, names, id, uid, uuid, key, label, tag, path, file, filename, url, "
      "uri, title, idx, index, addr, address, handle, fd, peer, utt, topic");
  V.Moving = PhraseList(
      "pos, position, offset, cursor, line, lineno, seq, sequence, counter, "
      "step, iter, iteration, epoch, tick, ticks, time, timestamp, elapsed, "
      "duration, latency, loss, progress, errno, err, error, status, result, "
      "rc, ret");
  V.Status = PhraseList("status, error, err, errcode, rc, ret, retval, result, "
                        "ok, okay, success, failed, failure, good");
  V.Failure = PhraseList("error, err, fail*, invalid, unsupported, bad, "
                         "not support*, not impl*, unimplemented, not found, "
                         "out of, abort*, unexpected, einval, enomem");
  V.Success = PhraseList("no error, no err, none, ok, success");
  V.Exit = PhraseList("die, fatal, panic, abort, exit, throw, bail, terminate, "
                      "longjmp, trap, unreachable, crash");
  V.Assertion = PhraseList("check, assert*, verify, enforce, require, ensure, "
                           "expect, throw, die");
  V.Sleep = PhraseList("sleep, usleep, msleep, nanosleep, pause, delay, "
                       "backoff, back off, nap, wait for");
  V.Blocking = PhraseList("wait*, await, poll, ppoll, select, recv*, receive, "
                          "accept, getline, fgets, getchar, scanf");
  V.Algorithm = PhraseList(
      "for each, foreach, parallel for, parallel reduce, transform, generate, "
      "accumulate, reduce, sort, qsort, bsearch, partition, find if, count if, "
      "copy if, remove if, replace if, erase if, all of, any of, none of, min "
      "element, max element, inner product, partial sum, unique, lower bound, "
      "upper bound, binary search");
  V.Predicate = PhraseList("valid, can, support*, should, eligible, usable, "
                           "available, compatible, applicable, use, try");
  V.Printer = PhraseList(
      "print*, dump*, show, usage, help, display, describe, list, summary, "
      "summarize, summarise, report, banner, progress, prompt, menu, stats");
  V.EnumeratorCount = PhraseList("count, num, max, last, end, total");
  V.SetUp = PhraseList("init, initialize, initialise, load, open, configure, "
                       "setup, set up, startup, start up, bootstrap");
  V.Handler = PhraseList("on, handle, update, get, is");
  V.LoggingChore = PhraseList("lock, unlock, flush, init*, log*, print*, "
                              "write, color, colour, prefix, time*, newline");
  V.Test = PhraseList("test, tests, unittest, unittests");
  V.Continuation = PhraseList("cont, cnt, cntv");
  V.Threshold = PhraseList("log level, loglevel, logging level, set level");
  V.Path = PhraseList(
      "path, file, filename, fname, dir, directory, folder, url, uri");
  V.MessageText = PhraseList("message, msg, text, what, reason, fmt, format");
  V.Lock = PhraseList("lock, locker, mutex, critical");
  return V;
}

static TextVocabulary makePhrases() {
  TextVocabulary V;
  V.LostCapability = PhraseList(
      "disabl*, unsupported, not support*, not be support*, not to be "
      "support*, "
      "not yet support*, not currently support*, doesnt support, dont support, "
      "isnt supported, no support, only support*, supports only, "
      "unimplemented, not implement*, not yet implement*, unavailable, "
      "not available, isnt available, not enabled, fall* back, fell back, "
      "fallback, cannot use, cant use, cannot be used, built without, "
      "compiled without, not compiled, not built");
  V.Remedy = PhraseList(
      "fall* back, fell back, fallback, instead, will use, will run, "
      "will be used, switch* to, revert* to, default* to, assum*, forcing, "
      "emulat*, clamp*, turning, disabling, treat*, ignor*, slow, "
      "slower");
  V.Advice = PhraseList(
      "deprecat*, obsolete, going away, will be removed, renamed, "
      "no longer supported, no effect, only for, please, consider, you should, "
      "recommend*, suggest*, rebuild, recompile, upgrade, is too old, "
      "placeholder, stub, "
      "experimental, todo, fixme, not yet, does not read");
  V.State = PhraseList("is, are, isnt, arent, has, have, does not, doesnt, "
                       "do not, dont, needs, need, requires, must, lacks, "
                       "uses, will, only, unknown, missing, no");
  V.Absence =
      PhraseList("no, missing, not found, not set, not configured, without");
  V.Outcome = PhraseList(
      "total, totals, mb, mib, gb, gib, kb, kib, vram, port, address, using, "
      "selected, chosen, running on, loaded, ignor*, took, seconds, ms, saved, "
      "saving, writing, wrote, success*, build, accuracy, loss");
  V.Event = PhraseList(
      "drop*, discard*, reject*, lost, timed out, timeout, expired, received, "
      "sent, got, connected, disconnected, reconnect*, closed, opened, "
      "accepted, started, starting, restart*, stopped, stopping, finished, "
      "done, complete, completed, saved, saving, loaded, created, deleted, "
      "removed from, already removed, evict*, detected, encountered, occurred, "
      "abandon*, "
      "interrupted,  cancel*, reset, resetting, changed to, asked, pressed, "
      "arrived, corrupt*, malformed, damaged, mismatch, overrun, underrun, "
      "reached, client, peer, customer, player, login, password, http, please "
      "enter, press, dry run, you cant, you cannot");
  V.Failure = PhraseList("fail*, could not, couldnt, unable, error, exception, "
                         "invalid, bad, out of memory");
  V.Record = PhraseList(
      "packet, frame, request, response, client, peer, user, customer, "
      "message, record, line, row, file, entry, job, task, event, utterance, "
      "connection, session, item, order, transaction, command, query, "
      "batch, minibatch, image, picture, document, input, chunk, token, "
      "ignoring, ignored, skipping");
  V.Frequency = PhraseList("often, frequent*, infrequent*, rare*, occasional*, "
                           "repeatedly, many times");
  V.Idle = PhraseList(
      "busy, again, retry*, waiting, nothing, idle, no work, no job*, no "
      "task*, no new, no data, no pending, no message*, not ready, still, "
      "polling, full, is empty, queue empty, sleeping, cannot connect, unable "
      "to connect, failed to connect");
  V.Measurement = PhraseList(
      "measur*, took, elapsed, latency, duration, time, ms, us, ns, msec, "
      "usec, sec, secs, seconds, milliseconds, microseconds, cycles, speed, "
      "rate, throughput, bandwidth, per sec*, fps, gflops, tflops, mean, "
      "average, avg, median, peak, accuracy, loss, score, perplexity, ratio, "
      "usage, temperature, checksum");
  V.Tally = PhraseList(
      "errors, failures, failed, warnings, retries, retried, attempts, "
      "skipped, dropped, freed, removed, deleted, evicted, purged, reclaimed, "
      "released, flushed, copied, written, wrote, sent, added, found, matches, "
      "hits, misses, restored, reused, cached, saved, waited, slept, extra, "
      "padding, offset, pending, remaining, penalty, bonus, discount, flags, "
      "code, reason");
  V.Legend = PhraseList("means, if none, if not, if unknown, if any, or none, "
                        "for none, when none, when not, default");
  V.Marker = PhraseList("here, enter*, leaving, exiting, inside, called, "
                        "calling, debug, dbg, trace, checkpoint, xxx");
  V.OnlyOnce =
      PhraseList("once, only time, first time, wont warn, not warn, not be "
                 "warned, not be shown, "
                 "not be repeated, wont be repeated, not be logged, not be "
                 "printed, not be reported, further, suppress*, "
                 "subsequent, for example, e g, at least one");
  V.Filler =
      PhraseList("this, that, with, from, been, than, then, when, back, "
                 "falling, supported, "
                 "available, used, failed, cannot, could, because, path");
  V.Essential =
      PhraseList("version, revision, commit, copyright, listening, serving, "
                 "ready, started, starting, complete, pid, compute capability, "
                 "model type, emulat*, recover*, restor*, resum*, migrat*, "
                 "replay* journal, replaying, seed");
  V.Default = PhraseList("default*, overrid*, overwrit*, not set, not "
                         "specified, not provided, unset, given");
  V.Configuration = PhraseList("config*, args, arguments, options, parameters, "
                               "params, hparams, settings");
  V.Probing =
      PhraseList("probing, probe, trying, next one, checking, scanning, "
                 "searching, looking for, attempting");
  V.Narration = PhraseList("load, loading, creating, initializing, "
                           "initialising, initialization, initialisation, "
                           "setting up, allocating, building, registering, "
                           "preparing, constructing, skipping, entering");
  return V;
}

const NameVocabulary &names() {
  static const NameVocabulary Vocabulary = makeNames();
  return Vocabulary;
}

const TextVocabulary &phrases() {
  static const TextVocabulary Vocabulary = makePhrases();
  return Vocabulary;
}

std::optional<Level> levelInName(const Words &Name) {
  static const std::pair<PhraseList, Level> Levels[] = {
      {PhraseList("trace, trc, verbose, logv, alogv, vlog, dvlog, vlogs"),
       Level::Trace},
      {PhraseList("debug, dbg, logd, alogd, dlog, dprint*, d printf"),
       Level::Debug},
      {PhraseList("fatal, qfatal, dfatal, panic"), Level::Fatal},
      {PhraseList(
           "error, err, loge, aloge, critical, crit, alert, emerg, severe"),
       Level::Error},
      {PhraseList("warn, warnx, warning, wrn, logw, alogw"), Level::Warning},
      {PhraseList("info, inf, notice, note, logi, alogi"), Level::Info}};
  for (const auto &[Spellings, Meaning] : Levels)
    if (Spellings.occursIn(Name))
      return Meaning;
  return std::nullopt;
}

Limit limitInName(llvm::StringRef Name) {
  const Words Parts(Name);
  if (names().Once.occursIn(Parts))
    return Parts.contains("per") ? Limit::OncePerKey : Limit::Once;
  return names().RateLimit.occursIn(Parts) ? Limit::Rate : Limit::None;
}

llvm::ArrayRef<llvm::StringLiteral> defaultEntryPoints() {
  static constexpr llvm::StringLiteral Globs[] = {
      "forward",        "forward_inplace",  "forward_cpu",   "forward_gpu",
      "forward_cuda",   "forward_impl",     "forward_layer", "forward_step",
      "backward",       "backward_cpu",     "backward_gpu",  "onExecute",
      "*graph_compute", "*compute_forward", "decode_step",   "train_step"};
  return Globs;
}

} // namespace clang::tidy::logtidy
