# Shader targets for taakit's own build. A consumer uses the committed include/taakit/generated and needs no Slang.

if(NOT TAAKIT_SLANGC)
    message(FATAL_ERROR "The examples and tests need slangc: run ./dev build, which fetches it, or set TAAKIT_SLANGC")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/Slang.cmake)

set(taakit_generate_shaders ${CMAKE_COMMAND} -DTAAKIT_SLANGC=${TAAKIT_SLANGC} -DTAAKIT_SHADER_DIR=${TAAKIT_SHADER_DIR}
    -DWORK=${PROJECT_BINARY_DIR}/shaders -DOUTPUT=${PROJECT_SOURCE_DIR}/include/taakit/generated)
add_custom_target(taakit-shaders VERBATIM
    COMMENT "Regenerating include/taakit/generated"
    COMMAND ${taakit_generate_shaders} -P ${CMAKE_CURRENT_LIST_DIR}/GenerateShaders.cmake
    COMMAND ${taakit_generate_shaders} -P ${CMAKE_CURRENT_LIST_DIR}/TranslateShaders.cmake)

# taakit_add_spirv(<target> <name> <source.slang> <entry> [slangc flags...])
# Compiles one entry point at build time. The target can then #include "<name>.spv.hpp", which defines the
# std::uint32_t array <name>, whose entry point is called "main". The source may `import taakit;`.
function(taakit_add_spirv target name source entry)
    cmake_path(ABSOLUTE_PATH source)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/spirv/${name})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/spirv)
    add_custom_command(OUTPUT ${stem}.spv ${stem}.spv.hpp DEPENDS ${source} DEPFILE ${stem}.spv.d VERBATIM
        COMMAND ${taakit_slangc} ${source} -entry ${entry} ${taakit_spirv_flags} ${ARGN} -o ${stem}.spv
            -depfile ${stem}.spv.d
        COMMAND ${CMAKE_COMMAND} -DINPUT=${stem}.spv -DOUTPUT=${stem}.spv.hpp -DNAME=${name}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedSpirv.cmake)
    target_sources(${target} PRIVATE ${stem}.spv.hpp)
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/spirv)
endfunction()

# taakit_embed_msl(<name>): writes "<name>.metal.hpp" into the current build folder. It defines the string <name>Source,
# from <name>.metal, for a program to compile at run time.
function(taakit_embed_msl name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.metal)
    file(READ ${name}.metal source)
    file(CONFIGURE OUTPUT ${name}.metal.hpp @ONLY
        CONTENT "#pragma once\ninline constexpr const char* @name@Source = R\"msl(@source@)msl\";\n")
endfunction()
