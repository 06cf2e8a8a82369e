// What a view tells a renderer that draws on demand.
#include <taakit/view.hpp>

#include <glm/ext/matrix_transform.hpp>

#include "support.hpp"

namespace {

DMat4 cameraAt(DVec3 position) { return glm::translate(glm::rotate(DMat4(1), 0.7, DVec3(1, 2, 3)), -position); }

struct OnDemand {
    OnDemand() {
        draw();
        all = view.framesUntilSettled();
        settle();
    }

    Frame draw() { return view.begin(input); }
    void settle() {
        for (std::uint32_t frame = 0; frame < all; ++frame) draw();
        REQUIRE(view.framesUntilSettled() == 0);
    }

    View view;
    FrameInput input{.size = {200, 100}, .view = cameraAt({1000, 2, 3}), .outputSize = {200, 100}};
    std::uint32_t all = 0;
};

using Change = void (*)(OnDemand&);

constexpr std::array<Change, 8> changes{[](OnDemand& app) { app.input.view = cameraAt(DVec3(1)); },
                                        [](OnDemand& app) { app.input.worldOrigin.y += 1e-4; },
                                        [](OnDemand& app) { --app.input.size.width; },
                                        [](OnDemand& app) { app.input.exposure = 2; },
                                        [](OnDemand& app) { app.input.samples = 4; },
                                        [](OnDemand& app) { app.input.cut = true; },
                                        [](OnDemand& app) { app.view.sceneChanged(); },
                                        [](OnDemand& app) { app.view.setSettings({.clipWidth = 2}); }};

}  // namespace

TEST_CASE("The count of frames to settle falls while all is still, and starts over at any change", "[settling]") {
    const std::size_t change = GENERATE(range(std::size_t{0}, changes.size()));
    CAPTURE(change);
    OnDemand app;
    changes[change](app);
    app.draw();
    CHECK(app.view.framesUntilSettled() + 1 >= app.all);
    app.input.cut = false;
    app.all = std::max(app.all, app.view.framesUntilSettled());  // Upscaling and MSAA take longer.
    app.settle();
}

TEST_CASE("A camera that stays in its place while the world's origin moves stays settled", "[settling]") {
    OnDemand app;
    SECTION("in doubles") {
        app.input.worldOrigin = {1e7, -3e6, 0.1};
        app.input.view = cameraAt(DVec3(1000, 2, 3) - app.input.worldOrigin);
        app.draw();
        CHECK(app.view.framesUntilSettled() == 0);
    }
    SECTION("in floats") {
        app.input.view = Mat4(app.input.view.value());
        app.draw();
        app.settle();
        app.input.worldOrigin = {1000, 0, 0};
        app.input.view = Mat4(cameraAt({0, 2, 3}));
        app.draw();
        CHECK(app.view.framesUntilSettled() == 0);
    }
    SECTION("but one that also moves does not") {
        app.input.worldOrigin = {1e7, 0, 0};
        app.input.view = cameraAt(DVec3(1000.01, 2, 3) - app.input.worldOrigin);
        app.draw();
        CHECK(app.view.framesUntilSettled() == app.all);
    }
}

TEST_CASE("A change is still to be drawn after its frame is dropped", "[settling]") {
    const std::size_t change = GENERATE(range(std::size_t{0}, changes.size()));
    const bool afterBegin = GENERATE(false, true);
    CAPTURE(change, afterBegin);
    OnDemand app;
    if (!afterBegin) changes[change](app);
    const Frame dropped = app.draw();
    if (afterBegin) app.view.sceneChanged();
    app.view.drop(dropped);
    CHECK(app.view.framesUntilSettled() == app.all);
    app.draw();
    CHECK(app.view.framesUntilSettled() + 1 >= app.all);
}

TEST_CASE("A dropped frame does not count towards settling", "[settling]") {
    OnDemand app;
    app.view.drop(app.draw());
    CHECK(app.view.framesUntilSettled() == 0);

    app.view.sceneChanged();
    const std::array frames{app.draw(), app.draw(), app.draw()};
    const auto order = GENERATE(std::array{0U, 1U, 2U}, std::array{2U, 1U, 0U}, std::array{1U, 2U, 0U});
    std::uint32_t counted = 3;
    for (const std::uint32_t index : order) {
        app.view.drop(frames[index]);
        CHECK(app.view.framesUntilSettled() == app.all - --counted);
    }
}
