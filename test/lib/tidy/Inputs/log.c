int puts(const char *);
void choose(int width) {
  if (width > 64)
    puts("wide tiles are unsupported");
}
void report(int width) {
  if (width > 64)
    puts("wide tiles are unsupported");
}
