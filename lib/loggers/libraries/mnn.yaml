- Name: MNN
  Defines: MNN_PRINT
  Calls:
  - {Macros: [MNN_PRINT], Style: printf, Level: none, Output: stdout,
     MessageArgument: 0, EndsLine: false}
  - {Macros: [MNN_ERROR], Style: printf, MessageArgument: 0, EndsLine: false}
