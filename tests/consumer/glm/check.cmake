# What an engine with an unfit GLM is told.
#   cmake -DCOMPILER=c++ -DROOT=taakit "-DGLM=folder;..." -DWORK=folder -P check.cmake
cmake_minimum_required(VERSION 3.22)
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
list(FILTER GLM EXCLUDE REGEX "^/usr/include$")
list(TRANSFORM GLM PREPEND -isystem)

# Sets `failed` and `said`.
function(compile)
    execute_process(COMMAND ${COMPILER} -std=c++20 -I${ROOT}/include ${GLM} ${ARGN} WORKING_DIRECTORY ${WORK}
        RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
    set(failed ${failed} PARENT_SCOPE)
    set(said "${said}" PARENT_SCOPE)
endfunction()

# Of a GLM that is too old, nothing may be parsed but its version.
file(WRITE ${WORK}/old/glm/detail/setup.hpp "#define GLM_VERSION 990\n")
foreach(header jitter projection history rate_map prefilter view doctor)
    compile(-Iold -fsyntax-only -x c++ ${ROOT}/include/taakit/${header}.hpp)
    string(REGEX MATCHALL "error:" errors "${said}")
    list(LENGTH errors count)
    if(NOT said MATCHES "taakit needs GLM 0.9.9.4 or later" OR count GREATER 2)
        message(SEND_ERROR "With an old GLM, ${header}.hpp gives:\n${said}")
    endif()
endforeach()

# Files that differ in GLM_FORCE_CTOR_INIT either agree, or do not link and are told why. Those that do not differ agree.
foreach(part caller callee)
    compile(-c ${CMAKE_CURRENT_LIST_DIR}/${part}.cpp -o ${part}-off.o)
    compile(-c ${CMAKE_CURRENT_LIST_DIR}/${part}.cpp -o ${part}-on.o -DGLM_FORCE_CTOR_INIT)
endforeach()
foreach(caller off on)
    foreach(callee off on)
        compile(caller-${caller}.o callee-${callee}.o -o program)
        if(NOT failed)
            execute_process(COMMAND ${WORK}/program RESULT_VARIABLE failed)
        elseif(NOT caller STREQUAL callee AND said MATCHES "GLM_FORCE_CTOR_INIT_in_every_file_or_in_none")
            continue()
        endif()
        if(failed)
            message(SEND_ERROR "With the setting ${caller} in one file and ${callee} in the other: ${failed}\n${said}")
        endif()
    endforeach()
endforeach()
