# Has Chromium, without a window, make a pipeline of every module, with no feature and with all of them.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/unpack.cmake)
unpack_modules(wgsl)
set(page "<!doctype html>\n")
foreach(module IN LISTS modules)
    file(READ ${WORK}/${module}.wgsl text)
    string(APPEND page "<script type=wgsl id=${module}>${text}</script>\n")
endforeach()
file(WRITE ${WORK}/page.html "${page}<script src=pipelines.js></script>\n")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/pipelines.js DESTINATION ${WORK})

# Its sandbox does not start under root, and the page is our own.
execute_process(TIMEOUT 500 OUTPUT_QUIET ERROR_VARIABLE said
    COMMAND chromium --headless --no-sandbox --no-first-run --disable-background-networking --disable-component-update
        --user-data-dir=${WORK}/profile --enable-unsafe-webgpu --use-webgpu-adapter=swiftshader --enable-logging=stderr
        file://${WORK}/page.html)
list(LENGTH modules count)
if(NOT said MATCHES "${count} modules, 0 complaints")
    message(FATAL_ERROR "${said}")
endif()
message(STATUS "${CMAKE_MATCH_0}")
