#include <cstdio>
#include <stdexcept>

#include "modes.hpp"

void demo::requireSilence(const gpu::Device& device) {
    if (!device.takeMessages().empty()) {
        throw std::runtime_error("the validation layer reported the faults above");
    }
}

int main(int argc, char** argv) try {
    const auto options = demo::parseOptions(argc, argv);
    if (!options) {
        return 0;
    }
    const gpu::DeviceOptions deviceOptions{.validation = options->validate};
    if (options->window) {
        demo::view(deviceOptions, *options);
        return 0;
    }
    const gpu::Device device(deviceOptions);
    if (options->capture.empty()) {
        demo::compare(device, *options);
    } else {
        demo::dumpCapture(device, *options);
    }
    demo::requireSilence(device);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "taakit-demo: %s\n", error.what());
    return 1;
}
