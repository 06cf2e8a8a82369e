# The headers, the Slang module, the sources of a Metal library and of the optional libraries, and a relocatable
# CMake package. `cpack` archives the same files.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/taakit)
set(shader_dir ${CMAKE_INSTALL_DATADIR}/taakit/shaders)
set(source_dir ${CMAKE_INSTALL_DATADIR}/taakit/src)

install(TARGETS taakit EXPORT taakitTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT taakitTargets NAMESPACE taakit:: DESTINATION ${package_dir})
install(DIRECTORY include/taakit DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY shaders/ DESTINATION ${shader_dir})
install(DIRECTORY src/c src/capture src/io DESTINATION ${source_dir})
install(FILES src/flags.cmake DESTINATION ${source_dir})
install(CODE "file(REMOVE_RECURSE \"${PROJECT_BINARY_DIR}/package/metal\")
    execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DOUTPUT=${PROJECT_BINARY_DIR}/package/metal\"
        -P \"${CMAKE_CURRENT_LIST_DIR}/MetalSources.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/metal DESTINATION ${CMAKE_INSTALL_DATADIR}/taakit)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/taakit)

configure_package_config_file(cmake/taakitConfig.cmake.in ${PROJECT_BINARY_DIR}/taakitConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS shader_dir source_dir)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/taakitConfigVersion.cmake
    VERSION ${taakit_VERSION} COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/taakitConfig.cmake ${PROJECT_BINARY_DIR}/taakitConfigVersion.cmake cmake/Glm.cmake
    DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ ZIP)
    set(CPACK_PACKAGE_VERSION ${taakit_VERSION})
    set(CPACK_PACKAGE_FILE_NAME taakit-${taakit_VERSION})
    include(CPack)
endif()
