// Scenes rendered, resolved by taakit-replay and scored.

#include "runner.hpp"

TEST_CASE("taakit scores well above no anti-aliasing, and takes its settings") {
    const Runner run;
    const double plain = psnrOf(run({"--set", "native", "--scenes", "wires", "--command", copyFrames}), "wires");
    const double resolved = psnrOf(run({"--set", "native", "--scenes", "wires"}), "wires");
    CHECK(resolved > plain + 5);
    CHECK(contentsOf(run.cache / "resolved/native/wires").size() == 10);

    const Outcome forgetful =
        run({"--set", "native", "--preset", "fast", "--scenes", "wires", "--", "--history-length", "1"});
    CHECK(psnrOf(forgetful, "wires") < resolved - 2);
}

TEST_CASE("an upscaled scene is scored at the output's size") {
    CHECK(psnrOf(Runner()({"--set", "upscale", "--scenes", "wires"}), "wires") > 20);
}

TEST_CASE("a foveated scene is drawn again with taakit's own jitter") {
    const Runner run;
    CHECK(psnrOf(run({"--scenes", "headset-wires"}), "headset-wires") > 20);
    std::vector<std::string> cycles;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(run.cache))
        if (entry.path().filename() == "capture.json") cycles.push_back(readFile(entry.path()));
    REQUIRE(cycles.size() == 2);
    CHECK(cycles[0] != cycles[1]);
}
