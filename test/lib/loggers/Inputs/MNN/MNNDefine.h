// The shape of MNN's log macros on iOS, where each is two bare statements.
#pragma once
#include <mock.h>

#define MNN_PRINT(...) mock::write(mock::Info, __VA_ARGS__); printf(__VA_ARGS__)
#define MNN_ERROR(...) mock::write(mock::Error, __VA_ARGS__); printf(__VA_ARGS__)
