// Analytic scenes, and the part of an engine that rasterises them. It encodes depth and velocity from the equations in
// conventions.hpp, not with the library's own helpers.
#pragma once

#include <taakit/core/frame.hpp>

#include "picture.hpp"

namespace harness {

/// The distance of the background, which is left at the clear depth.
inline constexpr float sky = 0;

struct Surface {
    Color color = Color(0, 0, 0, 1);
    float distance = 10;          ///< Along the camera's axis.
    Vec2 motion = Vec2(0);        ///< Its own: previous minus current position, in screen pixels.
    Vec2 cameraMotion = Vec2(0);  ///< What the camera's movement adds to that.
    float reactive = 0;
};

/// What is seen at a screen position, at a time in frames. The screen is the rate map's, or else the output.
using Scene = std::function<Surface(Vec2 position, float time)>;

/// A camera that looks along -z with y up, and sees 90 degrees, or 20 units if orthographic, on both axes.
struct Lens {
    double nearPlane = 0.1;
    double farPlane = 1000;  ///< May be infinite, unless orthographic.
    bool orthographic = false;
};
taakit::DMat4 projectionOf(const taakit::Conventions& conventions, const Lens& lens = {});
/// The view matrix of a camera at `position`, turned left by `yaw` radians.
taakit::DMat4 viewOf(taakit::DVec3 position, double yaw = 0);

/// One sample a texel, wherever the frame's jittered projection and rate map put it.
struct Rendered {
    Picture color;
    Picture depth;
    Picture velocity;
    Picture reactive;
};
Rendered render(const Scene& scene, const taakit::Frame& frame, float time);

/// The images that an engine gives. Depth and velocity have the frame's sample count.
struct ImageChoices {
    bool velocity = true;
    bool reactive = false;
    bool outputDepth = false;
    Offset origin{};          ///< Of the view in every image, which ends where the view ends.
    bool byteOutput = false;  ///< RGBA8 in place of halves.
};

inline taakit::FrameInput sized(Size size) { return {.size = size, .projection = projectionOf({})}; }

/// The mean of 144 unjittered samples in each output texel; for HDR input, their mean after compression, expanded.
Picture truthOf(const Scene& scene, const taakit::Frame& frame, float time);

// Parts for scenes.
inline Color grey(float level) { return {level, level, level, 1}; }
/// `value` modulo `period`, never negative.
float wrap(float value, float period);
bool inBox(Vec2 position, Vec2 corner, Vec2 size);
bool inDisc(Vec2 position, Vec2 centre, float radius);
bool checker(Vec2 position, float side);
/// In [0, 1), constant over each whole pixel.
float noise(Vec2 position, std::uint32_t seed = 0);

/// Slanted coloured tiles, and nearer discs and 0.6 px wires. It is still, opaque, within 0.05 to 0.9, and endless.
Surface chart(Vec2 position, float time = 0);
/// All of `scene` moving by `step` pixels a frame.
Scene panned(Scene scene, Vec2 step);
/// A chart that drifts slowly behind a disc that crosses it: resampling, disocclusion and clipping at once.
Surface traffic(Vec2 position, float time);

}  // namespace harness
