void choose(int), report(int);
void run(int width, int layers) {
  for (int i = 0; i < layers; ++i)
    choose(width);
  report(width);
}
