// <logtidy/log.h>: a levelled logger on spdlog, with a once form of each level.
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//   LOGTIDY_INFO("loaded {} layers", count);
//   LOGTIDY_DEBUG_ONCE("fast path disabled: unaligned size {}x{}", m, n);
//   if (logtidy::is_first_rank(logtidy::scope::node))
//     LOGTIDY_WARN_ONCE("no peer-to-peer access between the GPUs");
//
// A once form prints once for each distinct list of arguments. While a level is
// off, its arguments are not evaluated and no key is spent. LOGTIDY_LEVEL in
// the environment sets the level. This header needs C++17.

#ifndef LOGTIDY_LOG_H
#define LOGTIDY_LOG_H

#include <logtidy/once.h>
#ifndef LOGTIDY_ONCE_PER
#error "the minimal <logtidy/once.h> hides the full one, which log.h needs"
#endif

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#define LOGTIDY_DEBUG(...) LOGTIDY_DETAIL_LOG(debug, __VA_ARGS__)
#define LOGTIDY_INFO(...) LOGTIDY_DETAIL_LOG(info, __VA_ARGS__)
#define LOGTIDY_WARN(...) LOGTIDY_DETAIL_LOG(warn, __VA_ARGS__)
#define LOGTIDY_ERROR(...) LOGTIDY_DETAIL_LOG(err, __VA_ARGS__)

#define LOGTIDY_DEBUG_ONCE(...) LOGTIDY_DETAIL_LOG_ONCE(debug, __VA_ARGS__)
#define LOGTIDY_INFO_ONCE(...) LOGTIDY_DETAIL_LOG_ONCE(info, __VA_ARGS__)
#define LOGTIDY_WARN_ONCE(...) LOGTIDY_DETAIL_LOG_ONCE(warn, __VA_ARGS__)
#define LOGTIDY_ERROR_ONCE(...) LOGTIDY_DETAIL_LOG_ONCE(err, __VA_ARGS__)

#define LOGTIDY_DETAIL_WHERE                                                   \
  ::spdlog::source_loc(__FILE__, __LINE__, static_cast<const char *>(__func__))

#define LOGTIDY_DETAIL_LOG(severity, ...)                                      \
  (::logtidy::logger().should_log(::spdlog::level::severity)                   \
       ? ::logtidy::detail::log(LOGTIDY_DETAIL_WHERE,                          \
                                ::spdlog::level::severity, __VA_ARGS__)        \
       : void())

#define LOGTIDY_DETAIL_LOG_ONCE(severity, ...)                                 \
  (::logtidy::logger().should_log(::spdlog::level::severity)                   \
       ? ::logtidy::detail::log_once<::logtidy::detail::starts_with_literal(   \
             #__VA_ARGS__)>(                                                   \
             [](auto logtidy_kind) {                                           \
               static typename decltype(logtidy_kind)::type logtidy_here_v2;   \
               return &logtidy_here_v2;                                        \
             },                                                                \
             LOGTIDY_DETAIL_WHERE, ::spdlog::level::severity, __VA_ARGS__)     \
       : void())

// The including file may have a global `level` or `text` already.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

namespace logtidy {
namespace detail {

struct level_name {
  std::string_view name;
  spdlog::level::level_enum level;
};

/// A level's first name here is the one that is printed.
inline constexpr level_name level_names[] = {
    {"TRACE", spdlog::level::trace},       {"DEBUG", spdlog::level::debug},
    {"INFO", spdlog::level::info},         {"WARNING", spdlog::level::warn},
    {"WARN", spdlog::level::warn},         {"ERROR", spdlog::level::err},
    {"CRITICAL", spdlog::level::critical}, {"OFF", spdlog::level::off}};

/// spdlog's own level flag is in lower case.
class level_flag final : public spdlog::custom_flag_formatter {
public:
  void format(const spdlog::details::log_msg &message, const std::tm &,
              spdlog::memory_buf_t &out) override {
    for (const auto &[name, level] : level_names)
      if (level == message.level) {
        out.append(name.data(), name.data() + name.size());
        return;
      }
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<level_flag>();
  }
};

inline spdlog::level::level_enum level_from_environment() {
  const char *text = std::getenv("LOGTIDY_LEVEL");
  if (!text || !*text)
    return spdlog::level::info;
  std::string wanted = text;
  for (char &letter : wanted)
    letter =
        static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  for (const auto &[name, level] : level_names)
    if (name == wanted)
      return level;
  std::fprintf(stderr,
               "logtidy: ignoring LOGTIDY_LEVEL=%s: expected debug, info, "
               "warning, error or off\n",
               text);
  return spdlog::level::info;
}

/// Whether the first of these variables that is set names rank 0. In doubt a
/// process counts as first, since a line too many beats a line lost.
inline bool is_rank_zero(std::initializer_list<const char *> variables) {
  for (const char *variable : variables) {
    const char *text = std::getenv(variable);
    if (!text || !*text)
      continue;
    const std::string_view rank = text;
    if (rank.find_first_not_of("0123456789") == std::string_view::npos)
      return rank.find_first_not_of('0') == std::string_view::npos;
    // PyTorch's tools write -1 for "not distributed".
    if (rank != "-1")
      std::fprintf(stderr, "logtidy: ignoring %s=%s: expected a rank\n",
                   variable, text);
    break;
  }
  return true;
}

} // namespace detail

/// Formats `DEBUG 07-11 16:11:47 [file.cpp:46] text`; for sinks that you add.
inline std::unique_ptr<spdlog::formatter> make_formatter() {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<detail::level_flag>('*').set_pattern(
      "%* %m-%d %H:%M:%S [%s:%#] %v");
  return formatter;
}

namespace detail {

LOGTIDY_DETAIL_OUTLINED inline spdlog::logger *create_logger() {
  alignas(spdlog::logger) static unsigned char storage[sizeof(spdlog::logger)];
  const int saved_errno = errno;
  auto *created = new (storage) spdlog::logger(
      "logtidy", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  created->set_formatter(make_formatter());
  created->set_level(level_from_environment());
  errno = saved_errno;
  return created;
}

} // namespace detail

/// The logger behind the macros. It writes to standard error until you change
/// its sinks, and is never destroyed, so static destructors may log.
inline spdlog::logger &logger() {
  static spdlog::logger *const instance = detail::create_logger();
  return *instance;
}

enum class scope { node, job };

/// Whether this process is the first rank of its node or of the whole job. With
/// no launcher it is both. The environment is read on the first call.
inline bool is_first_rank(scope within) {
  // The innermost launcher comes first: srun may start mpirun or torchrun.
  if (within == scope::node) {
    static const bool first = detail::is_rank_zero(
        {"LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_RANK",
         "MV2_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "SLURM_LOCALID"});
    return first;
  }
  static const bool first = detail::is_rank_zero(
      {"RANK", "OMPI_COMM_WORLD_RANK", "MV2_COMM_WORLD_RANK", "PMI_RANK",
       "PMIX_RANK", "SLURM_PROCID"});
  return first;
}

namespace detail {

/// Whether the first of these arguments, as spelled, is only string literals.
/// Its type cannot tell: a buffer and `up ? "+" : "-"` are arrays too.
constexpr bool starts_with_literal(const char *spelling) {
  bool quoted = false;
  for (; *spelling && (quoted || *spelling != ','); ++spelling) {
    if (*spelling == '"')
      quoted = !quoted;
    else if (quoted && *spelling == '\\')
      ++spelling;
    else if (!quoted && *spelling != ' ')
      return false;
  }
  return true;
}

template <class T, class... Choices>
inline constexpr bool is_one_of = (std::is_same_v<T, Choices> || ...);

/// Whether equal keys imply equal text. That is unknown for any other class,
/// even one that looks like a string, since its formatter may print more.
template <class T>
inline constexpr bool is_key =
    std::is_arithmetic_v<T> || std::is_enum_v<T> ||
    is_one_of<T, char *, const char *, void *, const void *, std::nullptr_t,
              std::string, std::string_view, spdlog::string_view_t>;

#if __cplusplus > 201703L || defined(__cpp_consteval)
// The format is checked as the program compiles, so nothing may wrap it.
template <class... Args> using format_for = spdlog::format_string_t<Args...>;
#else
/// fmt forces its constructor inline, which is an error in a function that has
/// a `target` of its own. So the user's function calls this one instead.
template <class Format> struct wrapped_format : Format {
  template <class Text> wrapped_format(const Text &text) : Format(text) {}
};
template <class... Args>
using format_for = wrapped_format<spdlog::format_string_t<Args...>>;
#endif

// std::format_string and fmt 10 or later have get(); the others convert.
template <class Format>
auto text_of(const Format &format, int) -> decltype(format.get()) {
  return format.get();
}
template <class Format>
spdlog::string_view_t text_of(const Format &format, long) {
  return format;
}

template <class... Args>
void log(const spdlog::source_loc &where, spdlog::level::level_enum level,
         format_for<Args...> format, Args &&...args) {
  using spdlog_format = spdlog::format_string_t<Args...>;
  const spdlog_format &unwrapped = format;
  // spdlog 1.10 forwards to std::make_format_args, which refuses a temporary.
  if constexpr (std::is_same_v<spdlog_format, std::string_view>)
    logger().log(where, level, unwrapped, args...);
  else
    logger().log(where, level, unwrapped, std::forward<Args>(args)...);
}

template <class Site> struct kind {
  using type = Site;
};

/// `site_of` gives the call's own site, of the kind that it is asked for: a
/// constant message needs no room for keys.
///
/// Inlining cannot be forced on a caller that has a `target` attribute. With a
/// type for each site, this has one caller, and is inlined wherever it can be.
template <bool LiteralFormat, class SiteOf, class... Args>
static inline void log_once(SiteOf site_of, const spdlog::source_loc &where,
                            spdlog::level::level_enum level,
                            format_for<Args...> format, Args &&...args) {
  using keyed = kind<logtidy_keyed_site>;
  const char *const file = where.filename;
  bool is_new = true;
  if constexpr (!(is_key<std::decay_t<Args>> && ...)) {
    // If formatting fails here, it fails below too, and spdlog reports it.
    SPDLOG_TRY {
      const std::string text = spdlog::fmt_lib::vformat(
          text_of(format, 0), spdlog::fmt_lib::make_format_args(args...));
      is_new = claim_key<SiteOf>(site_of(keyed()), {text}, file, where.line);
    }
    SPDLOG_CATCH_STD
  } else if constexpr (!LiteralFormat) {
    is_new = claim_key<SiteOf>(site_of(keyed()), {text_of(format, 0), args...},
                               file, where.line);
  } else if constexpr (sizeof...(Args) > 0) {
    is_new = claim_key<SiteOf>(site_of(keyed()), {args...}, file, where.line);
  } else {
    is_new = logtidy_claim(site_of(kind<logtidy_site>()), file, where.line);
  }
  if (is_new)
    // NOLINTNEXTLINE(bugprone-use-after-move): formatting moves nothing.
    detail::log<Args...>(where, level, format, std::forward<Args>(args)...);
}

} // namespace detail
} // namespace logtidy

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif // LOGTIDY_LOG_H
