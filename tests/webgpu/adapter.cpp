// What is particular to WebGPU: usages, layers, view formats and its limits.
#include "conformance/c_api.hpp"

TEST_CASE("A texture that WebGPU cannot use so is refused by name", "[webgpu]") {
    FOR_BOTH_STAGES;
    const bool compute = stage == Stage::compute;
    Guest guest;
    View view({.stage = stage});
    const Shot shot(view, sized({8, 8}), chart);
    const auto with = [&](api::Image api::Images::*which, const api::Image& image) {
        api::Images images = shot.images();
        images.*which = image;
        return shot.resolve(*guest.resolver, images);
    };
    const Texture forCopies({8, 8}, halfColor, 1, 1, WGPUTextureUsage_CopyDst);
    CHECK(with(&api::Images::color, forCopies.at({})) == "unsupportedFormat");
    CHECK(with(&api::Images::output, forCopies.at({})) == (compute ? "needsFragmentStage" : "unsupportedFormat"));
    CHECK(with(&api::Images::color, {.texture = shot.images().color.texture, .layer = 1}) == "sizeMismatch");
    CHECK(with(&api::Images::output, Texture({8, 8}, floatColor, 1).at({})) ==
          (compute ? "needsFragmentStage" : "unsupportedDevice"));
    CHECK(with(&api::Images::outputDepth, Texture({9, 8}, floatDepth, 1).at({})) ==
          (compute ? "needsFragmentStage" : "sizeMismatch"));
    CHECK(shot.resolve(*guest.resolver) == "none");
}

TEST_CASE("One layer of a texture may be resolved into another", "[webgpu]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    const Shot shot(view, sized({8, 8}), chart);
    const Texture layers({8, 8}, halfColor, 1, 3);
    layers.write(pack(Picture({8, 8}, grey(0.25F)), halfColor), 2);
    api::Images images = shot.images();
    images.color = {.texture = layers.texture, .layer = 2};
    images.output = images.color;
    CHECK(shot.resolve(*guest.resolver, images) == "inputIsOutput");
    images.output.layer = 1;
    REQUIRE(shot.resolve(*guest.resolver, images) == "none");
    CHECK(maxDifference(unpack(layers.read(1), {8, 8}, halfColor), Picture({8, 8}, grey(0.25F))) < 0.002F);
}

TEST_CASE("A canvas may be written through its sRGB view format, beside a depth with stencil", "[webgpu]") {
    Guest guest;
    View view({.stage = Stage::fragment});
    const Shot shot(view, sized({8, 8}), flatGrey, 0, {.byteOutput = true});
    const Texture depth({8, 8}, stencilDepth, 1);
    api::Images images = shot.images();
    images.output.format = srgbColor;
    images.outputDepth = depth.at({});
    REQUIRE(shot.resolve(*guest.resolver, images) == "none");
    CHECK(maxDifference(shot.read(), Picture({8, 8}, grey(0.7354F))) < 0.005F);
}

TEST_CASE("A resolver may be destroyed while a captured frame is being mapped", "[webgpu]") {
    Guest guest;
    View view;
    const Recording recording = guest.resolver->capture(view, 1);
    const Shot shot(view, sized({8, 8}), chart);
    const Commands commands;
    REQUIRE(record(guest, commands, shot) == "none");
    commands.submit();
    guest.resolver->finished(shot.frame.id);
    guest.resolver.reset();
    waitForQueue();
    CHECK(recording.done());
}

TEST_CASE("The C API gives WebGPU's picture", "[webgpu]") {
    checkThroughC(
        [](TaakitResolver** made) { return taakitCreateWebGpuResolver(device(), made); },
        [](TaakitResolver* resolver, const Commands& commands, const TaakitFrame* frame, const api::Images& given) {
            const auto images = imagesInC<TaakitWebGpuImages>(given, [](const api::Image& image) {
                return TaakitWebGpuImage{image.texture, {image.origin.x, image.origin.y}};
            });
            return taakitRecordWebGpu(resolver, commands.handle, frame, &images);
        });
}
