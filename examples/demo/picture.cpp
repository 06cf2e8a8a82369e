#include "picture.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/packing.hpp>

#include "font.hpp"
#include "png.hpp"

namespace demo {
namespace {

glm::vec3 toSrgb(glm::vec3 color) {
    const auto encode = [](float c) { return c <= 0.0031308F ? 12.92F * c : 1.055F * std::pow(c, 1 / 2.4F) - 0.055F; };
    return {encode(color.r), encode(color.g), encode(color.b)};
}

glm::vec3 sampleBilinear(const Picture& picture, glm::vec2 position) {
    const glm::vec2 texel = glm::clamp(position - 0.5F, glm::vec2(0), glm::vec2(picture.size - 1));
    const glm::ivec2 low(texel);
    const glm::ivec2 high = glm::min(low + 1, picture.size - 1);
    const glm::vec2 fraction = glm::fract(texel);
    return glm::mix(glm::mix(picture.at(low.x, low.y), picture.at(high.x, low.y), fraction.x),
                    glm::mix(picture.at(low.x, high.y), picture.at(high.x, high.y), fraction.x), fraction.y);
}

double decibels(double meanSquare) { return std::min(-10 * std::log10(meanSquare), 99.0); }

}  // namespace

Picture::Picture(glm::ivec2 pictureSize, glm::vec3 fill)
    : size(pictureSize), pixels(static_cast<size_t>(size.x) * size.y, fill) {}

void Picture::paste(const Picture& source, glm::ivec2 corner) {
    const glm::ivec2 from = glm::max(corner, 0);
    const glm::ivec2 to = glm::min(corner + source.size, size);
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            at(x, y) = source.at(x - corner.x, y - corner.y);
        }
    }
}

void Picture::print(const std::string& text, glm::ivec2 topCenter, int scale) {
    for (const auto& [from, to] : strokesOf(text)) {
        paste(Picture(glm::ivec2(to - from) * scale, glm::vec3(1)), topCenter + glm::ivec2(from) * scale);
    }
}

Picture readPicture(const gpu::Device& device, gpu::Image& image, glm::ivec2 size) {
    const auto texels = gpu::download<uint64_t>(device, image);
    Picture picture(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec3 color(glm::unpackHalf4x16(texels[static_cast<size_t>(y) * image.info().width + x]));
            picture.at(x, y) = color / (1.0F + color);
        }
    }
    return picture;
}

Picture crop(const Picture& source, glm::ivec2 corner, glm::ivec2 size, int zoom) {
    Picture picture(size * zoom);
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            picture.at(x, y) = source.at(corner.x + x / zoom, corner.y + y / zoom);
        }
    }
    return picture;
}

Picture unwarp(const Picture& physical, const Zones& zones) {
    Picture screen(zones.screenSize());
    for (const Zones::Zone& zone : zones.list()) {
        const glm::ivec2 from(zone.screenFrom);
        const glm::ivec2 to(zone.screenTo);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const glm::vec2 along = (glm::vec2(x, y) + 0.5F - zone.screenFrom) / (zone.screenTo - zone.screenFrom);
                screen.at(x, y) = sampleBilinear(physical, glm::mix(zone.physicalFrom, zone.physicalTo, along));
            }
        }
    }
    return screen;
}

Picture resize(const Picture& source, glm::uvec2 size) {
    return unwarp(source, {{{0, 0}, {source.size.x, size.x}}, {{0, 0}, {source.size.y, size.y}}});
}

void writePng(const Picture& picture, const std::filesystem::path& path) {
    std::vector<glm::vec<3, uint8_t>> bytes;
    bytes.reserve(picture.pixels.size());
    for (const glm::vec3& pixel : picture.pixels) {
        bytes.emplace_back(glm::round(255.0F * toSrgb(glm::clamp(pixel, 0.0F, 1.0F))));
    }
    io::writePng(path, picture.size.x, picture.size.y, 3, bytes.data());
}

void Score::add(const Picture& picture, const Picture& reference) {
    lastErrors_.resize(picture.pixels.size());
    const double weight = 1 / (3 * static_cast<double>(picture.pixels.size()));
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
        const glm::vec3 error = toSrgb(picture.pixels[i]) - toSrgb(reference.pixels.at(i));
        const glm::vec3 change = error - std::exchange(lastErrors_[i], error);
        squaredError_ += weight * glm::dot(error, error);
        squaredChange_ += frames_ > 0 ? weight * glm::dot(change, change) : 0;
    }
    ++frames_;
}

double Score::psnr() const { return decibels(squaredError_ / frames_); }

double Score::steadiness() const { return decibels(squaredChange_ / (frames_ - 1)); }

}  // namespace demo
