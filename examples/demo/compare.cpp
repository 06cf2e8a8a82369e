#include <fmt/format.h>

#include <glm/common.hpp>

#include "modes.hpp"
#include "reference.hpp"

namespace demo {
namespace {

struct Panel {
    std::string title;
    Picture picture;
};

/// The panels side by side, each over two magnified details: the dartboard's wires, and the sign's text.
Picture compose(const std::vector<Panel>& panels) {
    constexpr int gap = 4;
    constexpr int titleHeight = 28;
    constexpr int zoom = 3;
    const glm::ivec2 size = panels[0].picture.size;
    const glm::ivec2 detail = glm::max(glm::ivec2((size.x - gap) / 2, size.y / 2) / zoom, 1);
    const auto count = static_cast<int>(panels.size());

    Picture sheet({count * (size.x + gap) - gap, titleHeight + size.y + gap + detail.y * zoom}, glm::vec3(0.012F));
    int left = 0;
    for (const auto& [title, picture] : panels) {
        const int scale = size.x >= 400 ? 2 : 1;
        sheet.print(title, {left + size.x / 2, titleHeight / 2 - 4 * scale}, scale);
        sheet.paste(picture, {left, titleHeight});
        // In heights from the middle, as the vertical field of view is fixed.
        for (const glm::vec2 place : {glm::vec2(-0.32F, -0.21F), glm::vec2(0.33F, -0.12F)}) {
            const glm::ivec2 center = size / 2 + glm::ivec2(place * static_cast<float>(size.y));
            const glm::ivec2 corner = glm::clamp(center - detail / 2, glm::ivec2(0), size - detail);
            sheet.paste(crop(picture, corner, detail, zoom),
                        {place.x < 0 ? left : left + size.x - detail.x * zoom, titleHeight + size.y + gap});
        }
        left += size.x + gap;
    }
    return sheet;
}

}  // namespace

void compare(const gpu::Device& device, const Options& options) {
    const auto folder = std::filesystem::absolute(options.png).parent_path();
    if (!std::filesystem::is_directory(folder)) {
        throw std::runtime_error("--png: there is no folder " + folder.string());
    }
    if (std::filesystem::is_directory(options.png)) {
        throw std::runtime_error("--png: " + options.png.string() + " is a folder; give a file's name");
    }
    fmt::print("Rendering {} frames of {}x{} on {}\n", options.frames, options.size.x, options.size.y, device.name());
    std::fflush(stdout);

    const Scene scene = makeScene();
    const Reference supersampler(device, scene);
    const RenderSettings settings = options.choices.effective();
    RenderSettings withoutTaa = settings;
    withoutTaa.taa.enabled = false;
    struct Side {
        std::string name;
        Renderer renderer;
        Score score{};
    };
    Side plain{settings.raster.msaa ? "4x MSAA" : "No AA", {device, scene}};
    Side resolved{settings.raster.msaa ? "4x MSAA + TAA" : "TAA", {device, scene}};

    const int scored = std::min(options.scoredFrames, options.frames);
    Picture reference;
    for (int frame = 0; frame < options.frames; ++frame) {
        const Pose pose = poseAt(static_cast<float>(frame), options.choices.motion);
        resolved.renderer.render(settings, options.size, pose);
        if (frame < options.frames - scored) {
            continue;
        }
        if (reference.pixels.empty() || options.choices.motion != Motion::still) {
            reference = supersampler.render(pose, resolved.renderer.outputZones(), options.referenceSamples);
        }
        plain.renderer.render(withoutTaa, options.size, pose);
        for (Side* side : {&plain, &resolved}) {
            side->score.add(side->renderer.readOutput(), reference);
        }
    }

    const Zones& zones = resolved.renderer.outputZones();
    std::vector<Panel> panels;
    for (Side* side : {&plain, &resolved}) {
        const std::string steadiness =
            scored > 1 ? fmt::format("   steadiness {:.2f} dB", side->score.steadiness()) : "";
        fmt::print("{:<14} PSNR {:.2f} dB{}\n", side->name, side->score.psnr(), steadiness);
        panels.push_back(
            {fmt::format("{}: {:.1f} dB", side->name, side->score.psnr()), unwarp(side->renderer.readOutput(), zones)});
    }
    panels.push_back({fmt::format("Reference: {} samples", options.referenceSamples), unwarp(reference, zones)});
    writePng(compose(panels), options.png);
    fmt::print("Wrote {}\n", options.png.string());
}

}  // namespace demo
