// The back end in Objective-C++. It is compiled with and without ARC, and never run.
#include <taakit/metal.hpp>

using taakit::metal::bridge;

taakit::Status resolve(id<MTLDevice> device, id<MTLLibrary> library, id<MTLCommandBuffer> commands,
                       id<MTLTexture> color, id<MTLRasterizationRateMap> map) {
    const taakit::Frame frame = taakit::View().begin({.rateMap = taakit::metal::decode(bridge(map)).value});
    return taakit::metal::Resolver(bridge(device), bridge(library)).record(bridge(commands), frame, {{bridge(color)}});
}
