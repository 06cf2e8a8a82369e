# taakit as other projects meet it. Each test configures and builds a separate project.

# Every header alone, beside windows.h's macros and under GLM's settings. To save time, each compiler takes one set.
set(compilers g++ clang++)
set(settings explicit aligned)
foreach(compiler glm_settings IN ZIP_LISTS compilers settings)
    add_test(NAME "consumer: a strict engine builds with ${compiler}"
        COMMAND ${CMAKE_CTEST_COMMAND}
            --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/engine ${CMAKE_CURRENT_BINARY_DIR}/engine-${compiler}
            --build-generator ${CMAKE_GENERATOR} --build-noclean
            --build-options -DCMAKE_CXX_COMPILER=${compiler} -Dglm_DIR=${glm_DIR} -DGLM_SETTINGS=${glm_settings}
                -DVULKAN_INCLUDE_DIR=${Vulkan_INCLUDE_DIR} -DWEBGPU_INCLUDE_DIR=${webgpu_include_dir}
            --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)
    set_tests_properties("consumer: a strict engine builds with ${compiler}" PROPERTIES LABELS consumer COST 30)
endforeach()

if(NOT APPLE) # Nothing makes Apple's linker refuse a mixed GLM_FORCE_CTOR_INIT.
    add_test(NAME "consumer: an unfit GLM is named"
        COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DROOT=${PROJECT_SOURCE_DIR}
            "-DGLM=$<TARGET_PROPERTY:${taakit_glm_target},INTERFACE_INCLUDE_DIRECTORIES>"
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/glm -P ${CMAKE_CURRENT_SOURCE_DIR}/glm/check.cmake)
    set_tests_properties("consumer: an unfit GLM is named" PROPERTIES LABELS consumer)
endif()

add_test(NAME "consumer: includes point one way"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/include/taakit -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
set_tests_properties("consumer: includes point one way" PROPERTIES LABELS consumer)

add_test(NAME "consumer: the minimal example resolves frames under validation" COMMAND taakit-minimal)
set_tests_properties("consumer: the minimal example resolves frames under validation" PROPERTIES LABELS gpu
    ENVIRONMENT VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation FAIL_REGULAR_EXPRESSION "Validation|NotPrepared")

# examples/fetchcontent, outside the checkout, by each way of getting taakit.
function(add_vendor_test name way)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "OPTIONS;CONFIGURATIONS")
    add_test(NAME "consumer: ${name} through ${way}" CONFIGURATIONS ${arg_CONFIGURATIONS}
        COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR} -DGENERATOR=${CMAKE_GENERATOR}
            -Dglm_DIR=${glm_DIR} -DSLANGC=${TAAKIT_SLANGC} ${arg_OPTIONS} -P ${CMAKE_CURRENT_SOURCE_DIR}/vendor.cmake)
    set_tests_properties("consumer: ${name} through ${way}" PROPERTIES LABELS gpu)
endfunction()
foreach(way FetchContent add_subdirectory find_package)
    add_vendor_test("the example resolves frames" ${way})
endforeach()
set(replay -DREPLAY=$<TARGET_FILE:taakit-replay>)
add_vendor_test("a capture is written" FetchContent OPTIONS ${replay} CONFIGURATIONS slow)
add_vendor_test("a capture is written" find_package OPTIONS ${replay} CONFIGURATIONS slow)
add_vendor_test("OpenEXR is fetched" FetchContent OPTIONS ${replay} -DDOWNLOAD=ON CONFIGURATIONS slow)
