// All the fixed-function state that could spoil a triangle over the viewport, set for it and then put back.
#pragma once

#include "state.hpp"

namespace taakit::opengl::detail {

class RasterState : Change {
public:
    RasterState(const Functions& functions, Offset origin, Size size, bool writesDepth, unsigned vertexArray)
        : Change(functions), before_(read()) {
        Values wanted;
        wanted.on[depthTest] = writesDepth;
        wanted.on[encodeSrgb] = true;
        wanted.viewport = {static_cast<float>(origin.x), static_cast<float>(origin.y), static_cast<float>(size.width),
                           static_cast<float>(size.height)};
        wanted.vertexArray = vertexArray;
        write(wanted);
    }
    ~RasterState() { write(before_); }

private:
    /// OpenGL ES has those before `encodeSrgb`. It always encodes.
    static constexpr std::array switches{
        gl::depthTest,         gl::stencilTest,       gl::cullFace,          gl::dither,
        gl::rasterizerDiscard, gl::framebufferSrgb,   gl::colorLogicOp,      gl::polygonSmooth,
        gl::clipDistance0,     gl::clipDistance0 + 1, gl::clipDistance0 + 2, gl::clipDistance0 + 3,
        gl::clipDistance0 + 4, gl::clipDistance0 + 5, gl::clipDistance0 + 6, gl::clipDistance0 + 7};
    static constexpr std::size_t depthTest = 0;
    static constexpr std::size_t encodeSrgb = 5;

    struct Target {
        bool blend = false;
        std::array<int, 4> mask{1, 1, 1, 1};
    };

    /// The defaults are what the passes need.
    struct Values {
        std::array<bool, switches.size()> on{};
        std::array<Target, attachmentSlots.size() - 1> targets{};
        bool scissor = false;
        std::array<float, 4> viewport{};
        std::array<int, 2> polygonModes{gl::fill, gl::fill};
        unsigned depthFunction = gl::always;
        unsigned depthMask = 1;
        unsigned vertexArray = 0;
    };

    [[nodiscard]] std::size_t switchCount() const { return gl_.es ? encodeSrgb : switches.size(); }

    [[nodiscard]] Values read() const {
        Values values;
        for (std::size_t i = 0; i < switchCount(); ++i) values.on[i] = gl_.isEnabled(switches[i]) != 0;
        values.targets[0].blend = gl_.isEnabled(gl::blend) != 0;
        gl_.getIntegerv(gl::colorWritemask, values.targets[0].mask.data());
        for (unsigned i = 1; gl_.isEnabledi && i < values.targets.size(); ++i) {
            values.targets[i].blend = gl_.isEnabledi(gl::blend, i) != 0;
            gl_.getIndexedIntegers(gl::colorWritemask, i, values.targets[i].mask.data());
        }
        values.scissor = gl_.isEnabled(gl::scissorTest) != 0;
        gl_.getFloatv(gl::viewport, values.viewport.data());
        if (!gl_.es) {
            values.polygonModes[1] = 0;  // A core profile may give one mode for both sides.
            gl_.getIntegerv(gl::polygonMode, values.polygonModes.data());
        }
        values.depthFunction = gl_.get(gl::depthFunc);
        values.depthMask = gl_.get(gl::depthWritemask);
        values.vertexArray = gl_.get(gl::vertexArrayBinding);
        return values;
    }

    /// Where there are several targets or viewports, the plain functions would overwrite all of them.
    void write(const Values& values) const {
        for (std::size_t i = 0; i < switchCount(); ++i) (values.on[i] ? gl_.enable : gl_.disable)(switches[i]);
        for (unsigned i = 0; i < (gl_.enablei ? values.targets.size() : 1); ++i) write(values.targets[i], i);
        if (gl_.es) {
            const auto whole = [&](std::size_t i) { return static_cast<int>(values.viewport[i]); };
            gl_.viewport(whole(0), whole(1), whole(2), whole(3));
            (values.scissor ? gl_.enable : gl_.disable)(gl::scissorTest);
        } else {
            gl_.viewportIndexedfv(0, values.viewport.data());
            (values.scissor ? gl_.enablei : gl_.disablei)(gl::scissorTest, 0);
            const auto [front, back] = values.polygonModes;
            gl_.polygonMode(gl::frontAndBack, static_cast<unsigned>(front));
            if (back != 0 && back != front) gl_.polygonMode(gl::back, static_cast<unsigned>(back));
        }
        gl_.depthFunc(values.depthFunction);
        gl_.depthMask(static_cast<Boolean>(values.depthMask));
        gl_.bindVertexArray(values.vertexArray);
    }

    void write(const Target& target, unsigned index) const {
        const auto mask = [&](std::size_t channel) { return static_cast<Boolean>(target.mask[channel]); };
        if (gl_.enablei) {
            (target.blend ? gl_.enablei : gl_.disablei)(gl::blend, index);
            gl_.colorMaski(index, mask(0), mask(1), mask(2), mask(3));
        } else {
            (target.blend ? gl_.enable : gl_.disable)(gl::blend);
            gl_.colorMask(mask(0), mask(1), mask(2), mask(3));
        }
    }

    Values before_;
};

}  // namespace taakit::opengl::detail
