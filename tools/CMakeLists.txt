add_subdirectory(replay)
