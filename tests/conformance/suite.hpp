// What every back end must do alike. Each builds this folder with a `platform.hpp` of its own, which defines:
//
//   api                 its namespace
//   Guest               a `resolver` of its own, with the means to watch it and to make its allocations fail
//   Commands            a command buffer that is open until `submit`, which also waits
//   Shot                a frame and its images, drawn and ready to be resolved; plain_shot.hpp has one
//   Loading             what a thread needs, while it lives, to call `prepare`
//   halfColor, byteColor, floatDepth   the formats of a shot's outputs
//   replacesTables      whether a new rate map gets new buffers, so that finishing a frame may free the old ones
//   hasCommandBuffers   if not, a frame runs and counts as finished when it is recorded, and cannot be in flight
#pragma once

#include "cases.hpp"
#include "platform.hpp"

/// Records the shot in `commands`, and returns the diagnostic's name.
inline std::string record(Guest& guest, const Commands& commands, const Shot& shot) {
    return guest.resolver->record(commands.handle, shot.frame, shot.images()).name();
}

/// The last of `frames` frames of `chart`, resolved by a view to which nothing else has happened.
inline Picture undisturbed(Guest& guest, const Settings& settings, const FrameInput& input, int frames) {
    View view(settings);
    std::optional<Shot> shot;
    for (int i = 0; i < frames; ++i) REQUIRE(shot.emplace(view, input, chart).resolve(*guest.resolver) == "none");
    guest.resolver->release(view);
    return shot->read();
}

inline Surface flatGrey(Vec2 /*position*/, float /*time*/) { return {grey(0.5F)}; }
