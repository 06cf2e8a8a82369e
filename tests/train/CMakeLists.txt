taakit_add_test(weights SOURCES optimizer.cpp sequences.cpp weights.cpp LIBRARIES taakit_training)
taakit_add_test(training GPU ONE_PROCESS SOURCES training.cpp LIBRARIES taakit_training)
foreach(name weights training)
    target_compile_definitions(test-${name} PRIVATE WEIGHTS_DIR="${TAAKIT_SHADER_DIR}/taakit/weights"
        WORK_DIR="${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
add_test(NAME "training: a short run" COMMAND test-training [slow] CONFIGURATIONS slow)
