// A picture of the training data: for each sequence, one frame's input, its resolve and its truth.
#pragma once

#include <filesystem>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/gtc/type_precision.hpp>
#include <taakit/core/pipeline_key.hpp>
#include <vector>

#include "layout.hpp"
#include "png.hpp"

namespace train {

class ContactSheet {
public:
    using Texels = std::vector<glm::vec4>;

    [[nodiscard]] bool full() const { return count_ == columns * rows; }

    /// `resolved` and `truth` are working colours.
    void add(const PlannedFrame& frame, const Texels& input, const Texels& resolved, const Texels& truth) {
        const bool toneMapped = (frame.features & taakit::Feature::toneMapped) != 0;
        const uint32_t corner = count_ / columns * (side + gap) * width + count_ % columns * (3 * side + gap);
        for (uint32_t i = 0; i < texelCount; ++i) {
            const glm::vec3 exposed = glm::vec3(input[i]) / frame.constants.white;
            const std::array colors{toneMapped ? exposed : exposed / (1.0F + exposed),
                                    glm::vec3(resolved[i]) * frame.display, glm::vec3(truth[i]) * frame.display};
            for (uint32_t part = 0; part < colors.size(); ++part)
                texels_[corner + i / side * width + part * side + i % side] =
                    glm::u8vec3(255.9F * glm::pow(glm::clamp(colors.at(part), 0.0F, 1.0F), glm::vec3(1 / 2.2F)));
        }
        ++count_;
    }

    void write(const std::filesystem::path& file) const { io::writePng(file, width, height, 3, texels_.data()); }

private:
    static constexpr uint32_t columns = 9;
    static constexpr uint32_t rows = 16;
    static constexpr uint32_t gap = 6;
    static constexpr uint32_t width = columns * (3 * side + gap);
    static constexpr uint32_t height = rows * (side + gap);

    std::vector<glm::u8vec3> texels_ = std::vector(size_t{width} * height, glm::u8vec3(0));
    uint32_t count_ = 0;
};

}  // namespace train
