# It is built against the system's vkd3d. Debian 12's is too old to run it, so tests/systems/unstable.sh does that.
taakit_add_backend_test(d3d12 taakit_vkd3d ${vkd3d_LINK_LIBRARIES})
set_target_properties(test-d3d12 PROPERTIES EXCLUDE_FROM_ALL ON)
