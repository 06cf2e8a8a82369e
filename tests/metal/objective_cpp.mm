// The Objective-C++ in docs/visionos.md, after what it expects of Apple's frameworks and of the engine.
// It is compiled with and without ARC, and never run.
#include <taakit/metal.hpp>

struct simd_float4x4 {
    float columns[4][4];
};
using MTLViewport = MTL::Viewport;

using cp_drawable_t = struct cp_drawable*;
@protocol MTLRenderCommandEncoder;
using cp_drawable_render_context_t = struct cp_drawable_render_context*;
using cp_view_t = struct cp_view*;
using cp_view_texture_map_t = struct cp_view_texture_map*;
enum cp_drawable_target { cp_drawable_target_built_in, cp_drawable_target_capture };
enum cp_axis_direction_convention { cp_axis_direction_convention_right_up_back };
cp_drawable_target cp_drawable_get_target(cp_drawable_t);
size_t cp_drawable_get_view_count(cp_drawable_t);
cp_drawable_render_context_t cp_drawable_add_render_context(cp_drawable_t, id<MTLCommandBuffer>);
void cp_drawable_render_context_end_encoding(cp_drawable_render_context_t, id<MTLRenderCommandEncoder>);
void cp_drawable_encode_present(cp_drawable_t, id<MTLCommandBuffer>);
cp_view_t cp_drawable_get_view(cp_drawable_t, size_t);
id<MTLTexture> cp_drawable_get_color_texture(cp_drawable_t, size_t);
id<MTLTexture> cp_drawable_get_depth_texture(cp_drawable_t, size_t);
size_t cp_drawable_get_rasterization_rate_map_count(cp_drawable_t);
id<MTLRasterizationRateMap> cp_drawable_get_rasterization_rate_map(cp_drawable_t, size_t);
simd_float4x4 cp_drawable_compute_projection(cp_drawable_t, cp_axis_direction_convention, size_t);
cp_view_texture_map_t cp_view_get_view_texture_map(cp_view_t);
size_t cp_view_texture_map_get_texture_index(cp_view_texture_map_t);
size_t cp_view_texture_map_get_slice_index(cp_view_texture_map_t);
MTLViewport cp_view_texture_map_get_viewport(cp_view_texture_map_t);

struct Targets {
    id<MTLTexture> color, depth, velocity;
};
void drawScene(id<MTLCommandBuffer>, Targets, id<MTLRasterizationRateMap>, const taakit::Mat4& projection);

taakit::metal::Resolver makeResolver(id<MTLDevice> device) {
    return taakit::metal::Resolver(taakit::metal::bridge(device));
}

#include "manual.inc"
