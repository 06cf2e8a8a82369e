#include <taakit/history.hpp>

#include "images.hpp"

namespace {

const HistoryLayout small{{4, 2}, {Format::rgba16Float, Format::none, Format::r32Uint}};
const HistoryLayout large{{8, 4}, small.formats};

}  // namespace

TEST_CASE("Each frame reads what the one before wrote", "[history]") {
    Engine engine;
    History<int> history(engine.callbacks());
    auto before = history.acquire(small, 0).value;
    CHECK_FALSE(before.previousValid);
    for (std::uint64_t frame = 1; frame < 5; ++frame) {
        const auto access = history.acquire(small, frame).value;
        CHECK(access.previousValid);
        CHECK(access.previous == before.next);
        CHECK(access.next == before.previous);
        before = access;
    }
    CHECK(engine.made == 4);
    CHECK(engine.alive.at(before.next[2]).format == Format::r32Uint);
    CHECK(history.bytes() == 2 * 4 * 2 * 12);
}

TEST_CASE("A resize, a cut and a change of mode each invalidate the history for one frame", "[history]") {
    const auto [layout, use] = GENERATE(
        table<HistoryLayout, HistoryUse>({{large, HistoryUse::advance},
                                          {small, HistoryUse::restart},
                                          {{small.size}, HistoryUse::advance},
                                          {{small.size, small.formats, Stage::fragment}, HistoryUse::advance}}));
    Engine engine;
    History<int> history(engine.callbacks());
    REQUIRE(history.acquire(small, 1).status.ok());
    CHECK_FALSE(history.acquire(layout, 2, use).value.previousValid);
    CHECK(history.acquire(layout, 3).value.previousValid);
    CHECK((engine.made == 4) == (use == HistoryUse::restart));
}

TEST_CASE("A read-only frame leaves the history as it is", "[history]") {
    Engine engine;
    History<int> history(engine.callbacks());
    const auto written = history.acquire(small, 1).value.next;
    const auto capture = history.acquire(small, 2, HistoryUse::readOnly).value;
    CHECK(capture.previous == written);
    CHECK(capture.next != written);
    CHECK(history.acquire(large, 3, HistoryUse::readOnly).status.diagnostic == Diagnostic::sizeMismatch);
    const auto next = history.acquire(small, 4).value;
    CHECK(next.previousValid);
    CHECK(next.previous == written);
}

TEST_CASE("One frame can be rolled back, and a second loses the history", "[history]") {
    Engine engine;
    History<int> history(engine.callbacks());
    const auto written = history.acquire(small, 1).value.next;
    REQUIRE(history.acquire(small, 2).status.ok());
    history.rollBack();
    const auto again = history.acquire(small, 3).value;
    CHECK(again.previousValid);
    CHECK(again.previous == written);
    history.rollBack();
    history.rollBack();
    CHECK_FALSE(history.valid());
}

TEST_CASE("Images outlive the last frame that uses them, and no longer", "[history]") {
    Engine engine;
    {
        History<int> history(engine.callbacks());
        for (std::uint64_t frame = 0; frame < 4; ++frame)
            REQUIRE(history.acquire(frame < 2 ? small : large, frame).status.ok());
        history.finished(0);
        CHECK(history.bytes() == 2 * 12 * (8 + 32));
        history.finished(1);
        CHECK(history.bytes() == 2 * 12 * 32);
        history.release();
        CHECK(engine.alive.size() == 4);
        history.finished(3);
        CHECK(engine.alive.empty());
        REQUIRE(history.acquire(small, 4).status.ok());
    }
    CHECK(engine.alive.empty());
}

TEST_CASE("A failed allocation is reported, and the next frame starts afresh", "[history]") {
    Engine engine;
    History<int> history(engine.callbacks());
    REQUIRE(history.acquire(small, 1).status.ok());
    engine.limit = engine.made + GENERATE(0, 1, 2, 3);
    CHECK(history.acquire(large, 2).status.diagnostic == Diagnostic::allocationFailed);
    engine.limit = 100;
    const auto access = history.acquire(large, 3);
    CHECK(access.status.ok());
    CHECK_FALSE(access.value.previousValid);
    history.finished(3);
    CHECK(engine.alive.size() == 4);
}

TEST_CASE("An empty or oversized history is refused", "[history]") {
    Engine engine;
    History<int> history(engine.callbacks());
    for (const Size size : {Size{0, 4}, Size{4, 16385}})
        CHECK(history.acquire({size}, 1).status.diagnostic == Diagnostic::invalidSize);
    CHECK(engine.made == 0);
}
