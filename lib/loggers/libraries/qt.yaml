- Name: Qt
  Header: qlogging
  Calls:
  - {Macros: ['q{Debug,Info,Warning,Critical,Fatal}'], Style: printf,
     MessageArgument: 0, AddsSpaces: true}
  - {Macros: ['qC{Debug,Info,Warning,Critical}'], Style: printf,
     LoggerArgument: 0, MessageArgument: 1, AddsSpaces: true,
     LevelTest: $(0)().isDebugEnabled()}
