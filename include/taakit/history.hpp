// Ping-pong history images over the engine's own handle type.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/status.hpp"
#include "core/types.hpp"

namespace taakit {

/// Every Vulkan and Metal device can sample these, store to them and render to them.
enum class Format : std::uint8_t { none, rgba16Float, rgba8Unorm, r32Uint, r32Float, rg32Float };

[[nodiscard]] constexpr std::uint32_t bytesPerTexel(Format format) {
    if (format == Format::none) return 0;
    return format == Format::rgba16Float || format == Format::rg32Float ? 8 : 4;
}

/// How an image is written: from a compute shader, or as a fragment shader's render target.
enum class Stage : std::uint8_t { compute, fragment };

/// A 2D image with one level, one layer and one sample, which is sampled and written. It needs no initial contents.
struct ImageDescription {
    Size size;
    Format format = Format::none;
    Stage writtenBy = Stage::compute;
};

template <class Handle>
struct ImageCallbacks {
    std::function<std::optional<Handle>(const ImageDescription&)> create;  ///< Returns nothing on failure.
    std::function<void(const Handle&)> destroy;                            ///< The GPU no longer uses the image.
};

/// The images that make up one frame's history. A change in any field reallocates and invalidates it.
struct HistoryLayout {
    Size size;
    std::array<Format, 3> formats{Format::rgba16Float};  ///< Unused entries are `none`.
    Stage writtenBy = Stage::compute;

    friend bool operator==(const HistoryLayout&, const HistoryLayout&) = default;
};

/// Images of one layout, which outlive every frame that uses them. `Handle` is copyable and default-constructible.
/// Frames are numbered by the caller, in rising order. Destroying the set destroys every image at once, so the GPU
/// must have finished with them.
template <class Handle>
class ImageSet {
public:
    using Handles = std::array<Handle, 3>;  ///< In the order of the layout's formats.

    explicit ImageSet(ImageCallbacks<Handle> callbacks) : callbacks_(std::move(callbacks)) {}
    ~ImageSet() {
        release();
        finished(UINT64_MAX);
    }
    ImageSet(const ImageSet&) = delete;
    ImageSet& operator=(const ImageSet&) = delete;

    /// Notes that `frame` uses images of `layout`, and makes them if the present ones differ. On failure none is held.
    Status use(const HistoryLayout& layout, std::uint64_t frame) {
        if (!matches(layout)) {
            release();
            live_.layout = layout;
            live_.layout.formats = {};
            for (std::size_t i = 0; i < layout.formats.size(); ++i) {
                if (layout.formats[i] == Format::none) continue;
                std::optional<Handle> made = callbacks_.create({layout.size, layout.formats[i], layout.writtenBy});
                if (!made) {
                    release();
                    return {Diagnostic::allocationFailed,
                            "a history image could not be created: free GPU memory, or lower the output size"};
                }
                live_.handles[i] = std::move(*made);
                live_.layout.formats[i] = layout.formats[i];
            }
        }
        live_.lastFrame = frame;
        return {};
    }

    [[nodiscard]] bool matches(const HistoryLayout& layout) const { return live_.layout == layout; }
    [[nodiscard]] const Handles& handles() const { return live_.handles; }

    /// Lets the images go, each as soon as its last frame has finished.
    void release() {
        if (live_.bytes() != 0) retired_.push_back(live_);
        live_ = {};
        destroyUnused();
    }

    /// The GPU has finished `frame` and all before it.
    void finished(std::uint64_t frame) {
        if (!finished_ || frame > *finished_) finished_ = frame;
        destroyUnused();
    }

    /// Texel bytes held, counting images that wait for their last frame.
    [[nodiscard]] std::uint64_t bytes() const {
        std::uint64_t total = live_.bytes();
        for (const Generation& generation : retired_) total += generation.bytes();
        return total;
    }

private:
    struct Generation {
        HistoryLayout layout{.size = {}, .formats = {}};
        Handles handles{};
        std::optional<std::uint64_t> lastFrame;

        [[nodiscard]] std::uint64_t bytes() const {
            std::uint64_t perTexel = 0;
            for (const Format format : layout.formats) perTexel += bytesPerTexel(format);
            return perTexel * layout.size.width * layout.size.height;
        }
    };

    void destroyUnused() {
        std::erase_if(retired_, [this](const Generation& generation) {
            if (generation.lastFrame > finished_) return false;
            for (std::size_t i = 0; i < generation.handles.size(); ++i)
                if (generation.layout.formats[i] != Format::none) callbacks_.destroy(generation.handles[i]);
            return true;
        });
    }

    ImageCallbacks<Handle> callbacks_;
    Generation live_;
    std::vector<Generation> retired_;
    std::optional<std::uint64_t> finished_;
};

enum class HistoryUse : std::uint8_t {
    advance,   ///< Read the history and write its successor.
    restart,   ///< As `advance`, but the history is invalid: a cut or a change of mode.
    readOnly,  ///< Read the history and leave it as it is. `next` is scratch for this frame.
};

/// One view's history: two image sets that swap roles every frame. See `ImageSet` for lifetimes. Not thread-safe.
template <class Handle>
class History {
public:
    struct Access {
        typename ImageSet<Handle>::Handles previous{};  ///< To read.
        typename ImageSet<Handle>::Handles next{};      ///< To write; their old contents do not matter.
        bool previousValid = false;                     ///< If not, `previous` exists but holds anything, even NaN.
    };

    explicit History(const ImageCallbacks<Handle>& callbacks) : first_(callbacks), second_(callbacks) {}

    /// The images for `frame`. A read-only frame whose layout differs from the history's is refused.
    Result<Access> acquire(const HistoryLayout& layout, std::uint64_t frame, HistoryUse use = HistoryUse::advance) {
        if (layout.size.empty() || !Size{maxImageSide, maxImageSide}.holds(layout.size))
            return Status{Diagnostic::invalidSize, "the history's size is out of range: give 1 to 16384 texels a side"};
        const bool same = first_.matches(layout) && second_.matches(layout);
        if (use == HistoryUse::readOnly && !same)
            return Status{Diagnostic::sizeMismatch, "a read-only frame cannot reallocate the history: use its layout"};
        if (!same || use == HistoryUse::restart) invalidate();
        for (ImageSet<Handle>* side : {&first_, &second_})
            if (const Status status = side->use(layout, frame); status.failed()) return status;

        const Access access{(swapped_ ? second_ : first_).handles(), (swapped_ ? first_ : second_).handles(), valid_};
        spareValid_ = valid_ && use != HistoryUse::readOnly;
        if (use != HistoryUse::readOnly) {
            swapped_ = !swapped_;
            valid_ = true;
        }
        return access;
    }

    /// The last frame that advanced the history will never run on the GPU: go back to the history that it read.
    void rollBack() {
        swapped_ = !swapped_;
        valid_ = std::exchange(spareValid_, false);
    }

    void invalidate() { valid_ = spareValid_ = false; }
    [[nodiscard]] bool valid() const { return valid_; }

    /// Invalidates the history and lets its images go, each as soon as its last frame has finished.
    void release() {
        invalidate();
        first_.release();
        second_.release();
    }

    /// The GPU has finished `frame` and all before it.
    void finished(std::uint64_t frame) {
        first_.finished(frame);
        second_.finished(frame);
    }

    /// Texel bytes held, counting images that wait for their last frame.
    [[nodiscard]] std::uint64_t bytes() const { return first_.bytes() + second_.bytes(); }

private:
    ImageSet<Handle> first_;
    ImageSet<Handle> second_;
    bool swapped_ = false;
    bool valid_ = false;
    bool spareValid_ = false;
};

}  // namespace taakit
