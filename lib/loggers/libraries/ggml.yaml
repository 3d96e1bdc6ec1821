- Name: ggml
  Defines: GGML_LOG_WARN
  Calls:
  - {Macros: ['GGML_LOG_{DEBUG,INFO,WARN,ERROR,CONT}'], Style: printf,
     MessageArgument: 0, EndsLine: false}
  - {Macros: [GGML_LOG], Style: printf, Level: none, MessageArgument: 0,
     EndsLine: false}

- Name: llama.cpp
  Defines: LLAMA_LOG_WARN
  Calls:
  - {Macros: ['LLAMA_LOG_{DEBUG,INFO,WARN,ERROR,CONT}'], Style: printf,
     MessageArgument: 0, EndsLine: false}
  - {Macros: [LLAMA_LOG], Style: printf, Level: none, MessageArgument: 0,
     EndsLine: false}

- Name: whisper.cpp
  Defines: WHISPER_LOG_WARN
  Calls:
  - {Macros: ['WHISPER_LOG_{DEBUG,INFO,WARN,ERROR}'], Style: printf,
     MessageArgument: 0, EndsLine: false}

- Name: llama.cpp common
  Defines: LOG_TMPL
  Calls:
  - {Macros: [LOG, LOGV], IsLog: false}
  - {Macros: ['LOG_{INF,WRN,ERR,CNT}'], Style: printf, MessageArgument: 0,
     EndsLine: false}
  - {Macros: [LOG_DBG], Style: printf, MessageArgument: 0, EndsLine: false,
     LevelTest: LOG_DEFAULT_DEBUG <= common_log_get_verbosity_thold(),
     OlderLevelTest: LOG_DEFAULT_DEBUG <= common_log_verbosity_thold}
  - {Macros: [LOG_TRC], Style: printf, MessageArgument: 0, EndsLine: false,
     LevelTest: LOG_LEVEL_TRACE <= common_log_get_verbosity_thold()}
  - {Macros: [LOG_DBGV, LOG_TRCV], Style: printf, Level: debug,
     MessageArgument: 1, EndsLine: false,
     LevelTest: $(0) <= common_log_get_verbosity_thold(),
     OlderLevelTest: $(0) <= common_log_verbosity_thold}
  - {Macros: [LOG_INFV, LOG_CNTV], Style: printf, Level: info, MessageArgument: 1,
     EndsLine: false}
  - {Macros: [LOG_WRNV], Style: printf, Level: warning, MessageArgument: 1,
     EndsLine: false}
  - {Macros: [LOG_ERRV], Style: printf, Level: error, MessageArgument: 1,
     EndsLine: false}
