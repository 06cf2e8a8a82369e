# The manual's code is compiled against engine.hpp, with the rest of the tests. A page joins by being listed here.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
set(names integration conventions custom-rhi capture doctor msaa prefilter upscaling opengl)
if(TARGET taakit_wgpu)
    list(APPEND names d3d12 webgpu)
endif()
foreach(page IN LISTS names)
    list(APPEND pages ${PROJECT_SOURCE_DIR}/docs/${page}.md)
endforeach()

add_custom_command(OUTPUT blocks.cpp DEPENDS ${pages} compile_blocks.cmake ${TAAKIT_SHADER_DIR}/taakit.slang VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DTAAKIT_SLANGC=${TAAKIT_SLANGC}
        -DTAAKIT_SHADER_DIR=${TAAKIT_SHADER_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/compile_blocks.cmake)
add_library(taakit_doc_blocks OBJECT ${CMAKE_CURRENT_BINARY_DIR}/blocks.cpp)
target_include_directories(taakit_doc_blocks PRIVATE .)
target_link_libraries(taakit_doc_blocks PRIVATE taakit::taakit Vulkan::Vulkan ${TAAKIT_D3D12_TARGET}
    ${TAAKIT_WEBGPU_TARGET})
taakit_target_defaults(taakit_doc_blocks)
target_compile_options(taakit_doc_blocks PRIVATE
    $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -Wno-unused-variable -Wno-unused-but-set-variable>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/c.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/c.md page)
string(REGEX MATCH "```c\n([^`]*)```" block "${page}")
file(CONFIGURE OUTPUT block.inc CONTENT "@CMAKE_MATCH_1@" @ONLY)
enable_language(C)
add_library(taakit_doc_c OBJECT engine.c)
set_target_properties(taakit_doc_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_include_directories(taakit_doc_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(taakit_doc_c PRIVATE taakit::c)
taakit_target_defaults(taakit_doc_c)

add_test(NAME "docs: every diagnostic and link is accounted for"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_pages.cmake)
