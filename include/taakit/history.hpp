// Ping-pong history images over the engine's own handle type.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/images.hpp"
#include "core/status.hpp"

namespace taakit {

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

enum class HistoryUse : std::uint8_t {
    advance,   ///< Read the history and write its successor.
    restart,   ///< As `advance`, but the history is invalid: a cut or a change of mode.
    readOnly,  ///< Read the history and leave it as it is. `next` is scratch for this frame.
};

namespace detail {

using ImageIndex = std::uint32_t;

/// Keeps the real image for each index of a pool.
class ImageStore {
public:
    virtual bool create(ImageIndex index, const ImageDescription& description) = 0;
    virtual void destroy(ImageIndex index) = 0;

protected:
    ~ImageStore() = default;
};

/// `Callbacks` has the two members of `ImageCallbacks`, as objects or as functions.
template <class Handle, class Callbacks = ImageCallbacks<Handle>>
class HandleStore final : public ImageStore {
public:
    explicit HandleStore(Callbacks callbacks) : callbacks_(std::forward<Callbacks>(callbacks)) {}

    /// Valid until the next image is created.
    [[nodiscard]] const Handle& operator[](ImageIndex index) const { return handles_[index]; }

    bool create(ImageIndex index, const ImageDescription& description) override {
        if (index == handles_.size()) handles_.emplace_back();
        std::optional<Handle> made = callbacks_.create(description);
        if (made) handles_[index] = std::move(*made);
        return made.has_value();
    }

    void destroy(ImageIndex index) override {
        callbacks_.destroy(handles_[index]);
        handles_[index] = Handle{};
    }

private:
    Callbacks callbacks_;
    std::vector<Handle> handles_;
};

/// Images of a pool that are made, used and released together.
struct ImageSet {
    HistoryLayout layout{.size = {}, .formats = {}};
    std::array<ImageIndex, 3> images{};  ///< In the order of the layout's formats.
};

/// A debugger's name for each image of a set.
using ImageNames = std::array<const char*, 3>;

/// Numbers images, and destroys each once it has been released and the last frame that used it has finished.
class ImagePool {
public:
    explicit ImagePool(ImageStore& store) : store_(store) {}
    ImagePool(const ImagePool&) = delete;
    ImagePool& operator=(const ImagePool&) = delete;
    ~ImagePool() {
        for (ImageIndex i = 0; i < entries_.size(); ++i)
            if (entries_[i].bytes != 0) store_.destroy(i);
    }

    /// Notes that `frame` uses `set`, which is made anew unless it has `layout`. On failure the set is left empty.
    Status use(ImageSet& set, const HistoryLayout& layout, const ImageNames& names, std::uint64_t frame) {
        if (set.layout != layout && !remake(set, layout, names))
            return {Diagnostic::allocationFailed,
                    "a history image could not be created: free GPU memory, or lower the output size"};
        for (std::size_t i = 0; i < set.images.size(); ++i) {
            if (layout.formats[i] == Format::none) continue;
            entries_[set.images[i]].lastFrame = frame;
            entries_[set.images[i]].inFlight = true;
        }
        return {};
    }

    void release(ImageSet& set) {
        for (std::size_t i = 0; i < set.images.size(); ++i) {
            if (set.layout.formats[i] == Format::none) continue;
            entries_[set.images[i]].released = true;
            destroyIfUnused(set.images[i]);
        }
        set = {};
    }

    /// The GPU has finished `frame` and all before it.
    void finished(std::uint64_t frame) {
        for (ImageIndex i = 0; i < entries_.size(); ++i) {
            if (entries_[i].lastFrame <= frame) entries_[i].inFlight = false;
            destroyIfUnused(i);
        }
    }

    [[nodiscard]] std::uint64_t bytes() const {
        std::uint64_t total = 0;
        for (const Entry& entry : entries_) total += entry.bytes;
        return total;
    }

private:
    struct Entry {
        std::uint64_t bytes = 0;  ///< 0 while the index is free.
        std::uint64_t lastFrame = 0;
        bool inFlight = false;
        bool released = false;
    };

    bool remake(ImageSet& set, const HistoryLayout& layout, const ImageNames& names) {
        release(set);
        for (std::size_t i = 0; i < set.images.size(); ++i) {
            const Format format = layout.formats[i];
            if (format == Format::none) continue;
            ImageIndex index = 0;
            while (index < entries_.size() && entries_[index].bytes != 0) ++index;
            if (index == entries_.size()) entries_.emplace_back();
            if (!store_.create(index, {layout.size, format, layout.writtenBy, names[i]})) {
                release(set);
                return false;
            }
            entries_[index].bytes = std::uint64_t{bytesPerTexel(format)} * layout.size.width * layout.size.height;
            set.layout.formats[i] = format;
            set.images[i] = index;
        }
        set.layout = layout;
        return true;
    }

    void destroyIfUnused(ImageIndex index) {
        if (!entries_[index].released || entries_[index].inFlight) return;
        store_.destroy(index);
        entries_[index] = {};
    }

    ImageStore& store_;
    std::vector<Entry> entries_;
};

/// Two image sets that swap roles every frame. `History` describes its functions.
class PingPong {
public:
    /// Those of the last frame that was acquired.
    [[nodiscard]] const ImageSet& previous() const { return sides_[readSide_]; }
    [[nodiscard]] const ImageSet& next() const { return sides_[1 - readSide_]; }
    [[nodiscard]] bool valid() const { return valid_; }

    /// The value says whether `previous()` holds a history.
    Result<bool> acquire(ImagePool& pool, const HistoryLayout& layout, std::uint64_t frame, HistoryUse use) {
        if (layout.size.empty() || !Size{maxImageSide, maxImageSide}.holds(layout.size))
            return Status{Diagnostic::invalidSize, "the history's size is out of range: give 1 to 16384 texels a side"};
        const bool same = sides_[0].layout == layout && sides_[1].layout == layout;
        if (use == HistoryUse::readOnly && !same)
            return Status{Diagnostic::sizeMismatch, "a read-only frame cannot reallocate the history: use its layout"};
        if (!same || use == HistoryUse::restart) invalidate();
        constexpr ImageNames names{"taakit history", "taakit history moments", "taakit history surface"};
        for (ImageSet& side : sides_)
            if (const Status status = pool.use(side, layout, names, frame); status.failed()) return status;

        const bool previousValid = valid_;
        readSide_ = latestSide_;
        spareValid_ = valid_ && use != HistoryUse::readOnly;
        if (use != HistoryUse::readOnly) {
            latestSide_ = 1 - latestSide_;
            valid_ = true;
        }
        return previousValid;
    }

    void rollBack() {
        latestSide_ = 1 - latestSide_;
        valid_ = spareValid_;
        spareValid_ = false;
    }

    void invalidate() { valid_ = spareValid_ = false; }

    void release(ImagePool& pool) {
        invalidate();
        for (ImageSet& side : sides_) pool.release(side);
    }

private:
    ImageSet sides_[2];
    std::size_t latestSide_ = 0;
    std::size_t readSide_ = 0;
    bool valid_ = false;
    bool spareValid_ = false;  ///< The other side still holds the history before the latest.
};

}  // namespace detail

/// One view's history, whose images outlive every frame that uses them. `Handle` is copyable and default-constructible.
/// The caller numbers the frames, in rising order. Destroying the history destroys every image at once, so the GPU must
/// have finished with them. Use it from one thread at a time.
template <class Handle>
class History {
public:
    /// The images are in the order of the layout's formats.
    struct Access {
        std::array<Handle, 3> previous{};  ///< To read.
        std::array<Handle, 3> next{};      ///< To write; their old contents do not matter.
        bool previousValid = false;        ///< If not, `previous` exists but holds anything, even NaN.
    };

    explicit History(const ImageCallbacks<Handle>& callbacks) : handles_(callbacks) {}

    /// The images for `frame`. A read-only frame whose layout differs from the history's is refused.
    Result<Access> acquire(const HistoryLayout& layout, std::uint64_t frame, HistoryUse use = HistoryUse::advance) {
        const Result<bool> valid = sides_.acquire(pool_, layout, frame, use);
        if (valid.status.failed()) return valid.status;
        Access access{.previousValid = valid.value};
        for (std::size_t i = 0; i < layout.formats.size(); ++i) {
            if (layout.formats[i] == Format::none) continue;
            access.previous[i] = handles_[sides_.previous().images[i]];
            access.next[i] = handles_[sides_.next().images[i]];
        }
        return access;
    }

    /// The last frame that advanced the history will never run on the GPU: go back to the history that it read.
    void rollBack() { sides_.rollBack(); }

    void invalidate() { sides_.invalidate(); }
    [[nodiscard]] bool valid() const { return sides_.valid(); }

    /// Invalidates the history and lets its images go, each as soon as its last frame has finished.
    void release() { sides_.release(pool_); }

    /// The GPU has finished `frame` and all before it.
    void finished(std::uint64_t frame) { pool_.finished(frame); }

    /// Texel bytes held, counting images that wait for their last frame.
    [[nodiscard]] std::uint64_t bytes() const { return pool_.bytes(); }

private:
    detail::HandleStore<Handle> handles_;
    detail::ImagePool pool_{handles_};
    detail::PingPong sides_;
};

}  // namespace taakit
