// A `Shot` for any platform that defines these before it includes this:
//
//   Texture(size, format, samples)   with `at(origin)`, and `write` and `read` of bytes in tight rows
//   drawSamples(velocity, depth, source, clearDepth)   clears both, then gives each texel's last sample the source's
//                                                      x and y as its velocity, and z as its depth
//   deliver(resolver)                lets captured frames that have finished arrive
//   ownConventions, and the formats  halfVelocity, halfMask, srgbColor, floatColor, stencilDepth and integerColor
#pragma once

#include <cstring>
#include <glm/gtc/packing.hpp>

#define SHOT_IS_PLAIN

using PixelFormat = std::remove_const_t<decltype(halfColor)>;

inline int halvesIn(PixelFormat format) {
    return format == halfColor ? 4 : format == halfVelocity ? 2 : format == halfMask ? 1 : 0;
}

inline std::uint32_t texelBytes(PixelFormat format) {
    return format == floatColor ? 16 : halvesIn(format) > 0 ? 2 * halvesIn(format) : 4;
}

inline std::vector<char> pack(const Picture& picture, PixelFormat format) {
    std::vector<char> bytes;
    const auto add = [&](auto value) {
        bytes.resize(bytes.size() + sizeof value);
        std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
    };
    for (const Color& texel : picture.texels) {
        for (int i = 0; i < halvesIn(format); ++i) add(glm::packHalf1x16(texel[i]));
        if (format == floatColor) add(texel);
        if (format == byteColor || format == srgbColor) add(glm::packUnorm4x8(texel));
    }
    return bytes;
}

/// sRGB is not decoded.
inline Picture unpack(const std::vector<char>& bytes, taakit::Size size, PixelFormat format) {
    Picture picture(size);
    const char* next = bytes.data();
    const auto take = [&](auto value) {
        std::memcpy(&value, std::exchange(next, next + sizeof value), sizeof value);
        return value;
    };
    for (Color& texel : picture.texels) {
        for (int i = 0; i < halvesIn(format); ++i) texel[i] = glm::unpackHalf1x16(take(std::uint16_t{}));
        if (format == floatDepth) texel.x = take(0.0F);
        if (format == byteColor || format == srgbColor) texel = glm::unpackUnorm4x8(take(0U));
    }
    return picture;
}

/// Formats in place of the usual ones.
struct Formats {
    PixelFormat color = halfColor;
    PixelFormat depth = floatDepth;
    PixelFormat output = halfColor;
    taakit::Size beyond{};  ///< By which the textures go on after the view.
};

class Shot {
public:
    Shot(View& view, const FrameInput& input, const Scene& scene, float time = 0, const ImageChoices& choices = {})
        : frame(view.begin(input)), choices_(choices), formats_{.output = choices.byteOutput ? byteColor : halfColor} {
        draw(render(scene, frame, time));
    }
    Shot(Frame begun, const Rendered& rendered, const ImageChoices& choices, const Formats& formats)
        : frame(std::move(begun)), choices_(choices), formats_(formats) {
        draw(rendered);
    }

    [[nodiscard]] api::Images images() const {
        const auto at = [&](const std::optional<Texture>& texture, bool given = true) {
            return given ? texture->at(choices_.origin) : api::Image{};
        };
        return {at(color_),
                at(depth_),
                at(velocity_, choices_.velocity),
                at(reactive_, choices_.reactive),
                at(output_),
                at(outputDepth_, choices_.outputDepth)};
    }
    api::Image integers() { return integers_.emplace(frame.size, integerColor, 1).at({}); }

    /// Records, submits and finishes the frame, and returns its diagnostic's name.
    std::string resolve(auto& resolver, const api::Images& given) const {
        Commands commands;
        const Status status = resolver.record(commands.handle, frame, given);
        commands.submit();
        resolver.finished(frame.id);
        deliver(resolver);
        if (!status.ok()) UNSCOPED_INFO(status.message);
        if constexpr (requires { resolver.compilerLog(); }) UNSCOPED_INFO(resolver.compilerLog());
        return status.name();
    }
    std::string resolve(auto& resolver) const { return resolve(resolver, images()); }

    /// The view's rectangle of the output.
    [[nodiscard]] Picture read() const { return crop(wholeOutput(), choices_.origin, frame.outputSize); }
    [[nodiscard]] Picture wholeOutput() const {
        return unpack(output_->read(), around(frame.outputSize), formats_.output);
    }
    [[nodiscard]] Picture outputDepth() const {
        return crop(unpack(outputDepth_->read(), around(frame.outputSize), floatDepth), choices_.origin,
                    frame.outputSize);
    }

    Frame frame;

private:
    [[nodiscard]] taakit::Size around(taakit::Size view) const {
        return {choices_.origin.x + view.width + formats_.beyond.width,
                choices_.origin.y + view.height + formats_.beyond.height};
    }

    /// Outside the view, texels are magenta.
    void fill(std::optional<Texture>& texture, PixelFormat format, taakit::Size view, const Picture& picture) const {
        Picture whole(around(view), magenta);
        paste(whole, choices_.origin, picture);
        texture.emplace(whole.size, format, 1).write(pack(whole, format));
    }

    void draw(const Rendered& rendered) {
        fill(color_, formats_.color, frame.size, rendered.color);
        fill(output_, formats_.output, frame.outputSize, Picture());
        if (choices_.reactive) fill(reactive_, halfMask, frame.size, rendered.reactive);
        if (choices_.outputDepth) outputDepth_.emplace(around(frame.outputSize), floatDepth, 1);
        Picture surfaces = rendered.velocity;
        for (std::size_t i = 0; i < surfaces.texels.size(); ++i) surfaces.texels[i].z = rendered.depth.texels[i].x;
        std::optional<Texture> source;
        fill(source, floatColor, frame.size, surfaces);
        const bool reversed = frame.settings.conventions.depthDirection == DepthDirection::reversed;
        drawSamples(velocity_.emplace(around(frame.size), halfVelocity, frame.samples),
                    depth_.emplace(around(frame.size), formats_.depth, frame.samples), *source, reversed ? 0.0F : 1.0F);
    }

    ImageChoices choices_;
    Formats formats_;
    std::optional<Texture> color_, depth_, velocity_, reactive_, output_, outputDepth_, integers_;
};
