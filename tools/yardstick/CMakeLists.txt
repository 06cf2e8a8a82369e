include(dependencies.cmake)

# The cache is named by a digest of the code that decides what is rendered, so that no stale frame is ever scored.
file(GLOB scene_code CONFIGURE_DEPENDS render/*.?pp scenes/*.?pp)
set(digests ${embree_VERSION})
foreach(file IN LISTS scene_code)
    file(SHA256 ${file} digest)
    list(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
set_source_files_properties(cache.cpp options.cpp PROPERTIES COMPILE_DEFINITIONS TAAKIT_SCENE_DIGEST="${digest}")

file(READ peers.tsv peers)
file(CONFIGURE OUTPUT peers.inc CONTENT "R\"(@peers@)\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scene_code} peers.tsv)

# All but the command line, for the tests to share.
add_library(taakit_yardstick STATIC ${scene_code}
    cache.cpp jitter.cpp peers.cpp process.cpp report.cpp resolver.cpp score.cpp sets.cpp)
target_include_directories(taakit_yardstick PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(taakit_yardstick PUBLIC taakit_capture_internals fmt::fmt
    PRIVATE embree OpenMP::OpenMP_CXX yardstick_tinygltf)
target_compile_definitions(taakit_yardstick PRIVATE TAAKIT_EMBREE_MAJOR=${embree_VERSION_MAJOR})
target_compile_options(taakit_yardstick PRIVATE -ffp-contract=off) # Fused multiplies would move the scenes' edges.
taakit_target_defaults(taakit_yardstick)

add_executable(taakit-yardstick main.cpp options.cpp)
target_link_libraries(taakit-yardstick PRIVATE taakit_yardstick CLI11::CLI11)
target_compile_options(taakit-yardstick PRIVATE -O0) # These files do no heavy work, and CLI11 is slow to optimise.
add_dependencies(taakit-yardstick taakit-replay)
taakit_target_defaults(taakit-yardstick)
