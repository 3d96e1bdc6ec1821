// Prints the PTX that NVRTC makes of a header, given its name and the options.

#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, const char **argv) {
  char source[256], *text;
  nvrtcProgram program;
  size_t size = 0;
  snprintf(source, sizeof source, "#include <%s>\n", argv[1]);
  nvrtcCreateProgram(&program, source, "main.cu", 0, NULL, NULL);
  const nvrtcResult result = nvrtcCompileProgram(program, argc - 2, argv + 2);

  // A warning is a failure too.
  nvrtcGetProgramLogSize(program, &size);
  if (result != NVRTC_SUCCESS || size > 1) {
    nvrtcGetProgramLog(program, text = malloc(size));
    fputs(text, stderr);
    return 1;
  }
  nvrtcGetPTXSize(program, &size);
  nvrtcGetPTX(program, text = malloc(size));
  fputs(text, stdout);
  return 0;
}
