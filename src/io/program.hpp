#pragma once

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <new>

#include "io/file.hpp"

namespace taakit::io {

/// Returns what `body` does, or else prints `prefix` and the reason and returns `failure`: after an exception, or if
/// anything that was printed did not arrive. Call it once, from `main`.
template <int failure>
int runProgram(const char* prefix, const std::function<int()>& body) {
    static const char* const lead = prefix;
    // Memory can also run out where nothing may catch it: in a destructor, or on a driver's thread.
    static const std::terminate_handler fallback = std::set_terminate([] {
        try {
            if (std::current_exception()) throw;
        } catch (const std::bad_alloc&) {
            std::fprintf(stderr, "%s: %s\n", lead, outOfMemory);
            std::_Exit(failure);
        } catch (...) {
            fallback();
        }
        fallback();
    });

    int status = failure;
    try {
        status = body();
    } catch (const std::bad_alloc&) {
        std::fprintf(stderr, "%s: %s\n", prefix, outOfMemory);
    } catch (const std::exception& error) {
        if (std::ferror(stdout) == 0) std::fprintf(stderr, "%s: %s\n", prefix, error.what());
    }
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::fprintf(stderr, "%s: standard output: cannot write: it is full or closed\n", prefix);
    return failure;
}

}  // namespace taakit::io
