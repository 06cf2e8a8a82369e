#include <algorithm>
#include <cstring>
#include <taakit/capture.hpp>

#include "capture/sequence_writer.hpp"
#include "capture/text.hpp"

namespace taakit::capture {
namespace {

namespace fs = std::filesystem;

Outcome attempt(const fs::path& folder, const std::function<void()>& action) {
    try {
        withName(folder, action);
        return {};
    } catch (const Error& error) {
        return {error.what()};
    }
}

/// The top left `size` of `floats`, whose rows are `rowLength` texels long.
template <class Texel>
std::vector<Texel> planeOf(std::span<const float> floats, Size size, size_t rowLength) {
    std::vector<Texel> plane(floats.empty() ? 0 : size_t{size.width} * size.height);
    constexpr size_t channels = sizeof(Texel) / sizeof(std::uint32_t);
    for (size_t y = 0; y * size.width < plane.size(); ++y)
        std::memcpy(static_cast<void*>(&plane[y * size.width]), &floats[y * rowLength * channels],
                    size.width * sizeof(Texel));
    return plane;
}

Image inputsOf(const Readback& images) {
    const Size size = images.frame.size;
    const size_t rowLength = images.indexOf(0, 1);
    return {.size = size,
            .color = planeOf<Rgba>(images.color, size, rowLength),
            .depth = planeOf<float>(images.depth, size, rowLength),
            .velocity = planeOf<Vec2>(images.velocity, size, rowLength),
            .reactive = planeOf<float>(images.reactive, size, rowLength),
            .exactColor = true};
}

/// A view's frames on their way into a folder.
class Folder {
public:
    explicit Folder(fs::path path, size_t plannedFrames = 0) : path_(std::move(path)), plannedFrames_(plannedFrames) {}

    Outcome add(const Readback& images) {
        return attempt(path_, [&] {
            const taakit::Frame& frame = images.frame;
            if (const Status status = validate(images); status.failed()) refuse(frame, status.message);
            if (frame.readOnly) return;
            if (!writer_) start(images);
            Header& header = writer_->header;
            admit(frame, header);
            const Size output = frame.outputSize;
            writer_->add(
                entryOf(images), inputsOf(images),
                {.size = output, .color = planeOf<Rgba>(images.output, output, output.width), .exactColor = true});
            header.size = {std::max(header.size.width, frame.size.width),
                           std::max(header.size.height, frame.size.height)};
            last_ = frame.id;
        });
    }

    Outcome finish() {
        return attempt(path_, [&] {
            if (!last_.view) throw std::runtime_error("there is no frame to write: resolve or add one first");
            writer_->finish();
        });
    }

private:
    [[noreturn]] static void refuse(const taakit::Frame& frame, const char* reason) {
        throw std::runtime_error(text("frame ", frame.id.number, ": ", reason));
    }

    void start(const Readback& first) {
        const Settings& settings = first.frame.settings;
        writer_.emplace(path_,
                        Header{.output = first.frame.rateMap.empty() ? first.frame.outputSize : Size{},
                               .conventions = settings.conventions,
                               .toneMapped = settings.colorRange == ColorRange::toneMapped,
                               .settings = settings,
                               .precision = first.precision},
                        "taakit::capture", plannedFrames_);
    }

    void admit(const taakit::Frame& frame, const Header& header) const {
        if (!frame.id.view || (last_.view && frame.id.view != last_.view))
            refuse(frame, "it is not from the first frame's view: keep one writer for each view");
        if (frame.id.number <= last_.number)
            refuse(frame, "it is out of order: add each frame once, in the order begun");
        if (frame.settings.conventions != header.conventions ||
            frame.settings.colorRange != header.settings->colorRange)
            refuse(frame, "its conventions or colorRange differ from the first frame's: start another capture");
    }

    [[nodiscard]] Frame entryOf(const Readback& images) const {
        const taakit::Frame& frame = images.frame;
        const bool cut = !last_.view || images.restarted || frame.previousNumber < last_.number ||
                         frame.restartNumber > last_.number;
        return {.view = frame.camera.view,
                .projection = frame.camera.projection,
                .jitter = frame.jitter,
                .cut = cut,
                .exposure = frame.exposure,
                .preExposure = frame.preExposure,
                .size = frame.size,
                .rateMap = frame.rateMap,
                .output = frame.outputSize,
                .samples = frame.samples,
                .worldOrigin = frame.camera.worldOrigin,
                .afterGap = !cut && frame.previousNumber != last_.number,
                .settings = frame.settings};
    }

    fs::path path_;
    size_t plannedFrames_;
    std::optional<SequenceWriter> writer_;
    FrameId last_;
};

}  // namespace

Outcome write(const fs::path& folder, const Recording& recording) {
    if (!recording.done()) return {text(folder.string(), ": the recording has no frames yet: wait until it is done")};
    Outcome first;
    const auto note = [&first](Outcome outcome) {
        if (first.ok()) first = std::move(outcome);
    };
    Folder written(folder, recording.frames().size());
    for (const Readback& frame : recording.frames())
        if (first.ok()) note(written.add(frame));
    if (recording.status().failed()) note({text(folder.string(), ": ", recording.status().message)});
    note(written.finish());  // The frames before an error are still a capture.
    return first;
}

struct Writer::State : Folder {
    using Folder::Folder;
};

Writer::Writer(fs::path folder) : state_(std::make_unique<State>(std::move(folder))) {}
Writer::Writer(Writer&&) noexcept = default;
Writer& Writer::operator=(Writer&&) noexcept = default;
Writer::~Writer() = default;

Outcome Writer::add(const Readback& frame) { return state_->add(frame); }
Outcome Writer::finish() { return state_->finish(); }

}  // namespace taakit::capture
