#include "options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "jitter.hpp"

namespace yardstick {
namespace {

namespace fs = std::filesystem;

fs::path defaultCache() {
    const auto variable = [](const char* name) { return fs::path(std::getenv(name) ? std::getenv(name) : ""); };
    const fs::path caches = variable("XDG_CACHE_HOME");
    return (caches.empty() ? variable("HOME") / ".cache" : caches) / "taakit-yardstick";
}

std::string checkPlaceholders(const std::string& command) {
    for (const std::string name : {"{capture}", "{out}"}) {
        const size_t at = command.find(name);
        if (at == std::string::npos) return name + " is missing: write it as in 'my-resolver {capture} {out}'";
        if (at != 0 && (command[at - 1] == '"' || command[at - 1] == '\''))
            return name + " is quoted for you: remove the quotes around it";
    }
    return {};
}

void addScenes(CLI::App& app, Options& options) {
    app.option_defaults()->group("Scenes");
    app.add_option("--set", options.sets, "Some of field, native, upscale and foveated; by default, all");
    app.add_option("--scenes", options.scenes, "Only these scenes");
    app.add_option("--models", options.shot.models, "The folder of glTF models; without it, their scenes are left out");
    app.add_option("--seed", options.shot.seed, "Varies sizes, colours and speeds; the peers were measured on 1")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()));
    const auto setSize = [&options](const std::vector<uint32_t>& sides) { options.shot.size = {sides[0], sides[1]}; };
    app.add_option_function<std::vector<uint32_t>>("--size", setSize, "Of the resolved image; by default, 480x270")
        ->delimiter('x')
        ->expected(2)
        ->check(CLI::Range(16, 4096));
    const auto readJitter = [&options](const std::string& name) {
        std::ifstream file(name);
        options.jitter = parseJitter(file, "--jitter: " + name);
    };
    app.add_option_function<std::string>("--jitter", readJitter, "A file with another cycle, as lines of 'x y'")
        ->check(CLI::ExistingFile);
}

void addResolver(CLI::App& app, Resolver& resolver) {
    app.option_defaults()->group("Resolver");
    CLI::Option* command =
        app.add_option("--command", resolver.command, "Score this shell command: it resolves {capture} into {out}")
            ->check(checkPlaceholders);
    const auto addPassedOn = [&](const std::string& option, const Names& choices, const char* help) {
        const auto passOn = [&resolver, option](const std::string& choice) {
            resolver.replayArguments.push_back(option + "=" + choice);
        };
        app.add_option_function<std::string>(option, passOn, help)->check(CLI::IsMember(choices))->excludes(command);
    };
    addPassedOn("--preset", {"quality", "fast"}, "The resolve of taakit's to score");
    addPassedOn("--stage", {"compute", "fragment"}, "The shader stage that runs it");
}

}  // namespace

std::variant<Options, ExitCode> parseOptions(int argc, char** argv) {
    char** const end = argv + argc;
    char** const dashes = std::find(argv + 1, end, std::string_view("--"));
    Options options{.resolver = {.replay = fs::path(argv[0]).replace_filename("taakit-replay")},
                    .cache = defaultCache()};
    if (dashes != end) options.resolver.replayArguments.assign(dashes + 1, end);

    CLI::App app("Scores a resolve against supersampled references. docs/yardstick.md describes the scores.",
                 "taakit-yardstick");
    app.footer("Arguments after -- go to taakit-replay. Exits with 0 on success, and 2 on any error.");
    app.set_version_flag("--version", "taakit-yardstick " TAAKIT_VERSION ", scenes " TAAKIT_SCENE_DIGEST);
    app.add_option("--cache", options.cache, "The folder for rendered and resolved frames")->capture_default_str();
    addScenes(app, options);
    addResolver(app, options.resolver);
    try {
        app.parse(int(dashes - argv), argv);
        if (!options.resolver.command.empty() && !options.resolver.replayArguments.empty())
            throw CLI::ValidationError("--command",
                                       "the arguments after -- are for taakit-replay: put them in the command");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? success : failure;
    }
    return options;
}

}  // namespace yardstick
