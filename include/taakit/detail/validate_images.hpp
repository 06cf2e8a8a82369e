// What the CPU can check of a frame's images.
#pragma once

#include "../core/frame.hpp"
#include "../history.hpp"
#include "validate_input.hpp"

namespace taakit::detail {

/// The engine's images, as the planning core sees them.
struct IndexedImages : FrameImages<Image<ImageIndex>> {
    bool inputIsOutput = false;  ///< Only their handles can tell.
};

inline bool holdsView(const Image<ImageIndex>& image, Size view) {
    return !image.present() || (std::uint64_t{image.origin.x} + view.width <= image.size.width &&
                                std::uint64_t{image.origin.y} + view.height <= image.size.height);
}

inline Status validateExtents(const Frame& frame, const IndexedImages& images) {
    const auto mismatch = [](const char* message) { return Status{Diagnostic::sizeMismatch, message}; };
    if (!holdsView(images.color, frame.size))
        return mismatch("color is too small for its origin plus the frame's size: correct its size or origin");
    if (!holdsView(images.depth, frame.size))
        return mismatch("depth is too small for its origin plus the frame's size: correct its size or origin");
    if (!holdsView(images.velocity, frame.size))
        return mismatch("velocity is too small for its origin plus the frame's size: correct its size or origin");
    if (!holdsView(images.reactive, frame.size))
        return mismatch("reactive is too small for its origin plus the frame's size: correct its size or origin");
    if (!holdsView(images.output, frame.outputSize))
        return mismatch("output is too small for its origin plus the frame's outputSize: correct its size or origin");
    if (!holdsView(images.outputDepth, frame.outputSize) ||
        (images.outputDepth.present() && images.outputDepth.origin != images.output.origin))
        return mismatch("outputDepth does not cover the same rectangle as output: give it output's origin and size");
    return {};
}

inline Status validateImages(const Frame& frame, const IndexedImages& images) {
    if (!images.color.present())
        return {Diagnostic::missingImage, "color is missing or its size is empty: pass the rendered image"};
    if (!images.depth.present())
        return {Diagnostic::missingImage, "depth is missing or its size is empty: pass the depth image"};
    if (!images.output.present())
        return {Diagnostic::missingImage, "output is missing or its size is empty: pass an image to write"};
    if (const Status status = validateOutputDepth(images.outputDepth.present(), frame.settings.stage); status.failed())
        return status;
    for (const Image<ImageIndex>* single : {&images.color, &images.reactive, &images.output, &images.outputDepth})
        if (single->samples != 1)
            return {Diagnostic::invalidSampleCount,
                    "color, reactive, output or outputDepth is multisampled: only depth and velocity may be"};
    if ((images.depth.samples != 1 && images.depth.samples != frame.samples) ||
        (images.velocity.present() && images.velocity.samples != images.depth.samples))
        return {Diagnostic::invalidSampleCount,
                "depth.samples or velocity.samples disagrees: give both the frame's samples, or both 1"};
    if (images.inputIsOutput)
        return {Diagnostic::inputIsOutput,
                "output or outputDepth is also an input, whose neighbours are still read: use another image"};
    return validateExtents(frame, images);
}

}  // namespace taakit::detail
