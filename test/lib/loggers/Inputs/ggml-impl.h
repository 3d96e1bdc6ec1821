// The shape of the log macros of ggml and of llama.cpp's core.
#pragma once
#include <mock.h>

#define GGML_LOG_DEBUG(...) mock::write(mock::Debug, __VA_ARGS__)
#define GGML_LOG_WARN(...) mock::write(mock::Warning, __VA_ARGS__)
#define GGML_LOG_CONT(...) mock::write(mock::Warning, __VA_ARGS__)
#define GGML_PRINT_DEBUG(...)
#define GGML_ABORT(...) (mock::write(mock::Fatal, __VA_ARGS__), abort())
#define LLAMA_LOG_WARN(...) mock::write(mock::Warning, __VA_ARGS__)
