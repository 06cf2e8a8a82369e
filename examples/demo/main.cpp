#include <stdexcept>

#include "io/program.hpp"
#include "modes.hpp"

void demo::requireSilence(const gpu::Device& device) {
    if (!device.takeMessages().empty()) {
        throw std::runtime_error("the validation layer reported the faults above");
    }
}

namespace {

int run(int argc, char** argv) {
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
}

}  // namespace

int main(int argc, char** argv) {
    return io::runProgram<1>("taakit-demo", [=] { return run(argc, argv); });
}
