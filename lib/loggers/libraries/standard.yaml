- Name: stdio
  Calls:
    - {Functions: [printf, vprintf, __printf_chk], Style: printf,
       Level: none, Output: stdout, EndsLine: false}
    - {Functions: [fprintf, vfprintf, __fprintf_chk], Style: printf,
       Level: none, FileArgument: 0, EndsLine: false}
    - {Functions: [puts], Style: plain, Level: none, Output: stdout}
    - {Functions: [fputs], Style: plain,
       Level: none, FileArgument: 1, EndsLine: false}
    - {Functions: [perror], Style: plain,
       Level: error, Output: stderr, PrintsErrno: true}

- Name: iostream
  Calls:
    - {Streams: [std::cerr, std::clog, std::wcerr, std::wclog],
       Level: none, Output: stderr, EndsLine: false}
    - {Streams: [std::cout, std::wcout],
       Level: none, Output: stdout, EndsLine: false}

- Name: fmt
  Calls:
    - {Functions: [fmt::print, std::print], Style: braces,
       Level: none, Output: stdout, FileArgument: 0, EndsLine: false}
    - {Functions: [fmt::println, std::println], Style: braces,
       Level: none, Output: stdout, FileArgument: 0}

- Name: syslog
  Calls:
    - {Functions: [syslog, vsyslog, __syslog_chk], Style: printf,
       LevelArgument: 0, LevelTest: '(setlogmask(0) & LOG_MASK(LOG_DEBUG)) != 0'}
