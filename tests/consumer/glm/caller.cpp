// Shares some of taakit's inline functions with callee.cpp, so that the linker takes a few from each.
#include <taakit/jitter.hpp>

float secondJitterX();

int main() { return taakit::jitterOffset({}, 1).x == -0.25F && secondJitterX() == -0.25F ? 0 : 1; }
