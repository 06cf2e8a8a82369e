find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_program(TAAKIT_SPIRV_OPT spirv-opt REQUIRED)
find_program(TAAKIT_SPIRV_DIS spirv-dis REQUIRED)
set(work ${CMAKE_CURRENT_BINARY_DIR}/work)

set(script ${CMAKE_COMMAND} -DTAAKIT_SLANGC=${TAAKIT_SLANGC} -DTAAKIT_SHADER_DIR=${TAAKIT_SHADER_DIR} -DWORK=${work}
    -DSOURCE=${PROJECT_SOURCE_DIR})

# It leaves the modules and their reflection in ${work}, for the tests below.
add_test(NAME "generated:The committed shaders are what shaders/ compiles to"
    COMMAND ${script} -DSCRIPT=GenerateShaders "-DLANGUAGES=spirv;msl" -P ${CMAKE_CURRENT_SOURCE_DIR}/staleness.cmake)
set_tests_properties("generated:The committed shaders are what shaders/ compiles to" PROPERTIES FIXTURES_SETUP modules)

add_test(NAME "generated:The HLSL, GLSL and WGSL were made from these sources"
    COMMAND ${script} -P ${CMAKE_CURRENT_SOURCE_DIR}/hashes.cmake)
add_test(NAME "generated:The HLSL, GLSL and WGSL are what they translate to" CONFIGURATIONS slow
    COMMAND ${script} -DSCRIPT=TranslateShaders "-DLANGUAGES=hlsl;glsl;wgsl"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/staleness.cmake)
set_tests_properties("generated:The HLSL, GLSL and WGSL are what they translate to"
    PROPERTIES FIXTURES_REQUIRED modules)

taakit_add_test(reflection ONE_PROCESS SOURCES reflection.cpp LIBRARIES nlohmann_json::nlohmann_json)
target_compile_definitions(test-reflection PRIVATE MODULE_DIR="${work}" SHADER_DIR="${TAAKIT_SHADER_DIR}")
set_tests_properties(reflection PROPERTIES FIXTURES_REQUIRED modules)

taakit_add_test(modules SOURCES modules.cpp)

foreach(case "Fast;20" "Quality;28")
    list(POP_FRONT case preset budget)
    set(name "generated:The ${preset} fragment shader makes at most ${budget} fetches")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DMODULE=${work}/${preset}Fragment.spirv -DBUDGET=${budget}
        -DSPIRV_OPT=${TAAKIT_SPIRV_OPT} -DSPIRV_DIS=${TAAKIT_SPIRV_DIS} -P ${CMAKE_CURRENT_SOURCE_DIR}/fetches.cmake)
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED modules)
endforeach()

foreach(check "glsl;glslang takes the GLSL in both dialects" "wgsl;Chromium takes the WGSL")
    list(POP_FRONT check language name)
    add_test(NAME "generated:${name}" CONFIGURATIONS slow COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${language} -P ${CMAKE_CURRENT_SOURCE_DIR}/${language}.cmake)
endforeach()
