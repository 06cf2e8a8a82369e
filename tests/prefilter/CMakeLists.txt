taakit_add_test(prefilter SOURCES chains.cpp)
