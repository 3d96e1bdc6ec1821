// The shape of the log macros of llama.cpp's tools.
#pragma once
#include <mock.h>

#define LOG_DEFAULT_DEBUG 1
inline int common_log_get_verbosity_thold() { return mock::Info - mock::threshold; }
#define LOG_TMPL(verbosity, ...) \
  do { if ((verbosity) <= common_log_get_verbosity_thold()) mock::write(mock::Info, __VA_ARGS__); } while (0)
#define LOG(...) LOG_TMPL(0, __VA_ARGS__)
#define LOG_DBG(...) LOG_TMPL(LOG_DEFAULT_DEBUG, __VA_ARGS__)
#define LOG_WRN(...) LOG_TMPL(0, __VA_ARGS__)
#define LOG_DBGV(verbosity, ...) LOG_TMPL(verbosity, __VA_ARGS__)
#define LOG_WRNV(verbosity, ...) LOG_TMPL(verbosity, __VA_ARGS__)
#define LOG_CNTV(verbosity, ...) LOG_TMPL(verbosity, __VA_ARGS__)
