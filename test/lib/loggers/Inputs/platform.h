// The shape of ncnn's log macro on Android, where it makes three calls.
#pragma once

#include <android/log.h>

#define NCNN_LOGE(...) \
  do { fprintf(stderr, __VA_ARGS__); fputs("\n", stderr); __android_log_print(ANDROID_LOG_WARN, "ncnn", __VA_ARGS__); } while (0)
