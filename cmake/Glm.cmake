# Sets taakit_glm_target to the parent's GLM, else an installed one, else a pinned download.

if(NOT TARGET glm::glm AND NOT TARGET glm)
    find_package(glm CONFIG QUIET)
endif()

if(NOT TARGET glm::glm AND NOT TARGET glm)
    include(FetchContent)
    # A parent's own FetchContent_Declare(glm ...) takes precedence over this one.
    FetchContent_Declare(glm
        GIT_REPOSITORY https://github.com/g-truc/glm.git
        GIT_TAG 1.0.1
        GIT_SHALLOW TRUE
        SOURCE_SUBDIR headers-only) # No such folder: GLM's own build, with its options and library, is left out.
    FetchContent_MakeAvailable(glm)
endif()

if(TARGET glm::glm)
    set(taakit_glm_target glm::glm)
elseif(TARGET glm)
    set(taakit_glm_target glm)
else()
    add_library(taakit_glm INTERFACE)
    target_include_directories(taakit_glm SYSTEM INTERFACE ${glm_SOURCE_DIR})
    set(taakit_glm_target taakit_glm)
endif()
