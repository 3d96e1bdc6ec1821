# `C10_LOG_FIRST_N` and its kin limit only where they expand to glog's.
- Name: c10
  Header: c10/util/
  Calls:
  - {Macros: [TORCH_WARN], Style: plain, MessageArgument: 0,
     Once: TORCH_WARN_ONCE, OnceTraits: [exact, lambda]}
  - {Macros: [TORCH_WARN_ONCE], Style: plain, MessageArgument: 0, Limit: once}
  - {Macros: [LOG], Style: stream, LevelArgument: 0, Debug: VLOG(1)}
  - {Macros: [LOG_IF], Style: stream, LevelArgument: 0, ConditionArgument: 1,
     Unconditional: LOG($0), Debug: 'VLOG_IF(1, $1)'}
  - {Macros: [VLOG], Style: stream, Level: debug,
     LevelTest: FLAGS_caffe2_log_level <= -$(0)}
  - {Macros: [VLOG_IF], Style: stream, Level: debug, ConditionArgument: 1,
     Unconditional: VLOG($0), LevelTest: FLAGS_caffe2_log_level <= -$(0)}
  - {Macros: [DLOG], Style: stream, Level: debug}
  - {Macros: ['C10_LOG_{FIRST_N,EVERY_N,EVERY_MS}'], Style: stream,
     LevelArgument: 0}
