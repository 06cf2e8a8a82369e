// Frames whose images are in the CPU's memory: what the doctor examines, and what a capture is written from.
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "frame.hpp"
#include "pipeline_key.hpp"

namespace taakit {

/// A frame and its images as floats, row by row from row 0, with the values that a shader would read. It borrows them.
struct Readback {
    Frame frame{};                      ///< As `View::begin` returned it.
    std::span<const float> color{};     ///< Four floats a texel.
    std::span<const float> depth{};     ///< One. Under MSAA, depth and velocity are those of the nearest sample.
    std::span<const float> velocity{};  ///< Two; empty if the engine has none.
    std::uint32_t rowLength = 0;        ///< Texels from one row of an input to the next; 0 means the frame's width.
    std::span<const float> reactive{};  ///< One; may be empty.

    // For replaying. The doctor needs none of these.
    std::span<const float> output{};  ///< Four floats a texel, in tight rows of `frame.outputSize`; may be empty.
    Precision precision = Precision::halves;  ///< What the resolve computed in.
    bool restarted = false;                   ///< The resolve had no history, even if the view saw no cut.

    [[nodiscard]] std::size_t indexOf(std::uint32_t x, std::uint32_t y) const {
        return std::size_t{y} * (rowLength == 0 ? frame.size.width : rowLength) + x;
    }
};

/// Refuses a frame that failed, and images that are too small for it.
[[nodiscard]] inline Status validate(const Readback& images) {
    if (images.frame.status.failed()) return images.frame.status;
    const Size size = images.frame.size;
    if (size.empty() || (images.rowLength != 0 && images.rowLength < size.width))
        return {Diagnostic::sizeMismatch, "rowLength is less than the frame's width: give the texels in a row, or 0"};
    const std::size_t texels = images.indexOf(size.width, size.height - 1);
    const std::size_t resolved = std::size_t{images.frame.outputSize.width} * images.frame.outputSize.height;
    const auto cutShort = [](std::span<const float> image, std::size_t floats) {
        return !image.empty() && image.size() < floats;
    };
    if (images.color.size() < 4 * texels || images.depth.size() < texels || cutShort(images.velocity, 2 * texels) ||
        cutShort(images.reactive, texels) || cutShort(images.output, 4 * resolved))
        return {Diagnostic::sizeMismatch,
                "a read-back image is smaller than the frame: give 4 floats a texel of color and output, 1 of depth "
                "and reactive, and 2 of velocity"};
    return {};
}

/// The most that one recording holds. A frame takes up to 32 bytes an input texel, and 16 an output texel.
inline constexpr std::uint32_t maxCapturedFrames = 4096;
inline constexpr std::uint64_t maxCapturedBytes = std::uint64_t{32} << 30U;

namespace detail {

/// The resolver writes it until `done`, and after that nobody does.
struct RecordedFrames {
    std::atomic<bool> done{false};
    Status status;
    std::vector<Readback> frames;
    std::vector<std::unique_ptr<float[]>> texels;
};

}  // namespace detail

/// The frames that a resolver's `capture` reads back. Copies share them, and may go to any thread and outlive the
/// resolver.
class Recording {
public:
    /// Of nothing: it is never `done`.
    Recording() = default;
    explicit Recording(std::shared_ptr<const detail::RecordedFrames> shared) : shared_(std::move(shared)) {}
    /// Of a capture that was refused.
    explicit Recording(Status refusal) : refusal_(refusal) {}

    /// Whether the last frame has arrived, or the capture has ended early.
    [[nodiscard]] bool done() const { return shared_ ? shared_->done.load() : refusal_.failed(); }
    /// Once it is `done`, the error that ended it early, if any. The frames before that are kept.
    [[nodiscard]] Status status() const { return shared_ && done() ? shared_->status : refusal_; }
    /// In order; empty until it is `done`. They live as long as any copy of the recording.
    [[nodiscard]] std::span<const Readback> frames() const {
        return shared_ && done() ? std::span<const Readback>(shared_->frames) : std::span<const Readback>();
    }

private:
    std::shared_ptr<const detail::RecordedFrames> shared_;
    Status refusal_;
};

}  // namespace taakit
