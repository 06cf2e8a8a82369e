# The scorer and the scenes by themselves, and taakit-yardstick as a user runs it.
add_library(taakit_test_yardstick INTERFACE)
target_link_libraries(taakit_test_yardstick INTERFACE taakit_test_replay)
target_compile_definitions(taakit_test_yardstick INTERFACE TAAKIT_YARDSTICK="$<TARGET_FILE:taakit-yardstick>")
target_compile_options(taakit_test_yardstick INTERFACE -O0) # The work is done elsewhere, so this only saves build time.
add_dependencies(taakit_test_yardstick taakit-yardstick)

taakit_add_test(yardstick SOURCES program.cpp scenes.cpp score.cpp LIBRARIES taakit_test_yardstick taakit_yardstick)
taakit_add_test(yardstick-resolve GPU SOURCES resolve.cpp LIBRARIES taakit_test_yardstick)
