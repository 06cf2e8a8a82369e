# Compiles shaders/ into WORK, and fails unless that gives the committed headers.
set(OUTPUT ${WORK})
include(${SOURCE}/cmake/GenerateShaders.cmake)
foreach(header spirv.hpp msl.hpp)
    execute_process(RESULT_VARIABLE differs COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol
        ${WORK}/${header} ${SOURCE}/include/taakit/generated/${header})
    if(differs)
        message(FATAL_ERROR "include/taakit/generated/${header} is stale: run ./dev shaders")
    endif()
endforeach()
