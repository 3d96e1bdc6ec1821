// The project's printf is a macro over a function with a longer name, defined elsewhere.
// Its warning twin is recognised as a log; this one must be too.
// Nothing in the report tells the user that it was passed over.
// RUN: %outcomes -std=c++17
extern "C" void p2EmitPrintfVarArgs(const char *format, ...);
extern "C" void p2EmitWarningVarArgs(const char *format, ...);
#define p2Printf(...) p2EmitPrintfVarArgs(__VA_ARGS__)
#define p2Warning(...) p2EmitWarningVarArgs(__VA_ARGS__)

struct World {
  bool hasSimd, hasThreads;
  void integrate();
};

static void stepOnce(World &world) {
  if (!world.hasSimd)
    p2Printf("Warning: the SIMD solver is unavailable, falling back to scalar\n"); // high [uniform-passes]
  if (!world.hasThreads)
    p2Warning("threads are unavailable, falling back to one island\n"); // high [uniform-passes]
  world.integrate();
}

void simulate(World &world, int steps) {
  for (int i = 0; i < steps; ++i)
    stepOnce(world);
}
