// Loads, uses and unloads the library that its argument names, twice.

#include <dlfcn.h>
#include <logtidy/once.h>
#include <stdio.h>

int main(int, char **Argv) {
  for (int Round = 0; Round < 2; ++Round) {
    void *Library = dlopen(Argv[1], RTLD_NOW);
    if (!Library)
      return 1;
    auto *Work = reinterpret_cast<void (*)(const char *)>(dlsym(Library, "work"));
    Work("a"), Work("a"), Work("a");
    logtidy_once_rearm();
    Work("a");
    dlclose(Library);
    if (dlopen(Argv[1], RTLD_NOW | RTLD_NOLOAD))
      return 2;
    fputs("unloaded\n", stderr);
    logtidy_once_rearm();
    for (int Pass = 0; Pass < 2; ++Pass)
#line 200
      LOGTIDY_ONCE(fputs("program\n", stderr));
  }
}
