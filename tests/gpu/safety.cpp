// What holds whatever the weights, because the hand-written steps see to it.
#include <deque>
#include <map>

#include "cases.hpp"
#include "harness/host.hpp"
#include "randomFastFloats.spv.hpp"
#include "randomFastHalves.spv.hpp"
#include "randomQualityFloats.spv.hpp"
#include "randomQualityHalves.spv.hpp"

namespace {

using Words = std::span<const std::uint32_t>;
constexpr Size outputSize{24, 16};

const gpu::ComputePipeline& pipelineFor(Words spirv, std::uint32_t features) {
    std::vector types{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
    types.insert(types.end(), 2, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    types.insert(types.end(), 2, VK_DESCRIPTOR_TYPE_SAMPLER);
    types.insert(types.end(), 7, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
    types.insert(types.end(), 4, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
    // Never destroyed, like the host's device.
    static auto& pipelines = *new std::map<std::pair<const void*, std::uint32_t>, gpu::ComputePipeline>;
    return pipelines
        .try_emplace({spirv.data(), features}, Host::shared().device, gpu::ComputeInfo{spirv, types, 0, {features}})
        .first->second;
}

/// An engine that runs the passes itself, so that it can swap the resolve's module and read the history.
class RandomResolve {
public:
    RandomResolve(Words spirv, const Settings& settings) : view_(settings), spirv_(spirv) {}

    Picture draw(const Scene& scene, bool cut = false) {
        input_.cut = cut;
        const Frame frame = view_.begin(input_);
        rendered = render(scene, frame, time_++);
        for (const auto& [index, picture] :
             {std::pair(0, &rendered.color), {1, &rendered.depth}, {2, &rendered.velocity}, {3, &rendered.reactive}})
            engine_.at(index).write(*picture);
        const auto image = [&](std::size_t index) { return Image<Texture*>{&engine_.at(index), outputSize}; };
        const auto [passes, status] = planner_.plan(frame, {image(0), image(1), image(2), image(3), image(4)});
        REQUIRE(status.ok());
        run(passes.constants, passes.list[0]);
        planner_.finished(frame.id);
        Host::shared().requireSilence();
        const Picture moments = passes.list[0][Slot::nextMoments]->handle->read();
        // The byte may have been rounded down by a step.
        mostWeight = 1 / std::pow(lowest(moments).x + 1 / 255.0F, 2.0F) - 1;
        return engine_[4].read();
    }

    void poisonHistory(float value) {
        for (Texture& texture : owned_)
            if (texture.image.format() == VK_FORMAT_R16G16B16A16_SFLOAT) {
                texture.write(Picture(outputSize, Color(value)));
                gpu::run(device_, [&](VkCommandBuffer commands) { texture.upload(commands); });
            }
    }

    Rendered rendered;
    float mostWeight = 0;  ///< That the last frame has accumulated in any texel.

private:
    Texture make(VkFormat format) const {
        return {device_,
                {outputSize.width, outputSize.height, format, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT},
                Color(0)};
    }

    void run(const Constants& constants, const Pass<Texture*>& pass) {
        uniforms_.write(std::as_bytes(std::span(&constants, 1)));
        std::vector resources(3, gpu::buffer(uniforms_));
        resources.insert(resources.end(), 2, gpu::sampler(sampler_));
        // The fast preset has no surface.
        for (std::size_t slot = 0; slot + 1 < slotCount; ++slot)
            resources.push_back(gpu::storage(pass.images.at(pass.images.at(slot) ? slot : slot - 1)->handle->image));
        const gpu::ComputePipeline& pipeline = pipelineFor(spirv_, pass.features);
        const gpu::DescriptorSet set = pipeline.makeSet(resources);
        gpu::run(device_, [&](VkCommandBuffer commands) {
            for (Texture& texture : engine_) texture.upload(commands);
            for (const auto& binding : pass.images)
                if (binding) binding->handle->image.transition(commands, VK_IMAGE_LAYOUT_GENERAL);
            pipeline.dispatch(commands, set, pass.groups.width, pass.groups.height);
            for (const Slot slot : {Slot::output, Slot::nextMoments}) pass[slot]->handle->download(commands);
        });
    }

    const gpu::Device& device_ = Host::shared().device;
    View view_;
    Words spirv_;
    FrameInput input_ = sized(outputSize);
    float time_ = 0;
    gpu::Buffer uniforms_{device_, sizeof(Constants),
                          VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    gpu::Owned<VkSampler> sampler_ = gpu::makeSampler(device_);
    std::array<Texture, 5> engine_{make(VK_FORMAT_R16G16B16A16_SFLOAT), make(VK_FORMAT_R32G32_SFLOAT),
                                   make(VK_FORMAT_R32G32_SFLOAT), make(VK_FORMAT_R16G16B16A16_SFLOAT),
                                   make(VK_FORMAT_R16G16B16A16_SFLOAT)};
    std::deque<Texture> owned_;
    Planner<Texture*> planner_{{.create =
                                    [this](const ImageDescription& image) {
                                        const bool color = image.format == Format::rgba16Float;
                                        return &owned_.emplace_back(
                                            make(color ? VK_FORMAT_R16G16B16A16_SFLOAT : VK_FORMAT_R8G8B8A8_UNORM));
                                    },
                                .destroy = [](Texture*) {}}};
};

#define FOR_EACH_MODULE                                                                                         \
    FOR_BOTH_PRESETS;                                                                                           \
    const bool halves = GENERATE(false, true) && Host::shared().device.shaderFloat16();                         \
    CAPTURE(halves);                                                                                            \
    const Words spirv = preset == Preset::quality ? (halves ? Words(randomQualityHalves) : randomQualityFloats) \
                                                  : (halves ? Words(randomFastHalves) : randomFastFloats)

/// Colours over twenty octaves that change with every frame, at random depths, in a slow drift.
Surface confetti(Vec2 p, float time) {
    const auto die = [&](std::uint32_t index) { return noise(p / 1.3F, 8 * static_cast<std::uint32_t>(time) + index); };
    const float level = die(3) < 0.2F ? 0 : std::exp2(20 * die(4) - 8);
    return {{level * die(0), level * die(1), level * die(2), 1}, 1 + 9 * die(5), 1.8F * Vec2(die(6), die(7)) - 0.9F};
}

/// The texels within `reach` of one, as far as the picture goes.
Picture near(const Picture& picture, Vec2 centre, float reach) {
    return where(picture, [=](Vec2 p) { return inBox(p, centre - reach, Vec2(2 * reach)); });
}

}  // namespace

TEST_CASE("The output stays within the range of the neighbourhood and the history", "[safety]") {
    FOR_EACH_MODULE;
    RandomResolve resolve(spirv, {.preset = preset});
    Picture before = resolve.draw(confetti);
    float beyond = 0;
    float moved = 0;
    for (int frame = 0; frame < 60; ++frame) {
        const Picture output = resolve.draw(confetti);
        const Picture outside = paint(outputSize, [&](Vec2 p) {
            const Picture samples = near(resolve.rendered.color, p, 1.5F);
            const Picture history = near(before, p, 1.5F);
            const Color color = output.at(glm::uvec2(p).x, glm::uvec2(p).y);
            // One step of a compressed half is 1% of the brightest colours.
            return glm::max(color - 1.01F * glm::max(highest(samples), highest(history)),
                            0.99F * glm::min(lowest(samples), lowest(history)) - color);
        });
        const Color most = highest(outside);
        beyond = std::max({beyond, most.r, most.g, most.b, most.a});
        moved = std::max(moved, errorOf(output, resolve.rendered.color));
        before = output;
    }
    CHECK(beyond < 1e-6F);
    CHECK(moved > 0.1F);  // Some of these weights do keep the history.
}

TEST_CASE("A constant image stays constant", "[safety]") {
    FOR_EACH_MODULE;
    const Color color =
        GENERATE(Color(0.5F, 0.25F, 0.002F, 1), Color(30, 3, 0, 1), Color(0.1F, 0.2F, 0.3F, 0.4F), Color(0));
    CAPTURE(color.r);
    const Scene plain = [=](Vec2 p, float time) {
        return Surface{color, confetti(p, time).distance, confetti(p, time).motion};
    };
    RandomResolve resolve(spirv, {.preset = preset});
    const Picture first = resolve.draw(plain);
    CHECK(errorOf(first, Picture(outputSize, color)) < 0.0005F);
    float apart = 0;
    for (int frame = 0; frame < 60; ++frame) apart = std::max(apart, maxDifference(resolve.draw(plain), first));
    CHECK(apart == 0);
}

TEST_CASE("NaN and infinity never reach the output", "[safety]") {
    FOR_EACH_MODULE;
    static constexpr std::array poisons{NAN, -NAN, INFINITY, -INFINITY};
    const Scene poisoned = [](Vec2 p, float time) {
        Surface surface = confetti(p, time);
        const auto die = static_cast<std::size_t>(160 * noise(p, static_cast<std::uint32_t>(time) + 1000));
        const std::array fields{&surface.color.r, &surface.color.a, &surface.distance, &surface.motion.x,
                                &surface.reactive};
        if (die < 20) *fields.at(die / 4) = poisons.at(die % 4);
        return surface;
    };
    RandomResolve resolve(spirv, {.preset = preset});
    for (std::size_t frame = 0; frame < 60; ++frame) {
        if (frame % 7 == 6) resolve.poisonHistory(poisons.at(frame % 4));
        const Color average = mean(resolve.draw(poisoned));
        REQUIRE(std::isfinite(average.r + average.g + average.b + average.a));
    }
}

TEST_CASE("A cut, or a reactive value of 1, leaves nothing of the history", "[safety]") {
    FOR_EACH_MODULE;
    const bool cut = GENERATE(false, true);
    CAPTURE(cut);
    const Scene erasing = [=](Vec2 p, float time) {
        Surface surface = confetti(p, time);
        surface.reactive = cut ? 0 : 1;
        return surface;
    };
    RandomResolve one(spirv, {.preset = preset});
    RandomResolve other(spirv, {.preset = preset});
    for (int round = 0; round < 12; ++round) {
        one.draw(confetti);
        other.draw(chart);
        CHECK(maxDifference(one.draw(erasing, cut), other.draw(erasing, cut)) == 0);
        CHECK(maxDifference(one.draw(confetti), other.draw(confetti)) == 0);
    }
}

TEST_CASE("The accumulated weight never exceeds historyLength", "[safety]") {
    FOR_EACH_MODULE;
    const float length = GENERATE(1.0F, 2.0F, 3.0F);
    CAPTURE(length);
    RandomResolve resolve(spirv, {.preset = preset, .historyLength = length});
    float most = 0;
    for (int frame = 0; frame < 200; ++frame) {
        resolve.draw(confetti);
        most = std::max(most, resolve.mostWeight);
    }
    CHECK(most <= length);
    CHECK(most > 0.9F * length);
}
