// A keyed guard lets through what the old one held back, a null string too.
// RUN: %tidy --checks=-*,logtidy-once-misuse %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: check}}'
#include <iostream>
static void renamed(const char *option, const char *replacement) {
  static bool warned = false;
  if (!warned) {
    warned = true;
    std::cerr << "option " << option << " is deprecated, use " << replacement << '\n';
  }
  // CHECK: note: check the fix first: a caller may pass null for 'replacement'
}
static void removed(const char *option) {
  static bool warned = false;
  if (!warned) {
    warned = true;
    std::cerr << "the option " << option << " is no longer read\n";
  }
  // CHECK: warning:
}
static void ignored(const char *what) {
  static bool warned = false;
  if (!warned) {
    warned = true;
    std::cerr << "the feature " << what << " is ignored\n";
  }
  // CHECK: note: check the fix first: a caller may pass null for 'what'
}
static void copied(const char *what) {
  static bool warned = false;
  if (!warned) {
    warned = true;
    std::cerr << "the setting " << what << " is dropped for " << std::string(what) << '\n';
  }
  // CHECK: note: check the fix first: the key reads 'std::string(what)' on every pass
}
struct Layer {
  const char *name;
  void check() const {
    static bool warned = false;
    if (!warned) {
      warned = true;
      std::cerr << "layer " << name << " is unaligned\n";
    }
    // CHECK: note: check the fix first: 'name' may be null on a pass that the old guard kept quiet
  }
};
struct Node { const char *label; } node;
int main() {
  ignored("sparse tensors");
  ignored("control flow");
  copied("seed");
  copied("rate");
  ignored(node.label);
  removed(std::string("--mlock").c_str());
  renamed("--fast", "--opt");
  renamed("--legacy", nullptr);
  removed("--slow");
  removed("--old");
}

// Another file may pass null, and so may the environment. `%s` gets by with that.
void exported(const char *text) {
  static bool warned = false;
  if (!warned) { warned = true; std::cerr << "deprecated: " << text << '\n'; }
  // CHECK: note: check the fix first: 'text' may be null on a pass that the old guard kept quiet
}
void formatted(const char *text) {
  static bool warned = false;
  if (!warned) { warned = true; fprintf(stderr, "deprecated: %s\n", text); }
  // CHECK: warning:
}
static void unread(const char *name) {
  const char *value = getenv(name);
  static bool warned = false;
  if (!warned) { warned = true; std::cerr << "ignoring " << name << '=' << value << '\n'; }
  // CHECK: note: check the fix first: 'value' may be null on a pass that the old guard kept quiet
}
void settings() { unread("OLD_SEED"); unread("OLD_RATE"); }
static void hooked(const char *text) {
  static bool warned = false;
  if (!warned) { warned = true; std::cerr << "deprecated: " << text << '\n'; }
  // CHECK: note: check the fix first: 'text' may be null on a pass that the old guard kept quiet
}
void (*install())(const char *) { hooked("seed"); hooked("rate"); return hooked; }
void viewed(std::string_view text) {
  static bool warned = false;
  if (!warned) { warned = true; std::cerr << "deprecated: " << text.data() << '\n'; }
  // CHECK: note: check the fix first: 'text.data()' is null for an empty view
}
void owned(const std::string &text) {
  static bool warned = false;
  if (!warned) { warned = true; std::cerr << "deprecated: " << text.data() << '\n'; }
  // CHECK: warning:
}
