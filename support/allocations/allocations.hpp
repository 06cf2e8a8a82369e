// For the tests and benchmarks. Linking taakit_allocations replaces the program's `operator new` by one that counts.
#pragma once

#include <cstddef>
#include <functional>

/// The calls of `operator new` that `work` makes on this thread.
std::size_t allocationsOf(const std::function<void()>& work);
