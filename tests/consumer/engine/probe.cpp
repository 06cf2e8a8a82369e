// Prints what the library computes and how its types are laid out, for comparison between an engine's GLM settings,
// and fails if this compiler's results are not the known ones.

#include <cmath>
#include <cstdio>
#include <cstring>
#include <taakit/doctor.hpp>
#include <taakit/view.hpp>

#if defined(ENGINE_HAS_GLM) && !defined(ENGINE_GLM)
#error "taakit::taakit does not use the engine's GLM target"
#endif

namespace {

bool allKnown = true;

void expect(const char* what, double value, double known) {
    std::printf("%s %.6f\n", what, value);
    if (std::abs(value - known) < 1e-5) return;
    std::fprintf(stderr, "%s is %f, not %f\n", what, value, known);
    allKnown = false;
}

template <class T>
void printBytes(const char* what, const T& value) {
    std::array<unsigned char, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), &value, sizeof(T));
    std::printf("%s ", what);
    for (const unsigned byte : bytes) std::printf("%02x", byte);
    std::printf("\n");
}

template <class... Types>
void printLayouts() {
    (std::printf("size %zu, alignment %zu\n", sizeof(Types), alignof(Types)), ...);
}

/// The engine's own matrix type, whose layout and precision follow its settings.
glm::mat4 reversedPerspective() {
    glm::mat4 matrix(0.0F);
    matrix[0][0] = 1.0F;
    matrix[1][1] = 2.0F;
    matrix[2][3] = -1.0F;
    matrix[3][2] = 0.125F;
    return matrix;
}

void printFrames() {
    taakit::View view({.conventions = taakit::conventions::metalReversed});
    int images = 10;
    taakit::Planner<int> planner(
        {[&](const taakit::ImageDescription&) { return std::optional(++images); }, [](int) {}});
    const taakit::Size size{200, 100};
    const taakit::Size output{300, 150};
    for (int i = 0; i < 3; ++i) {
        glm::mat4 camera(1.0F);
        camera[3][0] = 0.25F * static_cast<float>(i);
        const taakit::Frame frame =
            view.begin({.size = size, .view = camera, .projection = reversedPerspective(), .outputSize = output});
        const auto passes = planner.plan(frame, {.color = {1, size}, .depth = {2, size}, .output = {3, output}});
        expect("passes", static_cast<double>(passes.value.count), 1);
        printBytes("constants", passes.value.constants.motionX);
        printBytes("constants", passes.value.constants.motionY);
        printBytes("constants", passes.value.constants.motionW);
        printBytes("constants", passes.value.constants.nearnessOfInfinity);
        printBytes("projection", frame.jitteredProjection);
        printBytes("previous", frame.previousViewProjection);
        if (i != 2) continue;
        // Halton (2, 3) at index 2 is (1/4, 2/3).
        expect("jitter.x", frame.jitter.x, -0.25);
        expect("jitter.y", frame.jitter.y, 1.0 / 6);
        expect("shift.x", frame.jitteredProjection[2][0], 0.25 * 2 / 200);
        expect("shift.y", frame.jitteredProjection[2][1], 1.0 / 6 * 2 / 100);
        expect("mipBias", frame.mipBias, -1.584962);
        expect("cycleLength", frame.cycleLength, 18);
    }
}

void printRateMap() {
    const std::array rates{0.25F, 1.0F, 0.5F};
    const auto map = taakit::RateMap::fromZoneRates({300, 300}, rates, rates);
    expect("toScreen", map.value.toScreen(taakit::Vec2(12.5F, 150.25F)).y, 250.5);
    expect("toPhysical", map.value.toPhysical(taakit::Vec2(50.5F, 0.0F)).x, 12.625);
    for (const taakit::RateMap::Entry& entry : map.value.table()) printBytes("table", entry);
}

}  // namespace

int main() {
    using namespace taakit;
    printLayouts<Vec2, Mat4, Matrix, Settings, FrameInput, Frame, Constants, Passes<int>, View, Readback, Doctor>();
    printFrames();
    printRateMap();
    return allKnown ? 0 : 1;
}
