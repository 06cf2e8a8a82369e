# Builds and runs examples/fetchcontent in an empty folder outside the checkout, getting taakit by the given WAY.
# With REPLAY, the path of taakit-replay, it also builds examples/capture, and replays what that writes. With DOWNLOAD
# as well, OpenEXR and nlohmann/json count as not installed.
cmake_minimum_required(VERSION 3.22)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "working in ${scratch}, which is kept on failure")

# A repository of the working tree, so that uncommitted changes are tested too.
set(origin "${scratch}/taakit source")
foreach(entry CMakeLists.txt LICENSE cmake include shaders src)
    file(COPY ${SOURCE}/${entry} DESTINATION ${origin})
endforeach()
file(COPY ${SOURCE}/examples/minimal ${SOURCE}/examples/capture DESTINATION ${origin}/examples)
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

if(REPLAY)
    set(components "COMPONENTS capture")
    file(READ ${scratch}/app/CMakeLists.txt text)
    # As strict as engines come, which taakit::capture and OpenEXR have to shrug off.
    string(REPLACE "include(FetchContent)" "add_compile_options(-Wall -Werror -ffast-math
        $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
        include(FetchContent)\nset(TAAKIT_BUILD_CAPTURE ON)" text "${text}")
    file(WRITE ${scratch}/app/CMakeLists.txt "${text}" [[
add_executable(write-capture ${taakit_SOURCE_DIR}/examples/capture/main.cpp)
target_link_libraries(write-capture PRIVATE taakit::capture Vulkan::Vulkan)
if(CMAKE_BUILD_TYPE OR CMAKE_DEBUG_POSTFIX OR BUILD_SHARED_LIBS)
    message(FATAL_ERROR "taakit::capture changed the engine's settings")
endif()
]])
endif()
if(DOWNLOAD)
    # Its makers' source package of the pinned version stands in for the clone, and installed headers for the JSON's.
    file(STRINGS ${SOURCE}/src/capture/dependencies.cmake pin REGEX "GIT_TAG v3\\.3\\.")
    string(REGEX MATCH "3\\.3\\.[0-9]+" version "${pin}")
    run(python3 -m pip download --quiet --disable-pip-version-check --no-deps --no-binary openexr openexr==${version})
    file(ARCHIVE_EXTRACT INPUT ${scratch}/openexr-${version}.tar.gz DESTINATION ${scratch})
    find_path(json_headers nlohmann/json.hpp HINTS /usr/include REQUIRED)
    file(COPY ${json_headers}/nlohmann DESTINATION ${scratch}/json-download/include)
    set(options -DCMAKE_DISABLE_FIND_PACKAGE_OpenEXR=ON -DFETCHCONTENT_SOURCE_DIR_OPENEXR=${scratch}/openexr-${version}
        -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON -DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON=${scratch}/json-download)
endif()

if(WAY STREQUAL "FetchContent")
    list(APPEND options "-DTAAKIT_GIT_URL=file://${origin}")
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
    file(REMOVE_RECURSE ${scratch}/installed ${scratch}/library ${origin}/include ${origin}/shaders ${origin}/src)
    run(${git} commit --quiet --all --message "leave only the package")
    get_taakit_with("find_package(taakit 0.1 REQUIRED ${components})\nset(taakit_SOURCE_DIR \"${origin}\")")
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
if(REPLAY)
    run(${scratch}/build/write-capture report)
    execute_process(COMMAND ${REPLAY} ${scratch}/report ${scratch}/replayed OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
    if(NOT said MATCHES "own output (exactly|to (5[5-9]|[6-9][0-9]|1[0-9][0-9])\\.)")
        message(FATAL_ERROR "the capture does not replay to the example's output: ${said}")
    endif()
endif()
file(READ ${scratch}/build/shader-dir.txt shader_dir)
run(${SLANGC} -I ${shader_dir} ${CMAKE_CURRENT_LIST_DIR}/own_pass.slang -target spirv -O0 -o own_pass.spv)

execute_process(COMMAND ${git} status --porcelain OUTPUT_VARIABLE changes)
if(changes)
    message(FATAL_ERROR "the build changed taakit's source tree:\n${changes}")
endif()
file(REMOVE_RECURSE ${scratch})
