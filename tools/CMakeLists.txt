add_subdirectory(replay)
if(TAAKIT_BUILD_YARDSTICK)
    add_subdirectory(yardstick)
endif()
