taakit_embed_msl(samples)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(shipped ${PROJECT_SOURCE_DIR}/include/taakit/generated/msl.hpp ${PROJECT_SOURCE_DIR}/cmake/ShippedMsl.cmake)
set(sources adapter.cpp platform.cpp twin.cpp ${conformance_suite})

# A precompiled library of taakit's shaders, built as the manual says, and one of another shader.
if(APPLE)
    set(link "xcrun -sdk macosx metal -std=metal3.1 -ffast-math -o")
else()
    set(link "cat >") # The emulator's libraries are their sources.
endif()
set(script ${PROJECT_SOURCE_DIR}/cmake/MetalSources.cmake)
add_custom_command(OUTPUT taakit.metallib other.metallib DEPENDS ${script} ${shipped} samples.metal VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -rf library
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=library -P ${script}
    COMMAND sh -c "${link} taakit.metallib library/*.metal && ${link} other.metallib \"$0\"" ${here}/samples.metal)
add_custom_target(taakit_metal_libraries DEPENDS taakit.metallib other.metallib)
file(CONFIGURE OUTPUT libraries.hpp CONTENT [[
#pragma once
inline constexpr const char* libraryPath = "@built@/taakit.metallib";
inline constexpr const char* otherLibraryPath = "@built@/other.metallib";
]])

if(APPLE)
    taakit_add_test(metal GPU ONE_PROCESS SOURCES ${sources}
        LIBRARIES taakit_harness "-framework Metal" "-framework Foundation" "-framework CoreGraphics")
    add_dependencies(test-metal taakit_metal_libraries)
    target_include_directories(test-metal PRIVATE .)
    target_include_directories(test-metal SYSTEM PRIVATE ${TAAKIT_METAL_CPP_DIR} ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME metal-host COMMAND taakit-metal-host)
    set_tests_properties(metal metal-host PROPERTIES LABELS gpu ENVIRONMENT MTL_DEBUG_LAYER=1)
    return()
endif()

# Elsewhere, the adapter and the example host are compiled against Apple's metal-cpp, and run on emulator/, which
# answers metal-cpp's messages and runs the MSL as C++. Only Clang compiles those, whatever builds the rest. It has
# to be recent: the fast math of Clang 14 spares tests for NaN that Clang 19 removes.
find_program(TAAKIT_METAL_CLANG NAMES clang++-19 clang++ DOC "Clang 19 or later, for the Metal emulator")
set(clang_version 0)
if(TAAKIT_METAL_CLANG)
    execute_process(COMMAND ${TAAKIT_METAL_CLANG} -dumpversion OUTPUT_VARIABLE clang_version)
endif()
find_package(Python3 COMPONENTS Interpreter)
if(clang_version VERSION_LESS 19 OR NOT Python3_FOUND OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    unset(TAAKIT_METAL_CLANG CACHE) # So that a newer one is found once it is installed.
    add_test(NAME metal COMMAND ${CMAKE_COMMAND} -E echo "skipped: this needs Linux, Clang 19 or later, and pip")
    set_tests_properties(metal PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
    return()
endif()

add_test(NAME "metal: every pointer in the MSL has one address space, and keeps it"
    COMMAND ${CMAKE_COMMAND} -DCLANG=${TAAKIT_METAL_CLANG} -DMODULES=${PROJECT_BINARY_DIR}/tests/generated/work
        -DLIBRARY=${built}/taakit.metallib -P ${here}/address_spaces/check.cmake)
set_tests_properties("metal: every pointer in the MSL has one address space, and keeps it" PROPERTIES
    FIXTURES_REQUIRED modules)

# Apple ships metal-cpp inside this wheel.
set(wheel mlx_metal-0.32.5-py3-none-macosx_14_0_arm64.whl)
set(metal_cpp ${built}/mlx/include/metal_cpp)
file(CONFIGURE OUTPUT wheel.txt CONTENT
    "mlx-metal==0.32.5 --hash=sha256:c662c3543b9c5da2cbe121269cdf099d14447a48dac2d4d3e96965df3629c787\n")
add_custom_command(OUTPUT metal_cpp.stamp VERBATIM
    COMMENT "Fetching metal-cpp"
    COMMAND Python3::Interpreter -m pip download --quiet --disable-pip-version-check --no-deps --only-binary=:all:
        --platform macosx_14_0_arm64 --requirement wheel.txt
    COMMAND ${CMAKE_COMMAND} -E tar xf ${wheel} --touch -- mlx/include/metal_cpp
    COMMAND ${CMAKE_COMMAND} -E rm ${wheel}
    COMMAND ${CMAKE_COMMAND} -E touch metal_cpp.stamp)
foreach(header objc/runtime.h objc/message.h CoreFoundation/CoreFoundation.h IOSurface/IOSurfaceRef.h
        TargetConditionals.h mach/mach.h dispatch/dispatch.h)
    file(CONFIGURE OUTPUT system/${header} CONTENT "#include <emulator/darwin.hpp>\n")
endforeach()

set(written ${PROJECT_SOURCE_DIR}/examples/metal/scene.metal ${here}/samples.metal)
add_custom_command(OUTPUT shaders.cpp DEPENDS TranslateMsl.cmake shaders.cpp.in ${shipped} ${written} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DWRITTEN=${written}" -DOUTPUT=${built}/shaders.cpp
        -P ${here}/TranslateMsl.cmake)

# add_clang_sources(<target> SOURCES <file>... FLAGS <flag>...): compiles them with the target's include paths.
function(add_clang_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FLAGS")
    set(folders "$<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source STEM stem)
        string(MD5 variant "${arg_FLAGS}")
        set(object ${stem}-${variant})
        add_custom_command(OUTPUT ${object}.o DEPENDS ${source} metal_cpp.stamp DEPFILE ${object}.d
            COMMAND_EXPAND_LISTS VERBATIM COMMENT "Building ${stem} with Clang"
            COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${TAAKIT_METAL_CLANG} -std=c++20 -fPIC -fblocks
                -ffunction-sections -fdata-sections -Wall -Wextra -Wconversion -Wno-sign-conversion
                -Wno-missing-field-initializers -Werror ${arg_FLAGS}
                -DTAAKIT_CATCH_MAJOR=${Catch2_VERSION_MAJOR} "-I$<JOIN:${folders},;-I>" -isystem ${metal_cpp}
                -isystem ${built}/system -MD -MF ${object}.d -c ${source} -o ${built}/${object}.o)
        target_sources(${target} PRIVATE ${object}.o)
    endforeach()
endfunction()

add_library(taakit_metal_emulator STATIC emulator/rasterize.cpp emulator/runtime.cpp emulator/shading.cpp)
target_include_directories(taakit_metal_emulator PUBLIC ${here} ${built} ${PROJECT_BINARY_DIR}/examples/metal)
target_link_libraries(taakit_metal_emulator PUBLIC taakit::taakit ${CMAKE_DL_LIBS})
target_link_options(taakit_metal_emulator INTERFACE LINKER:--gc-sections) # Drops what needs a blocks runtime.
taakit_target_defaults(taakit_metal_emulator)
add_clang_sources(taakit_metal_emulator SOURCES emulator/commands.cpp emulator/device.cpp)
# As the adapter asks Metal to compile them. Without the processor's own instructions, each half is a library call.
add_clang_sources(taakit_metal_emulator SOURCES ${built}/shaders.cpp
    FLAGS -O2 -march=native -ffast-math -flax-vector-conversions=none -w)

taakit_add_test(metal GPU ONE_PROCESS LIBRARIES taakit_metal_emulator taakit_harness Threads::Threads)
add_clang_sources(test-metal SOURCES ${sources} emulated.cpp)
add_dependencies(test-metal taakit_metal_libraries)
set_tests_properties(metal PROPERTIES COST 200) # Started last, it would leave a core idle for minutes.
add_test(NAME "metal: more random frames" COMMAND test-metal [slow] CONFIGURATIONS slow)

add_executable(taakit-metal-host)
target_link_libraries(taakit-metal-host PRIVATE taakit_metal_emulator taakit_png)
add_clang_sources(taakit-metal-host SOURCES ${PROJECT_SOURCE_DIR}/examples/metal/host.cpp FLAGS -O1)
add_test(NAME metal-host COMMAND taakit-metal-host)
set_tests_properties(metal metal-host "metal: more random frames" PROPERTIES FAIL_REGULAR_EXPRESSION "Metal would refuse")

# The C library as ./dev xcframework makes it, for tests/systems/unstable.sh to link with Swift.
add_library(taakit_swift_host STATIC)
target_link_libraries(taakit_swift_host PRIVATE taakit_metal_emulator)
set(c ${PROJECT_SOURCE_DIR}/src/c)
add_clang_sources(taakit_swift_host SOURCES ${c}/capture.cpp ${c}/doctor.cpp ${c}/rate_map.cpp ${c}/resolver.cpp
    ${c}/view.cpp ${c}/metal_cpp.cpp ../swift/host.cpp
    FLAGS -Wno-deprecated-declarations) # Clang 19 warns of the inside of GCC 12's stable_sort.
add_clang_sources(taakit_swift_host SOURCES ${c}/metal.cpp FLAGS -DtaakitCreateMetalResolver=realCreateMetalResolver
    -DtaakitRecordMetal=realRecordMetal -DtaakitCreateRateMapFromMetal=realCreateRateMapFromMetal)
set_target_properties(taakit_swift_host PROPERTIES EXCLUDE_FROM_ALL ON LINKER_LANGUAGE CXX)

add_library(taakit_metal_objective_cpp STATIC)
target_include_directories(taakit_metal_objective_cpp PRIVATE ${here} ${built})
target_link_libraries(taakit_metal_objective_cpp PRIVATE taakit::taakit)
foreach(counting -fobjc-arc -fno-objc-arc)
    add_clang_sources(taakit_metal_objective_cpp SOURCES objective_cpp.mm
        FLAGS -fobjc-runtime=macosx -fno-exceptions -fno-rtti -Wshadow ${counting})
endforeach()
set_target_properties(test-metal taakit-metal-host taakit_metal_objective_cpp PROPERTIES LINKER_LANGUAGE CXX)
