# Builds and runs examples/fetchcontent in an empty folder outside the checkout, getting taakit by the given WAY.
cmake_minimum_required(VERSION 3.22)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "working in ${scratch}, which is kept on failure")

# A repository of the working tree, so that uncommitted changes are tested too.
set(origin "${scratch}/taakit source")
foreach(entry CMakeLists.txt LICENSE cmake include shaders)
    file(COPY ${SOURCE}/${entry} DESTINATION ${origin})
endforeach()
file(COPY ${SOURCE}/examples/minimal DESTINATION ${origin}/examples)
set(git git -C ${origin} -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
run(${git} init --quiet --initial-branch=main)
run(${git} add --all)
run(${git} commit --quiet --message taakit)

file(COPY ${SOURCE}/examples/fetchcontent/ DESTINATION ${scratch}/app)
set(configure ${CMAKE_COMMAND} -G ${GENERATOR} --log-level=WARNING --no-warn-unused-cli)
set(glm_options -Dglm_DIR=${glm_DIR})

# Puts `text` in the place of the example's FetchContent lines.
function(get_taakit_with text)
    file(READ ${scratch}/app/CMakeLists.txt before)
    string(REGEX REPLACE "include\\(FetchContent\\).*FetchContent_MakeAvailable\\(taakit\\)" "${text}" after "${before}")
    if(after STREQUAL before)
        message(FATAL_ERROR "the example has no FetchContent lines to replace")
    endif()
    file(WRITE ${scratch}/app/CMakeLists.txt "${after}")
endfunction()

if(WAY STREQUAL "FetchContent")
    set(options "-DTAAKIT_GIT_URL=file://${origin}")
elseif(WAY STREQUAL "add_subdirectory")
    get_taakit_with("add_subdirectory(\"${origin}\" taakit)")
    # This one has no GLM either. A copy of the installed headers stands in for the download.
    find_path(glm_headers glm/glm.hpp HINTS ${glm_DIR}/../../../include ${glm_DIR}/../../include /usr/include REQUIRED)
    file(COPY ${glm_headers}/glm DESTINATION ${scratch}/glm-download)
    set(glm_options -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DFETCHCONTENT_SOURCE_DIR_GLM=${scratch}/glm-download)
else()
    run(${configure} -S ${origin} -B library -DTAAKIT_BUILD_EXAMPLES=OFF ${glm_options})
    run(${CMAKE_COMMAND} --install library --prefix ${scratch}/installed OUTPUT_QUIET)
    run(${CMAKE_CPACK_COMMAND} --config library/CPackConfig.cmake -G TGZ -B packages)
    file(GLOB archive ${scratch}/packages/taakit-*.tar.gz)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${scratch}/unpacked)
    file(GLOB prefix ${scratch}/unpacked/*)
    # The two hold the same files, so one build serves both, and nothing else is left for it to lean on.
    run(diff -r installed ${prefix})
    file(REMOVE_RECURSE ${scratch}/installed ${scratch}/library ${origin}/include ${origin}/shaders)
    run(${git} commit --quiet --all --message "leave only the package")
    get_taakit_with("find_package(taakit 0.1 REQUIRED)\nset(taakit_SOURCE_DIR \"${origin}\")")
    file(GLOB_RECURSE metal_sources ${prefix}/*/taakitVertex.metal)
    if(NOT metal_sources)
        message(FATAL_ERROR "the package lacks the sources of a Metal library")
    endif()
    set(options -DCMAKE_PREFIX_PATH=${prefix})
endif()

# A pass of the engine's own imports the Slang module from wherever this way has put it.
file(APPEND ${scratch}/app/CMakeLists.txt [[
file(WRITE ${PROJECT_BINARY_DIR}/shader-dir.txt ${TAAKIT_SHADER_DIR})
]])

run(${configure} -S app -B build ${options} ${glm_options})
run(${CMAKE_COMMAND} --build build)
run(${scratch}/build/resolve-frames)
file(READ ${scratch}/build/shader-dir.txt shader_dir)
run(${SLANGC} -I ${shader_dir} ${CMAKE_CURRENT_LIST_DIR}/own_pass.slang -target spirv -O0 -o own_pass.spv)

execute_process(COMMAND ${git} status --porcelain OUTPUT_VARIABLE changes)
if(changes)
    message(FATAL_ERROR "the build changed taakit's source tree:\n${changes}")
endif()
file(REMOVE_RECURSE ${scratch})
