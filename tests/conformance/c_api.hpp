// A back end through the C API, against the same back end in C++.
#pragma once

#include <taakit/taakit.h>

#include "suite.hpp"

template <class Images>
Images imagesInC(const api::Images& images, const auto& convert) {
    return {sizeof(Images),           convert(images.color),  convert(images.depth),      convert(images.velocity),
            convert(images.reactive), convert(images.output), convert(images.outputDepth)};
}

/// `create` makes the resolver, and `encode` records a frame with it.
void checkThroughC(const auto& create, const auto& encode) {
    Guest guest;
    TaakitSettings settings;
    taakitInitSettings(&settings, sizeof settings, TaakitClipSpaceVulkan);
    TaakitResolver* resolver = nullptr;
    TaakitView* view = nullptr;
    TaakitFrame* frame = nullptr;
    REQUIRE_FALSE(taakitFailed(create(&resolver)));
    REQUIRE_FALSE(taakitFailed(taakitCreateView(&settings, &view)));
    REQUIRE_FALSE(taakitFailed(taakitCreateFrame(&frame)));
    const DMat4 projection = projectionOf({});
    TaakitFrameInput input;
    taakitInitFrameInput(&input, sizeof input);
    input.size = {21, 19};
    input.projection.doubles = &projection[0].x;

    View twin;
    for (int time = 0; time < 4; ++time) {
        const ImageChoices choices{.origin = {3, 2}};
        View same;
        Shot expected(twin, sized({21, 19}), traffic, static_cast<float>(time), choices);
        REQUIRE(expected.resolve(*guest.resolver) == "none");
        FrameInput drawn = sized({21, 19});
        drawn.jitter = expected.frame.jitter;
        Shot shot(same, drawn, traffic, static_cast<float>(time), choices);
        REQUIRE_FALSE(taakitFailed(taakitBeginFrame(view, &input, frame)));
        Commands commands;
        REQUIRE(encode(resolver, commands, frame, shot.images()).diagnostic == TaakitDiagnosticNone);
        commands.submit();
        taakitFinished(resolver, frame);
        CHECK(maxDifference(shot.read(), expected.read()) == 0);
    }
    CHECK(taakitResolverBytes(resolver) == guest.resolver->bytes());
    taakitDestroyResolver(resolver);
    taakitDestroyView(view);
    taakitDestroyFrame(frame);
}
