# Runs SCRIPT, which compiles shaders/ into WORK, and fails unless that gives the committed headers of LANGUAGES.
set(OUTPUT ${WORK})
include(${SOURCE}/cmake/${SCRIPT}.cmake)
foreach(language IN LISTS LANGUAGES)
    execute_process(RESULT_VARIABLE differs COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol
        ${WORK}/${language}.hpp ${SOURCE}/include/taakit/generated/${language}.hpp)
    if(differs)
        message(FATAL_ERROR "include/taakit/generated/${language}.hpp is stale: run ./dev shaders")
    endif()
endforeach()
