// The cache, and what taakit-yardstick makes of bad input. None of this reaches the GPU.

#include "runner.hpp"

namespace fs = std::filesystem;

namespace {

using Arguments = std::vector<std::string>;

Arguments onWires(const std::string& command, Arguments more = {}) {
    more.insert(more.end(), {"--set", "native", "--scenes", "wires", "--command", command});
    return more;
}

/// Where the only file of that name lies, among the rendered frames in a folder whose name starts with `folder`.
fs::path findRendered(const Runner& run, const std::string& folder, const std::string& name) {
    for (const auto& entry : fs::recursive_directory_iterator(run.cache / "rendered"))
        if (entry.path().filename() == name && entry.path().parent_path().filename().string().starts_with(folder))
            return entry.path();
    return {};
}

/// Writes a helmet that is one triangle, with `material` as the members of its material.
fs::path writeModels(const Runner& run, float height, const std::string& material = "") {
    const fs::path folder = run.scratch / "models/FlightHelmet";
    fs::create_directories(folder);
    const struct {
        float positions[9], normals[9];
        uint32_t indices[3];
    } mesh{{0, 0, 0, 1, 0, 0, 0, height, 0}, {0, 0, 1, 0, 0, 1, 0, 0, 1}, {0, 1, 2}};
    writeFile(folder / "mesh.bin", {reinterpret_cast<const char*>(&mesh), sizeof(mesh)});
    writeFile(folder / "FlightHelmet.gltf", R"({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2, "material": 0}]}],
        "buffers": [{"uri": "mesh.bin", "byteLength": 84}], "bufferViews": [{"buffer": 0, "byteLength": 84}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 72, "componentType": 5125, "count": 3, "type": "SCALAR"}],
        "images": [{"uri": "absent.png"}], "textures": [{"source": 0}], "materials": [{)" +
                                                material + "}]}");
    return folder.parent_path();
}

}  // namespace

TEST_CASE("frames are rendered once, and again if they were left unfinished") {
    const Runner run;
    const double first = psnrOf(run(onWires(copyFrames)), "wires");
    const auto errorsOfRerun = [&] {
        const Outcome outcome = run(onWires(copyFrames));
        CHECK(psnrOf(outcome, "wires") == first);
        return outcome.errors;
    };
    CHECK(errorsOfRerun().empty());

    fs::remove(findRendered(run, "capture", "capture.json"));
    writeFile(findRendered(run, "capture", "0060.exr"), "cut short");
    CHECK(errorsOfRerun() == "rendering the frames of wires\n");
    fs::remove(findRendered(run, "references", "0063.exr"));
    CHECK(errorsOfRerun() == "rendering the references of wires\n");
}

TEST_CASE("another jitter shares the references, and another seed does not") {
    const Runner run;
    const double standard = psnrOf(run(onWires(copyFrames)), "wires");
    writeFile(run.scratch / "jitter", "0 0\r\n\n0.25 -0.25");
    const Outcome jittered = run(onWires(copyFrames, {"--jitter", run.scratch / "jitter"}));
    CHECK(psnrOf(jittered, "wires") != standard);
    CHECK(jittered.errors == "rendering the frames of wires\n");
    CHECK_THAT(run(onWires(copyFrames, {"--seed", "2"})).errors, ContainsSubstring("rendering the references"));
}

TEST_CASE("a model is loaded, and rendered again when it changes") {
    const Runner run;
    const auto scoreHelmet = [&](float height) {
        return psnrOf(run({"--scenes", "helmet", "--models", writeModels(run, height), "--command", copyFrames}),
                      "helmet");
    };
    const double tall = scoreHelmet(1);
    CHECK(scoreHelmet(0.3F) != tall);
}

TEST_CASE("bad options are refused before anything is rendered") {
    const Runner run;
    run.expectError({"--set", "nativ"}, {"--set: 'nativ'", "field, native, upscale, foveated"});
    run.expectError({"--scenes", "wire"}, {"--scenes: 'wire'", "wires"});
    run.expectError({"--set", "field", "--scenes", "wires"}, {"of the chosen sets", "tremor"});
    run.expectError({"--scenes", "ship"}, {"--models", "DutchShip/dutch_ship_medium_1k.gltf"});
    run.expectError({"--models", run.scratch / "nowhere"}, {"--models", "nowhere/DutchShip"});
    run.expectError({"--seed", "-1"}, {"--seed"});
    run.expectError({"--preset", "best"}, {"--preset", "quality"});
    run.expectError({"--command", "cp {capture}"}, {"--command", "{out} is missing"});
    run.expectError({"--command", "cp '{capture}' {out}"}, {"--command", "remove the quotes"});
    run.expectError({"--command", copyFrames, "--preset", "fast"}, {"--command", "--preset"});
    run.expectError({"--command", copyFrames, "--", "--quiet"}, {"--command", "after --"});

    const fs::path jitter = run.scratch / "jitter";
    run.expectError({"--jitter", jitter}, {"--jitter", "does not exist"});
    for (const std::string line : {"0.5", "0.5 0.5 0.5", "0.5, 0.5", "nan 0", "0 100"}) {
        writeFile(jitter, "0 0\n" + line + "\n");
        run.expectError({"--jitter", jitter}, {"--jitter", "line 2", "'x y'"});
    }
    writeFile(jitter, "\n");
    run.expectError({"--jitter", jitter}, {"--jitter", "no offsets"});
    CHECK_FALSE(fs::exists(run.cache));

    writeFile(run.cache, "a file");
    run.expectError({}, {"--cache", "choose another folder"});
}

TEST_CASE("a damaged model is named") {
    const Runner run;
    const fs::path models = writeModels(run, 1, R"("normalTexture": {"index": 0})");
    run.expectError({"--scenes", "helmet", "--models", models}, {"--models", "FlightHelmet.gltf", "absent.png"});
    fs::remove(models / "FlightHelmet/mesh.bin");
    run.expectError({"--scenes", "helmet", "--models", models}, {"--models", "FlightHelmet.gltf", "mesh.bin"});
}

TEST_CASE("a resolver that fails is reported before any reference is rendered") {
    const Runner run;
    run.expectError(onWires(copyFrames + "; echo its reason; exit 3"), {"its reason", "--command", "status 3"});
    // The frames that the first one left are not taken for this one's.
    run.expectError(onWires("true {capture} {out}"), {"--command", "0054.exr: no such file", "must write"});
    run.expectError({"--set", "upscale", "--scenes", "wires", "--command", copyFrames}, {"is 21x12", "as 32x18"});
    run.expectError({"--scenes", "wires", "--", "--blur"}, {"--blur", "taakit-replay exited with status 2"});
    CHECK(findRendered(run, "references", "0054.exr").empty());
}
