# OpenEXR and nlohmann/json: the parent's targets, else installed packages, else pinned downloads.
include(FetchContent)

if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.9 CONFIG QUIET)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    FetchContent_Declare(nlohmann_json GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.12.0
        GIT_SHALLOW TRUE SOURCE_SUBDIR headers-only) # No such folder: its own build is left out.
    FetchContent_MakeAvailable(nlohmann_json)
    add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
    target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${nlohmann_json_SOURCE_DIR}/include)
endif()

if(NOT TARGET OpenEXR::OpenEXR)
    find_package(OpenEXR 3.1.3 CONFIG QUIET)
endif()
if(NOT TARGET OpenEXR::OpenEXR)
    FetchContent_Declare(openexr GIT_REPOSITORY https://github.com/AcademySoftwareFoundation/openexr.git
        GIT_TAG v3.3.17 GIT_SHALLOW TRUE SOURCE_SUBDIR added-below)
    FetchContent_MakeAvailable(openexr)
    foreach(part BUILD_SHARED_LIBS BUILD_TESTING OPENEXR_BUILD_EXAMPLES OPENEXR_BUILD_TOOLS OPENEXR_INSTALL
            OPENEXR_INSTALL_TOOLS OPENEXR_INSTALL_PKG_CONFIG)
        set(${part} OFF)
    endforeach()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # So that its options yield to those.

    # Its build writes these into the cache, where they would change the engine's own targets.
    set(shared CMAKE_BUILD_TYPE CMAKE_DEBUG_POSTFIX)
    foreach(name IN LISTS shared)
        set(before_${name} "$CACHE{${name}}")
    endforeach()
    add_subdirectory(${openexr_SOURCE_DIR} ${openexr_BINARY_DIR} EXCLUDE_FROM_ALL)
    foreach(name IN LISTS shared)
        if(NOT before_${name})
            unset(${name} CACHE)
        endif()
    endforeach()
endif()
