- Name: TensorRT-LLM
  Defines: TLLM_LOG
  Calls:
  - Macros: ['TLLM_LOG_{TRACE,DEBUG,INFO,WARNING,ERROR}']
    Style: printf
    MessageArgument: 0
    LevelTest: "tensorrt_llm::common::Logger::getLogger()->isEnabled(\
                tensorrt_llm::common::Logger::$LEVEL)"
  - {Macros: [TLLM_LOG], Style: printf, LevelArgument: 0, MessageArgument: 1,
     LevelTest: 'tensorrt_llm::common::Logger::getLogger()->isEnabled($0)'}
  - {Macros: [TLLM_LOG_EXCEPTION], Style: plain, MessageArgument: 0,
     LevelArgument: 1, DefaultLevel: error}
