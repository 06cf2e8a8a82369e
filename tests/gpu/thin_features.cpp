// Detail that is smaller than a pixel, and that some frames miss altogether.
#include "cases.hpp"

namespace {

struct Backdrop {
    const char* name;
    Surface line;
    Surface behind;
    ColorRange colorRange = ColorRange::hdr;
    int channel = 1;  ///< The one that shows the line.
};

const std::array<Backdrop, 6> backdrops{{
    {"against geometry", {grey(1), 3}, {grey(0.05F)}},
    {"against the clear depth", {grey(0.02F), 3}, {{0.5F, 0.7F, 1, 1}, sky}},
    {"at constant depth", {grey(1)}, {grey(0.05F)}},
    {"tone-mapped", {grey(1), 3}, {grey(0)}, ColorRange::toneMapped},
    {"red on a blue of equal luma", {{0.8F, 0.1F, 0.05F, 1}}, {{0.05F, 0.1F, 0.8F, 1}}, ColorRange::hdr, 0},
    {"black over transparent", {grey(0), sky}, {Color(0), sky}, ColorRange::hdr, 3},
}};

/// Eight parallel lines, each an eighth of a pixel further off the grid. Eight phases of jitter give one line a
/// coverage in whole eighths, so only their sum can be held to 10%. Each line has three lengths, 0.25, 0.5 and 1 px
/// wide.
struct Lines {
    static constexpr float pitch = 8.125F;
    static constexpr std::array widths{0.25F, 0.5F, 1.0F};
    bool horizontal = false;
    float slope = 0;
    float drift = 0;

    [[nodiscard]] Size size() const { return horizontal ? Size{30, 81} : Size{81, 30}; }
    /// The position across the lines, and along them.
    [[nodiscard]] Vec2 upright(Vec2 p) const { return horizontal ? Vec2(p.y, p.x) : p; }
    [[nodiscard]] float across(Vec2 p, float time) const { return upright(p).x - slope * upright(p).y - drift * time; }
    /// Measured across a row.
    [[nodiscard]] float width(std::size_t length) const { return widths.at(length) * std::hypot(1.0F, slope); }

    [[nodiscard]] Scene over(const Backdrop& backdrop) const {
        return [*this, backdrop](Vec2 p, float time) {
            const auto length = static_cast<std::size_t>(std::clamp(upright(p).y / 10, 0.0F, 2.0F));
            Surface surface = wrap(across(p, time) - 4.03F, pitch) < width(length) ? backdrop.line : backdrop.behind;
            surface.motion = upright({-drift, 0});
            return surface;
        };
    }

    /// The width that one length of one line seems to have, as a fraction of its true width.
    [[nodiscard]] float energy(const Picture& output, float time, const Backdrop& backdrop, std::size_t length,
                               int line) const {
        const auto seen = [&](const Picture& picture) {
            return mean(backdrop.colorRange == ColorRange::hdr ? compressed(picture) : picture)[backdrop.channel];
        };
        const Picture strip = where(output, [&](Vec2 p) {
            return inBox(upright(p), {8, 10 * length + 3}, {8 * pitch, 4}) &&
                   static_cast<int>(wrap(across(p, time) / pitch, 8)) == line;
        });
        const float none = seen(Picture({1, 1}, backdrop.behind.color));
        const float coverage = (seen(strip) - none) / (seen(Picture({1, 1}, backdrop.line.color)) - none);
        return coverage * static_cast<float>(strip.size.width) / 4 / width(length);
    }
};

void checkLines(Preset preset, const Backdrop& backdrop, std::size_t thinnest) {
    const auto [direction, horizontal, slope] = GENERATE(table<const char*, bool, float>(
        {{"vertical", false, 0.0F}, {"horizontal", true, 0.0F}, {"diagonal", false, 1.0F}}));
    const float drift = GENERATE(0.0F, 0.1F);
    INFO(backdrop.name << ", " << direction << ", drift " << drift);
    const Lines lines{horizontal, slope, drift};
    const Scene scene = lines.over(backdrop);
    Rig rig({.settings = {.preset = preset, .colorRange = backdrop.colorRange}, .size = lines.size()});
    rig.settle(scene);
    std::array<Picture, 8> cycle;
    for (Picture& output : cycle) output = rig.draw(scene);

    for (std::size_t length = thinnest; length < Lines::widths.size(); ++length) {
        float energy = 0;
        float dimmestFrame = 1;
        for (int line = 0; line < 8; ++line) {
            float average = 0;
            float least = INFINITY;
            for (std::size_t phase = 0; phase < cycle.size(); ++phase) {
                const float seen = lines.energy(cycle[phase], static_cast<float>(64 + phase), backdrop, length, line);
                average += seen / 8;
                least = std::min(least, seen);
            }
            energy += average / 8;
            dimmestFrame = std::min(dimmestFrame, average > 0 ? least / average : 0);
        }
        INFO("width " << Lines::widths[length]);
        CHECK(energy == Approx(1).margin(0.1));
        CHECK(dimmestFrame > 0.5F);
    }
}

}  // namespace

TEST_CASE("Thin lines keep their energy and never blink", "[thin]") {
    checkLines(Preset::quality, backdrops.at(GENERATE(range(std::size_t{0}, backdrops.size()))), 0);
}

// The fast preset need not remember a line that all of a frame's samples miss.
TEST_CASE("One-pixel lines keep their energy and never blink in the fast preset", "[thin]") {
    checkLines(Preset::fast, backdrops.at(GENERATE(std::size_t{0}, backdrops.size() - 1)), 2);
}

TEST_CASE("A thin line goes when it is removed", "[thin]") {
    FOR_BOTH_PRESETS;
    const float distance = GENERATE(3.0F, 10.0F);
    const bool reactive = GENERATE(false, true);
    CAPTURE(distance, reactive);
    const Scene line = [=](Vec2 p, float) {
        return wrap(p.x - 4.03F, Lines::pitch) < 0.5F ? Surface{grey(1), distance} : Surface{};
    };
    const Scene empty = [](Vec2, float) { return Surface{.reactive = 1}; };
    Rig rig({.settings = {.preset = preset}, .size = {65, 8}, .reactive = reactive});
    const float before = mean(compressed(rig.settle(line))).g;
    CHECK(mean(compressed(rig.draw(empty, reactive ? 1 : 8))).g / before < 0.05F);
}

TEST_CASE("A small bright mover keeps its energy", "[thin]") {
    FOR_BOTH_PRESETS;
    const float distance = GENERATE(3.0F, 10.0F);
    CAPTURE(distance);
    const Scene scene = [=](Vec2 p, float time) {
        return inBox(p, {4.3F + 8 * time, 5.6F}, Vec2(2)) ? Surface{grey(10), distance, {-8, 0}} : Surface{};
    };
    Rig rig({.settings = {.preset = preset}, .size = {144, 12}});
    float least = INFINITY;
    float most = 0;
    for (int frame = 0; frame < 17; ++frame) {
        const float seen = mean(compressed(rig.draw(scene))).g * 144 * 12 / (4 * 10.0F / 11);
        least = std::min(least, seen);
        most = std::max(most, seen);
    }
    CHECK(least > 0.8F);
    CHECK(most < 1.2F);
}
