Checks: '-*,logtidy-*'
CheckOptions:
  logtidy.Version: 1
  logtidy.EntryPoints: 'report;-backward'
  logtidy.ExcludePaths: 'third_party;*.pb.cc'
  logtidy.ReportDebug: false
  logtidy.FallbackWording: 'ausgeschalt*'
  logtidy.Index: ''
  logtidy-startup-noise.KeepMessages: 'seed;commit'
  logtidy.Loggers: |
    - Name: telemetry
      Header: telemetry/
      Calls:
        - {Functions: [shout], Level: warning, Style: printf, FileArgument: 0,
           Output: stderr, EndsLine: false, PrintsErrno: true}
        - {Macros: [TELL_IF], LevelArgument: 0, ConditionArgument: 1,
           Unconditional: 'TELL($0)', Once: 'TELL_FIRST($0)', OnceIsKeyed: false,
           Debug: TELL_DEBUG, LevelTest: 'IS_ON($level)', LoggerKey: $logger.name()}
        - {Streams: [telemetry::out], Limit: rate}
