// A project's own logger, and functions that are out of sight.
void app_log(int level, const char *format, ...);
#define LOG_DEBUG(...) app_log(0, __VA_ARGS__)
#define LOG_INFO(...) app_log(1, __VA_ARGS__)
#define LOG_WARN(...) app_log(2, __VA_ARGS__)
#define LOG_ERROR(...) app_log(3, __VA_ARGS__)

// A query, whose answer is presumed to stay, and an action, whose result is unknown.
bool odd();
bool tryNext();
void work();
