// The numbers of OpenGL that the back end uses, under names of its own: an engine's OpenGL header defines macros, and
// no two of those headers can be included together. A test holds each to Khronos' header.
#pragma once

namespace taakit::opengl::detail::gl {

// clang-format off
#define TAAKIT_GL_CONSTANTS(X)                                                                                         \
    X(version, VERSION, 0x1F02) X(extensions, EXTENSIONS, 0x1F03) X(numExtensions, NUM_EXTENSIONS, 0x821D)             \
    X(maxFragmentShaderStorageBlocks, MAX_FRAGMENT_SHADER_STORAGE_BLOCKS, 0x90DA) X(texture2d, TEXTURE_2D, 0x0DE1)     \
    X(texture2dMultisample, TEXTURE_2D_MULTISAMPLE, 0x9100) X(textureBinding2d, TEXTURE_BINDING_2D, 0x8069)            \
    X(textureBinding2dMultisample, TEXTURE_BINDING_2D_MULTISAMPLE, 0x9104) X(texture0, TEXTURE0, 0x84C0)               \
    X(activeTexture, ACTIVE_TEXTURE, 0x84E0) X(textureWidth, TEXTURE_WIDTH, 0x1000)                                    \
    X(textureHeight, TEXTURE_HEIGHT, 0x1001) X(textureSamples, TEXTURE_SAMPLES, 0x9106)                                \
    X(textureInternalFormat, TEXTURE_INTERNAL_FORMAT, 0x1003)                                                          \
    X(textureImmutableFormat, TEXTURE_IMMUTABLE_FORMAT, 0x912F) X(textureMinFilter, TEXTURE_MIN_FILTER, 0x2801)        \
    X(textureMagFilter, TEXTURE_MAG_FILTER, 0x2800) X(textureWrapS, TEXTURE_WRAP_S, 0x2802)                            \
    X(textureWrapT, TEXTURE_WRAP_T, 0x2803) X(clampToEdge, CLAMP_TO_EDGE, 0x812F) X(nearest, NEAREST, 0x2600)          \
    X(linear, LINEAR, 0x2601) X(samplerBinding, SAMPLER_BINDING, 0x8919)                                               \
    X(imageBindingName, IMAGE_BINDING_NAME, 0x8F3A) X(imageBindingLevel, IMAGE_BINDING_LEVEL, 0x8F3B)                  \
    X(imageBindingLayered, IMAGE_BINDING_LAYERED, 0x8F3C) X(imageBindingLayer, IMAGE_BINDING_LAYER, 0x8F3D)            \
    X(imageBindingAccess, IMAGE_BINDING_ACCESS, 0x8F3E) X(imageBindingFormat, IMAGE_BINDING_FORMAT, 0x906E)            \
    X(writeOnly, WRITE_ONLY, 0x88B9) X(copyWriteBuffer, COPY_WRITE_BUFFER, 0x8F37)                                     \
    X(copyWriteBufferBinding, COPY_WRITE_BUFFER_BINDING, 0x8F37) X(uniformBuffer, UNIFORM_BUFFER, 0x8A11)              \
    X(uniformBufferBinding, UNIFORM_BUFFER_BINDING, 0x8A28) X(uniformBufferStart, UNIFORM_BUFFER_START, 0x8A29)        \
    X(uniformBufferSize, UNIFORM_BUFFER_SIZE, 0x8A2A) X(shaderStorageBuffer, SHADER_STORAGE_BUFFER, 0x90D2)            \
    X(shaderStorageBufferBinding, SHADER_STORAGE_BUFFER_BINDING, 0x90D3)                                               \
    X(shaderStorageBufferStart, SHADER_STORAGE_BUFFER_START, 0x90D4)                                                   \
    X(shaderStorageBufferSize, SHADER_STORAGE_BUFFER_SIZE, 0x90D5) X(pixelPackBuffer, PIXEL_PACK_BUFFER, 0x88EB)       \
    X(pixelPackBufferBinding, PIXEL_PACK_BUFFER_BINDING, 0x88ED) X(bufferSize, BUFFER_SIZE, 0x8764)                    \
    X(streamDraw, STREAM_DRAW, 0x88E0) X(staticDraw, STATIC_DRAW, 0x88E4) X(streamRead, STREAM_READ, 0x88E1)           \
    X(mapReadBit, MAP_READ_BIT, 0x0001) X(packAlignment, PACK_ALIGNMENT, 0x0D05)                                       \
    X(packRowLength, PACK_ROW_LENGTH, 0x0D02) X(packSkipRows, PACK_SKIP_ROWS, 0x0D03)                                  \
    X(packSkipPixels, PACK_SKIP_PIXELS, 0x0D04) X(rgba, RGBA, 0x1908) X(float32, FLOAT, 0x1406)                        \
    X(syncGpuCommandsComplete, SYNC_GPU_COMMANDS_COMPLETE, 0x9117)                                                     \
    X(syncFlushCommandsBit, SYNC_FLUSH_COMMANDS_BIT, 0x00000001) X(timeoutExpired, TIMEOUT_EXPIRED, 0x911B)            \
    X(computeShader, COMPUTE_SHADER, 0x91B9) X(vertexShader, VERTEX_SHADER, 0x8B31)                                    \
    X(fragmentShader, FRAGMENT_SHADER, 0x8B30) X(compileStatus, COMPILE_STATUS, 0x8B81)                                \
    X(linkStatus, LINK_STATUS, 0x8B82) X(currentProgram, CURRENT_PROGRAM, 0x8B8D)                                      \
    X(drawFramebuffer, DRAW_FRAMEBUFFER, 0x8CA9) X(drawFramebufferBinding, DRAW_FRAMEBUFFER_BINDING, 0x8CA6)           \
    X(readFramebuffer, READ_FRAMEBUFFER, 0x8CA8) X(readFramebufferBinding, READ_FRAMEBUFFER_BINDING, 0x8CAA)           \
    X(framebufferComplete, FRAMEBUFFER_COMPLETE, 0x8CD5) X(colorAttachment0, COLOR_ATTACHMENT0, 0x8CE0)                \
    X(depthAttachment, DEPTH_ATTACHMENT, 0x8D00) X(vertexArrayBinding, VERTEX_ARRAY_BINDING, 0x85B5)                   \
    X(triangles, TRIANGLES, 0x0004) X(viewport, VIEWPORT, 0x0BA2) X(depthFunc, DEPTH_FUNC, 0x0B74)                     \
    X(depthWritemask, DEPTH_WRITEMASK, 0x0B72) X(always, ALWAYS, 0x0207) X(colorWritemask, COLOR_WRITEMASK, 0x0C23)    \
    X(blend, BLEND, 0x0BE2) X(cullFace, CULL_FACE, 0x0B44) X(depthTest, DEPTH_TEST, 0x0B71)                            \
    X(stencilTest, STENCIL_TEST, 0x0B90) X(scissorTest, SCISSOR_TEST, 0x0C11) X(dither, DITHER, 0x0BD0)                \
    X(rasterizerDiscard, RASTERIZER_DISCARD, 0x8C89) X(colorLogicOp, COLOR_LOGIC_OP, 0x0BF2)                           \
    X(polygonSmooth, POLYGON_SMOOTH, 0x0B41) X(framebufferSrgb, FRAMEBUFFER_SRGB, 0x8DB9)                              \
    X(clipDistance0, CLIP_DISTANCE0, 0x3000) X(polygonMode, POLYGON_MODE, 0x0B40)                                      \
    X(frontAndBack, FRONT_AND_BACK, 0x0408) X(back, BACK, 0x0405) X(fill, FILL, 0x1B02)                                \
    X(textureFetchBarrierBit, TEXTURE_FETCH_BARRIER_BIT, 0x00000008)                                                   \
    X(shaderImageAccessBarrierBit, SHADER_IMAGE_ACCESS_BARRIER_BIT, 0x00000020)                                        \
    X(textureUpdateBarrierBit, TEXTURE_UPDATE_BARRIER_BIT, 0x00000100)                                                 \
    X(framebufferBarrierBit, FRAMEBUFFER_BARRIER_BIT, 0x00000400)                                                      \
    X(debugSourceThirdParty, DEBUG_SOURCE_THIRD_PARTY, 0x8249) X(texture, TEXTURE, 0x1702)                             \
    X(program, PROGRAM, 0x82E2) X(rgba16f, RGBA16F, 0x881A) X(rgba8, RGBA8, 0x8058) X(r32f, R32F, 0x822E)              \
    X(rg32f, RG32F, 0x8230) X(rgba32f, RGBA32F, 0x8814) X(depthComponent, DEPTH_COMPONENT, 0x1902)                     \
    X(depthStencil, DEPTH_STENCIL, 0x84F9) X(depthComponent16, DEPTH_COMPONENT16, 0x81A5)                              \
    X(depthComponent24, DEPTH_COMPONENT24, 0x81A6) X(depthComponent32, DEPTH_COMPONENT32, 0x81A7)                      \
    X(depthComponent32f, DEPTH_COMPONENT32F, 0x8CAC) X(depth24Stencil8, DEPTH24_STENCIL8, 0x88F0)                      \
    X(depth32fStencil8, DEPTH32F_STENCIL8, 0x8CAD) X(rgb10A2ui, RGB10_A2UI, 0x906F)                                    \
    X(stencilIndex8, STENCIL_INDEX8, 0x8D48) X(r8ui, R8UI, 0x8232) X(r8i, R8I, 0x8231) X(r16ui, R16UI, 0x8234)         \
    X(r16i, R16I, 0x8233) X(r32ui, R32UI, 0x8236) X(r32i, R32I, 0x8235) X(rg8ui, RG8UI, 0x8238) X(rg8i, RG8I, 0x8237)  \
    X(rg16ui, RG16UI, 0x823A) X(rg16i, RG16I, 0x8239) X(rg32ui, RG32UI, 0x823C) X(rg32i, RG32I, 0x823B)                \
    X(rgba8ui, RGBA8UI, 0x8D7C) X(rgba8i, RGBA8I, 0x8D8E) X(rgba16ui, RGBA16UI, 0x8D76) X(rgba16i, RGBA16I, 0x8D88)    \
    X(rgba32ui, RGBA32UI, 0x8D70) X(rgba32i, RGBA32I, 0x8D82)
// clang-format on

#define TAAKIT_CONSTANT(name, official, value) inline constexpr unsigned name = value;
TAAKIT_GL_CONSTANTS(TAAKIT_CONSTANT)
#undef TAAKIT_CONSTANT

}  // namespace taakit::opengl::detail::gl
