// An error macro's text is a message even if it stops short of a newline, and "could not"
// does not excuse a layer that skips the work and carries on.
// RUN: %outcomes -std=c++17
#include <cstdio>
#include <map>
#include <vector>

#define APP_LOGE(format, ...) std::fprintf(stderr, "E %s: " format, __func__, ##__VA_ARGS__)

struct Ranker {
  int groups = 0;
  std::map<int, std::vector<float>> weights, biases;
  float forward() {
    float sum = 0;
    for (int group = 0; group < groups; ++group) {
      if (weights.find(group) == weights.end()) {
        APP_LOGE("there are no weights for "); // high [uniform-passes]
        continue;
      }
      if (biases.find(group) == biases.end()) {
        APP_LOGE("could not look up a bias\n"); // high [uniform-passes]
        continue;
      }
      sum += weights.at(group).front() + biases.at(group).front();
    }
    return sum;
  }
};
