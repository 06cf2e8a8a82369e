# Finds Embree and OpenMP, and defines the target yardstick_tinygltf.

find_package(embree CONFIG REQUIRED) # 3 or 4. Its package accepts only one major version, so none is given.
find_package(OpenMP REQUIRED)

if(APPLE) # As with stb, macOS builds it from source.
    include(FetchContent)
    FetchContent_Declare(tinygltf GIT_REPOSITORY https://github.com/syoyo/tinygltf GIT_TAG v2.7.0 GIT_SHALLOW ON
        SOURCE_SUBDIR no-project)
    FetchContent_MakeAvailable(tinygltf)
    add_library(yardstick_tinygltf STATIC ${tinygltf_SOURCE_DIR}/tiny_gltf.cc)
    target_include_directories(yardstick_tinygltf SYSTEM PUBLIC ${tinygltf_SOURCE_DIR})
    return()
endif()

find_path(TAAKIT_TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
find_library(TAAKIT_TINYGLTF_LIBRARY tinygltf REQUIRED)
add_library(yardstick_tinygltf INTERFACE)
target_include_directories(yardstick_tinygltf SYSTEM INTERFACE ${TAAKIT_TINYGLTF_INCLUDE_DIR})
target_link_libraries(yardstick_tinygltf INTERFACE ${TAAKIT_TINYGLTF_LIBRARY} taakit_stb) # Debian's decodes with stb.
