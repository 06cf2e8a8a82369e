taakit_add_test(unit SOURCES history.cpp jitter.cpp planner.cpp projection.cpp rate_map.cpp resolver.cpp settling.cpp
    view.cpp LIBRARIES taakit_allocations taakit_null_backend SANITIZE address,undefined)
target_compile_options(test-unit PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # Builds in half the time.
