// NOLINTBEGIN(readability-identifier-naming): these are the sanitizers' names.

// The driver is not instrumented, so it would read a freed object unnoticed. Overwriting the object makes it crash.
extern "C" const char* __asan_default_options() { return "max_free_fill_size=4096"; }

// Drivers and the validation layer keep memory until exit.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libvulkan_\nleak:libVkLayer_\nleak:libLLVM\nleak:libnvidia\n";
}

// They also synchronise their own threads in ways that cannot be seen.
extern "C" const char* __tsan_default_options() { return "ignore_noninstrumented_modules=1"; }

// NOLINTEND(readability-identifier-naming)
