#pragma once

#include <filesystem>
#include <glm/vec3.hpp>
#include <string>

#include "gpu/resources.hpp"
#include "zones.hpp"

namespace demo {

/// An image on the CPU, tone-mapped by c / (1 + c) and still linear, so that a mean of pixels is what a viewer sees.
struct Picture {
    glm::ivec2 size{0};
    std::vector<glm::vec3> pixels;

    Picture() = default;
    explicit Picture(glm::ivec2 pictureSize, glm::vec3 fill = glm::vec3(0));

    glm::vec3& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
    [[nodiscard]] const glm::vec3& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }

    /// Copies `source` in, with its top-left corner at `corner`. What falls outside is left out.
    void paste(const Picture& source, glm::ivec2 corner);
    /// Draws white text, centred on `topCenter.x`, with `scale` pixels to a font unit.
    void print(const std::string& text, glm::ivec2 topCenter, int scale);
};

/// Reads the top-left `size` texels of an RGBA16F image.
Picture readPicture(const gpu::Device& device, gpu::Image& image, glm::ivec2 size);
/// A rectangle of `source`, which must contain it, with each pixel repeated `zoom` times.
Picture crop(const Picture& source, glm::ivec2 corner, glm::ivec2 size, int zoom = 1);
/// Stretches each zone of a physical image, bilinearly, to its place on the screen.
Picture unwarp(const Picture& physical, const Zones& zones);
/// Stretches the whole of `source` to `size`, bilinearly.
Picture resize(const Picture& source, glm::uvec2 size);
/// Writes 8-bit sRGB.
void writePng(const Picture& picture, const std::filesystem::path& path);

/// Compares a sequence with its references, in dB of sRGB values. Higher is better, up to 99.
class Score {
public:
    void add(const Picture& picture, const Picture& reference);

    [[nodiscard]] double psnr() const;
    /// The same for the error's change from frame to frame, which is flicker. It needs two frames.
    [[nodiscard]] double steadiness() const;

private:
    std::vector<glm::vec3> lastErrors_;
    double squaredError_ = 0;
    double squaredChange_ = 0;
    int frames_ = 0;
};

}  // namespace demo
