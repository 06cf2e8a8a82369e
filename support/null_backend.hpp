// A back end without a GPU, for tests and benchmarks of the resolver. A new back end can start from it.
#pragma once

#include <taakit/resolver.hpp>

/// What the back end has been asked to do.
struct NullDevice {
    int images = 0;  ///< Alive.
    int pipelines = 0;
    int uploads = 0;
    std::uint64_t passes = 0;
};

class NullBackend {
public:
    using DeviceInfo = NullDevice*;
    using Commands = bool;
    using Texture = int;  ///< Its own are 0, so give the engine's other numbers.
    using Image = taakit::Image<Texture>;
    using PixelFormat = std::uint32_t;
    struct Pipeline {};
    struct Table {};
    struct Flight {};
    struct Download {
        Texture texture = 0;
    };
    using Work = taakit::detail::Work<NullBackend>;
    using Status = taakit::Status;

    static constexpr taakit::AttachmentSizes attachmentSizes = taakit::AttachmentSizes::any;
    static taakit::detail::FormatKind kindOf(std::uint32_t /*format*/) { return taakit::detail::FormatKind::unknown; }

    Status open(NullDevice* device) {
        device_ = device;
        return {};
    }

    static Status check(const taakit::Settings& /*settings*/, std::uint32_t /*outputFormat*/) { return {}; }
    static taakit::Result<taakit::FrameImages<Image>> adopt(const taakit::FrameImages<Image>& images,
                                                            taakit::Stage /*stage*/) {
        return images;
    }

    std::optional<Texture> create(const taakit::ImageDescription& /*wanted*/) {
        ++device_->images;
        return 0;
    }

    Status compile(const taakit::PipelineKey& /*key*/, Pipeline& /*made*/) {
        ++device_->pipelines;
        return {};
    }

    static Status reserve(Table& /*table*/) { return {}; }
    static Status reserve(Flight& /*flight*/, const Work& /*work*/) { return {}; }

    Status upload(Commands /*commands*/, Table& /*table*/, std::span<const taakit::RateMap::Entry> /*entries*/) {
        ++device_->uploads;
        return {};
    }

    Status encode(Commands /*commands*/, Flight& /*flight*/, const Work& work) {
        device_->passes += work.passes.count;
        return {};
    }

    static bool retains(Commands /*commands*/) { return false; }

    static std::uint32_t numberOf(taakit::Format format) { return static_cast<std::uint32_t>(format); }
    static taakit::Precision precision() { return taakit::Precision::floats; }
    static Status reserve(Download& /*download*/, const taakit::ImageDescription& /*wanted*/) {
        return {taakit::Diagnostic::unsupportedDevice, "the null device has no texels to capture"};
    }
    static Status fetch(Commands /*commands*/, Download& /*download*/) { return {}; }
    static taakit::Result<taakit::detail::Texels> texels(const Download& /*download*/) { return Status{}; }

    static void recycle(Flight& /*flight*/) {}
    void destroy(Texture /*texture*/) { --device_->images; }
    void destroy(Pipeline /*pipeline*/) { --device_->pipelines; }
    static void destroy(Table /*table*/) {}
    static void destroy(Flight /*flight*/) {}
    static void destroy(Download /*download*/) {}

private:
    NullDevice* device_ = nullptr;
};
