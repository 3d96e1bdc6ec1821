// RUN: %outcomes -std=c11
#include <stddef.h>
#include <syslog.h>

struct picture { unsigned char *planes[3]; long pts; int damaged; };
struct scaler { void (*convert)(struct picture *); };
struct stream { const char *from, *to; int has_simd; int interlaced; };

int read_picture(struct picture *out);
void convert_simd(struct picture *p);
void convert_plain(struct picture *p);

static void scaler_prepare(struct scaler *sc, const struct stream *st) {
  sc->convert = st->has_simd ? convert_simd : NULL;
  if (!sc->convert) {
    syslog(LOG_WARNING, "accelerated %s to %s conversion is unavailable", st->from, st->to); // high [fixed-condition]
    sc->convert = convert_plain;
  }
}

static void emit(const struct stream *st, struct picture *pic) {
  struct scaler sc;
  scaler_prepare(&sc, st);
  sc.convert(pic);
}

long transcode(struct stream *st) {
  struct picture pic;
  long done = 0;
  while (read_picture(&pic) > 0) {
    if (pic.damaged) {
      syslog(LOG_WARNING, "damaged picture dropped"); // silent [event], by wording
      continue;
    }
    if (st->interlaced) {
      syslog(LOG_WARNING, "deinterlacing is not supported, treating the input as progressive"); // silent [guarded]
      st->interlaced = 0;
    }
    emit(st, &pic);
    ++done;
  }
  return done;
}
