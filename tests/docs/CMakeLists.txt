# The manual's code is compiled against engine.hpp, with the rest of the tests. A page joins by being listed here.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
foreach(page integration conventions custom-rhi capture doctor msaa prefilter upscaling)
    list(APPEND pages ${PROJECT_SOURCE_DIR}/docs/${page}.md)
endforeach()

add_custom_command(OUTPUT blocks.cpp DEPENDS ${pages} compile_blocks.cmake ${TAAKIT_SHADER_DIR}/taakit.slang VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DTAAKIT_SLANGC=${TAAKIT_SLANGC}
        -DTAAKIT_SHADER_DIR=${TAAKIT_SHADER_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/compile_blocks.cmake)
add_library(taakit_doc_blocks OBJECT ${CMAKE_CURRENT_BINARY_DIR}/blocks.cpp)
target_include_directories(taakit_doc_blocks PRIVATE .)
target_link_libraries(taakit_doc_blocks PRIVATE taakit::taakit Vulkan::Vulkan)
taakit_target_defaults(taakit_doc_blocks)
target_compile_options(taakit_doc_blocks PRIVATE
    $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -Wno-unused-variable -Wno-unused-but-set-variable>)

add_test(NAME "docs: every diagnostic and link is accounted for"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_pages.cmake)
