taakit_add_backend_test(webgpu taakit_wgpu taakit::c)
foreach(function DeviceCreateTexture TextureRelease DeviceCreateBuffer BufferRelease DeviceCreateComputePipeline
        DeviceCreateRenderPipeline CommandEncoderBeginComputePass CommandEncoderBeginRenderPass)
    target_link_options(test-webgpu PRIVATE LINKER:--wrap=wgpu${function})
endforeach()
taakit_add_backend_run("webgpu: wgpu-native" COMMAND test-webgpu ~[random]~[prepare]~[slow])
taakit_add_backend_run("webgpu: wgpu-native, the other cases" COMMAND test-webgpu [random],[prepare],[pictures][slow]
    CONFIGURATIONS slow)
