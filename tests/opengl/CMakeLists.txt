taakit_add_backend_test(opengl OpenGL::EGL OpenGL::OpenGL)

# Mesa reports no later version than it is told to, so these are the oldest contexts that the back end takes.
set(desktop ${CMAKE_COMMAND} -E env MESA_GL_VERSION_OVERRIDE=4.3 MESA_GLSL_VERSION_OVERRIDE=430
    $<TARGET_FILE:test-opengl>)
set(es ${CMAKE_COMMAND} -E env TAAKIT_TEST_ES=1 MESA_GLES_VERSION_OVERRIDE=3.1 $<TARGET_FILE:test-opengl>)
taakit_add_backend_run("opengl: 4.3" COMMAND ${desktop} ~[random]~[prepare]~[slow])
taakit_add_backend_run("opengl: ES 3.1" COMMAND ${es} [opengl],[pictures]~[slow])
taakit_add_backend_run("opengl: 4.3, the other cases" COMMAND ${desktop} [random],[prepare],[pictures][slow]
    CONFIGURATIONS slow)
taakit_add_backend_run("opengl: ES 3.2, the other cases" CONFIGURATIONS slow
    COMMAND ${CMAKE_COMMAND} -E env TAAKIT_TEST_ES=1 $<TARGET_FILE:test-opengl>
        [conformance],[threads],[pictures][slow])
