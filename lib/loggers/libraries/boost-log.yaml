- Name: Boost.Log
  Header: boost/log/
  Calls:
  - {Macros: [BOOST_LOG_TRIVIAL], Style: stream, LevelArgument: 0,
     MaxLevel: error, DebugLevel: debug}
  - {Macros: ['BOOST_LOG{,_STREAM}'], Style: stream, Level: info,
     LoggerArgument: 0}
  - {Macros: ['BOOST_LOG{,_STREAM}_SEV'], Style: stream, LoggerArgument: 0,
     LevelArgument: 1, MaxLevel: error}
  - {Macros: ['BOOST_LOG{,_STREAM}_CHANNEL'], Style: stream, Level: info,
     LoggerArgument: 0, TagArguments: [1]}
  - {Macros: ['BOOST_LOG{,_STREAM}_CHANNEL_SEV'], Style: stream,
     LoggerArgument: 0, TagArguments: [1], LevelArgument: 2, MaxLevel: error}
