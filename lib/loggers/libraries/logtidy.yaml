- Name: logtidy
  Header: logtidy/log.h
  Calls:
  - {Macros: ['LOGTIDY_{DEBUG,INFO,WARN,ERROR}'], Style: braces,
     Once: $name_ONCE, OnceIsKeyed: true, Debug: LOGTIDY_DEBUG}
  - {Macros: ['LOGTIDY_{DEBUG,INFO,WARN,ERROR}_ONCE'], Style: braces,
     Limit: keyed}
