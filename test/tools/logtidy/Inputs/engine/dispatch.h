#pragma once

bool canUseFastGemm(int alignment);
void runGemm(bool fast, float *data);
