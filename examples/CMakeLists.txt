# fetchcontent/ is a project of its own.
add_subdirectory(demo)
add_subdirectory(metal)
add_subdirectory(minimal)
add_subdirectory(capture)
