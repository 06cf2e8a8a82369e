# Builds the fuzzer NAME with the SOURCES of src/capture, and runs it from its seeds. A failing input stays in WORK.
cmake_minimum_required(VERSION 3.22)

set(here ${CMAKE_CURRENT_LIST_DIR})
separate_arguments(SOURCES)
list(TRANSFORM SOURCES PREPEND ${here}/../../src/capture/)
list(REMOVE_ITEM FOLDERS /usr/include)
list(TRANSFORM FOLDERS PREPEND -I)
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK}/corpus)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${WORK}
    COMMAND ${CLANG} -std=c++20 -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
        -D_GLIBCXX_ASSERTIONS ${FOLDERS} ${here}/${NAME}.cpp ${SOURCES} -o fuzzer)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${WORK}
    COMMAND ./fuzzer corpus ${here}/seeds/${NAME} -seed=1 -runs=50000 -max_len=2048 -timeout=20 -verbosity=0
        -print_funcs=0 -print_final_stats=1)
