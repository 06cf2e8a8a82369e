// The trainer on a real driver: that it learns, and that what it trains is what ships.
#include <taakit/vulkan.hpp>

#include "support/catch.hpp"
#include "train/optimizer.hpp"
#include "train/trainer.hpp"

using namespace train;
using taakit::Preset;

namespace {

glm::vec3 shown(glm::vec3 working) { return 1.055F * glm::pow(working + 0.003F, glm::vec3(1 / 2.4F)); }

/// The first opaque sequence of that mode and range in which the camera sways and something happens.
Sequence sequenceOf(Mode mode, taakit::ColorRange range = taakit::ColorRange::hdr) {
    for (uint64_t seed = 0;; ++seed) {
        Sequence sequence = drawSequence(seed);
        const Kinds kinds = sequence.kinds;
        if (kinds.mode == mode && kinds.pace == Pace::sway && kinds.event != Event::none &&
            sequence.scenes[0].layers[0].kind == Shape::all && sequence.engine.inputs.back().preExposure == 1 &&
            sequence.engine.inputs.back().exposure == 1 && sequence.engine.settings.colorRange == range)
            return sequence;
    }
}

/// The last of `frames` frames of the pool's slot, through the library and its shipped shaders.
std::vector<glm::vec4> resolveShipped(const gpu::Device& device, const Pool& pool, uint32_t slot, Engine engine,
                                      Preset preset, uint32_t frames) {
    engine.settings.preset = preset;
    taakit::View view(engine.settings);
    taakit::vulkan::Resolver resolver(
        {device.instance(), device.physicalDevice(), device, vkGetInstanceProcAddr, {}, {}, device.shaderFloat16()});
    const gpu::Image output = makeCanvas(device, side, side, VK_FORMAT_R16G16B16A16_SFLOAT);
    for (uint32_t time = 0; time < frames; ++time) {
        const auto image = [](const gpu::Image& of, taakit::Offset origin, bool present = true) {
            const taakit::Size size{of.extent().width, of.extent().height};
            return present ? taakit::vulkan::Image{of.view(), of.format(), size, origin, 1, VK_IMAGE_LAYOUT_GENERAL}
                           : taakit::vulkan::Image{};
        };
        const taakit::Offset origin = Pool::originOf(slot, time);
        const taakit::Frame frame = view.begin(engine.inputs[time]);
        gpu::run(device, [&](VkCommandBuffer commands) {
            gpu::fullBarrier(commands);
            REQUIRE(resolver
                        .record(commands, frame,
                                {image(pool.color, origin), image(pool.depth, origin),
                                 image(pool.velocity, origin, engine.velocity),
                                 image(pool.reactive, origin, engine.reactive), image(output, {})})
                        .ok());
        });
        resolver.finished(frame.id);
    }
    return readFrame(device, output, {});
}

}  // namespace

TEST_CASE("The trainer's model and the shipped shaders agree to 55 dB") {
    const gpu::Device device({.validation = true});
    const std::array sequences{sequenceOf(Mode::native), sequenceOf(Mode::upscaled), sequenceOf(Mode::foveated)};
    const Pool pool(device, sequences.size(), 1);
    gpu::run(device, [&](VkCommandBuffer commands) {
        for (uint32_t slot = 0; slot < sequences.size(); ++slot) pool.fill(commands, slot, sequences.at(slot));
    });
    for (const Preset preset : {Preset::quality, Preset::fast}) {
        const Weights weights = readWeights(std::string(WEIGHTS_DIR "/") + nameOf(preset) + ".slang", preset);
        Rollouts rollouts(device, pool, preset, sequences.size());
        for (const uint32_t first : {0U, chunkLength}) {
            const std::array firstFrames{first, sequenceLength + first, 2 * sequenceLength + first};
            gpu::run(device, [&](VkCommandBuffer commands) { rollouts.forward(commands, weights, firstFrames); });
        }
        for (uint32_t slot = 0; slot < sequences.size(); ++slot) {
            CAPTURE(nameOf(preset), slot);
            const auto model = readFrame(device, rollouts.history(), rollouts.resultOrigin(slot, chunkLength - 1));
            const auto shipped = resolveShipped(device, pool, slot, sequences.at(slot).engine, preset, 2 * chunkLength);
            double square = 0;
            for (uint32_t i = 0; i < texelCount; ++i) {
                const glm::vec3 apart = shown(model[i]) - shown(shipped[i] / (1.0F + shipped[i]));
                square += glm::dot(apart, apart) / (3 * texelCount);
            }
            CHECK(-10 * std::log10(square) > 55);
        }
    }
    CHECK(device.takeMessages().empty());
}

TEST_CASE("The truth is in the resolve's working colour, for HDR and for tone-mapped input") {
    const taakit::ColorRange range = GENERATE(taakit::ColorRange::hdr, taakit::ColorRange::toneMapped);
    CAPTURE(range);
    const gpu::Device device({.validation = true});
    const Pool pool(device, 1, 1);
    const Sequence sequence = sequenceOf(Mode::native, range);
    gpu::run(device, [&](VkCommandBuffer commands) { pool.fill(commands, 0, sequence); });
    const auto input = readFrame(device, pool.color, Pool::originOf(0, 0));
    const auto truth = readFrame(device, pool.truth, Pool::originOf(0, 0));
    float linear = 0;
    float compressed = 0;
    float wanted = 0;
    for (uint32_t i = 0; i < texelCount; ++i) {
        linear += input[i].g;
        compressed += input[i].g / (1 + input[i].g);
        wanted += truth[i].g;
    }
    REQUIRE(linear > 1.1F * compressed);  // So that the two can be told apart.
    CHECK(wanted == Approx(range == taakit::ColorRange::hdr ? compressed : linear).epsilon(0.04));
    CHECK(device.takeMessages().empty());
}

TEST_CASE("A few steps on one batch lower its errors") {
    const gpu::Device device({.validation = true});
    const Pool pool(device, 2, 1);
    gpu::run(device, [&](VkCommandBuffer commands) {
        pool.fill(commands, 0, sequenceOf(Mode::native));
        pool.fill(commands, 1, sequenceOf(Mode::foveated));
    });
    Rollouts rollouts(device, pool, Preset::fast, 2);
    const auto optimizer = std::make_unique<Optimizer>(Preset::fast, plainWeights(), false);
    std::vector<glm::dvec3> scores;
    for (int step = 0; step < 12; ++step) {
        gpu::run(device, [&](VkCommandBuffer commands) {
            rollouts.forward(commands, optimizer->weights(), std::array{0U, sequenceLength});
            rollouts.backward(commands, 0.3F);
        });
        optimizer->observe(rollouts.probes());
        optimizer->step(rollouts.gradients(), 0.002);
        Scores both;
        for (const Errors& errors : rollouts.errors()) both.add(errors);
        scores.push_back(both.mean());
    }
    CHECK(scores.back().x > scores.front().x + 0.5);
    CHECK(scores.back().z > scores.front().z + 0.5);
    CHECK(device.takeMessages().empty());
}

TEST_CASE("A short training improves sequences that it has not seen", "[.slow]") {
    const gpu::Device device({.validation = true});
    Trainer trainer(device, Preset::fast, 6, 1);
    ContactSheet sheet;
    const glm::dvec3 before = trainer.validate(plainWeights(), 12, sheet).at("all").mean();
    const Weights weights =
        trainer.train({.steps = 80, .connections = 300}, {}, [](uint32_t, const Scores&, const Weights&) {});
    const glm::dvec3 after = trainer.validate(weights, 12, sheet).at("all").mean();
    CHECK(after.x > before.x + 0.5);
    CHECK(after.z > before.z + 0.5);
    CHECK(weights.connections() <= 300);
    CHECK(device.takeMessages().empty());
}
