// A C++ resolver behind the C API's handle.
#pragma once

#include "handles.hpp"

namespace taakit::c {

using detail::convertEach;

template <class Resolver, class PixelFormat>
class Adapter final : public TaakitResolver {
public:
    /// `make` returns the resolver.
    static TaakitStatus create(TaakitResolver** made, const auto& make) {
        return guarded([&] {
            auto adapter = std::make_unique<Adapter>(make());
            const Status status = adapter->resolver_.status();
            if (!status.failed()) *made = adapter.release();
            return status;
        });
    }

    /// `encode` is given the resolver, once the arguments that all back ends have are found to be sound.
    static TaakitStatus record(TaakitResolver* resolver, const TaakitFrame* frame, const auto* images,
                               const auto& encode) {
        TAAKIT_REQUIRE(resolver);
        TAAKIT_REQUIRE(frame);
        TAAKIT_REQUIRE_STRUCT(images);
        auto* adapter = dynamic_cast<Adapter*>(resolver);
        if (!adapter) return invalid("resolver is of another back end: call that one's taakitRecord function");
        return guarded([&] { return encode(adapter->resolver_); });
    }

    explicit Adapter(Resolver resolver) : resolver_(std::move(resolver)) {}

    Status prepare(const Settings& settings, const FrameDescription<>& frames) override {
        return resolver_.prepare(settings, {static_cast<PixelFormat>(frames.outputFormat),
                                            static_cast<PixelFormat>(frames.outputDepthFormat), frames.velocity,
                                            frames.reactive, frames.samples, frames.upscaled, frames.rateMap});
    }
    Recording capture(const View& view, std::uint32_t frames) override { return resolver_.capture(view, frames); }
    void finished(const FrameId& frame) override { resolver_.finished(frame); }
    void discard(const FrameId& frame) override { resolver_.discard(frame); }
    void release(const View& view) override { resolver_.release(view); }
    [[nodiscard]] std::uint64_t bytes() const override { return resolver_.bytes(); }
    [[nodiscard]] const char* compilerLog() const override {
        if constexpr (requires { resolver_.compilerLog(); }) {
            return resolver_.compilerLog();
        } else {
            return "";
        }
    }

private:
    Resolver resolver_;
};

}  // namespace taakit::c
