#include "capture/channels.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

#include "capture/text.hpp"

namespace taakit::capture {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view word, Words words) { return std::ranges::find(words, word) != words.end(); }

/// In lower case, with only its letters and digits.
std::string wordOf(std::string_view name) {
    std::string word;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') word += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) word += c;
    }
    return word;
}

bool names(std::string_view word, Input input) {
    switch (input) {
        case Input::color:
            return isOneOf(word, {"rgba", "rgb", "color", "colour", "combined", "finalimage", "beauty", "scenecolor"});
        case Input::depth:
            return isOneOf(word, {"z", "depth", "zdepth", "depthz", "scenedepth"}) || word.ends_with("worlddepth");
        case Input::velocity:
            return isOneOf(word, {"velocity", "vector", "motion", "motionvector", "mv", "forward", "backward"}) ||
                   word.ends_with("motionvectors");
        default:
            return isOneOf(word, {"reactive", "reactivemask", "reactivity"});
    }
}

bool namesAnInput(std::string_view word) {
    return std::ranges::any_of(inputs, [&](Input input) { return names(word, input); });
}

/// The last word of a layer's or a part's name, before the eye that may follow it.
std::string lastWordOf(std::string_view name) {
    for (const std::string_view eye : {"left", "right", "main"}) {
        if (name == eye) return "";
        if (name.ends_with(text('.', eye)) || name.ends_with(text('_', eye))) name.remove_suffix(eye.size() + 1);
    }
    return wordOf(name.substr(name.rfind('.') + 1));
}

/// A channel's name, taken apart.
struct Spelling {
    std::string prefix;     ///< Channels that share it, and their part, are one layer.
    std::string word;       ///< What the layer is called; empty if nothing.
    std::string component;  ///< One letter; empty for a layer of one channel.
};

Spelling spellingOf(const Channel& channel) {
    const size_t start = channel.name.rfind('.') + 1;
    const std::string prefix = channel.name.substr(0, start);
    const std::string last = wordOf(channel.name.substr(start));
    if (isOneOf(last, {"r", "g", "b", "a", "x", "y", "z", "w", "u", "v", "red", "green", "blue", "alpha"})) {
        const std::string part = lastWordOf(channel.partName);
        const std::string layer = lastWordOf(prefix.substr(0, start - 1));
        return {prefix, layer.empty() && namesAnInput(part) ? part : layer, last.substr(0, 1)};
    }
    // As in velocity_x.
    const std::string stem = last.substr(0, last.size() - 1);
    if (names(stem, Input::velocity) && isOneOf(last.substr(stem.size()), {"x", "y", "u", "v"}))
        return {prefix + stem, stem, last.substr(stem.size())};
    return {channel.name, last.empty() ? "?" : last, ""};
}

struct Layer {
    std::string word;
    std::map<std::string, const Channel*> components;

    [[nodiscard]] std::vector<const Channel*> all() const {
        std::vector<const Channel*> channels;
        for (const auto& component : components) channels.push_back(component.second);
        return channels;
    }

    /// The first of `choices` that it has all components of. Each is a string of letters.
    [[nodiscard]] std::vector<const Channel*> pick(Words choices) const {
        for (const std::string_view letters : choices) {
            std::vector<const Channel*> picked;
            for (size_t i = 0; i < std::max<size_t>(letters.size(), 1); ++i)
                if (const auto found = components.find(std::string(letters.substr(i, 1))); found != components.end())
                    picked.push_back(found->second);
            if (picked.size() == std::max<size_t>(letters.size(), 1)) return picked;
        }
        return {};
    }

    [[nodiscard]] std::vector<const Channel*> pick(Input input) const {
        if (input == Input::color) return pick({"rgba", "rgb"});
        if (input == Input::velocity) return pick({"xy", "uv", "rg"});
        return input == Input::depth ? pick({"", "z", "r", "v", "y", "x"}) : pick({"", "r", "v", "y", "x", "a"});
    }
};

std::vector<Layer> layersOf(std::span<const Channel> channels, const std::optional<std::string>& part) {
    std::map<std::tuple<int, std::string, std::string>, std::vector<Layer>> named;
    for (const Channel& channel : channels) {
        if (part && channel.partName != *part) continue;
        const Spelling spelling = spellingOf(channel);
        // R and r would be the same component, so the second starts a layer of its own.
        std::vector<Layer>& twins = named[{channel.part, spelling.prefix, spelling.word}];
        const auto lacks = [&](const Layer& layer) { return !layer.components.contains(spelling.component); };
        const auto found = std::ranges::find_if(twins, lacks);
        (found == twins.end() ? twins.emplace_back(Layer{spelling.word, {}}) : *found).components[spelling.component] =
            &channel;
    }
    std::vector<Layer> layers;
    for (const auto& entry : named) layers.insert(layers.end(), entry.second.begin(), entry.second.end());
    return layers;
}

/// Lower goes first.
enum class Rank : std::uint8_t { standard, named, secondBest, plain, lookalike };

struct Candidate {
    std::vector<const Channel*> channels;
    Rank rank;
    bool halfOfVelocity = false;
};

bool isStandard(std::span<const Channel* const> channels, Input input) {
    const char* const first = std::array{"R", "Z", "velocity.X", "reactive"}[static_cast<size_t>(input)];
    return channels[0]->part == 0 && channels[0]->name == first;
}

std::optional<Candidate> candidateIn(const Layer& layer, Input input, bool alone) {
    const bool plain = layer.word.empty();
    const bool named = names(layer.word, input) || (plain && input == Input::color);
    std::vector<const Channel*> picked = layer.pick(input);
    if (input == Input::depth && (plain || names(layer.word, Input::color))) {
        // Beside an X, it is a coordinate.
        const std::vector<const Channel*> z = layer.pick({"z"});
        if (!z.empty() && isStandard(z, input)) return Candidate{z, Rank::standard};
        if (!z.empty() && !layer.components.contains("x")) return Candidate{z, Rank::named};
    }
    if (named && !picked.empty()) {
        // Nuke's forward vectors lead to the next frame, and a part of no known name may be any pass.
        const bool doubtful = layer.word == "forward" || (plain && !picked[0]->partName.empty());
        return Candidate{picked, isStandard(picked, input) ? Rank::standard
                                 : doubtful                ? Rank::secondBest
                                                           : Rank::named};
    }
    if (alone && !picked.empty() && (plain || names(layer.word, Input::color))) return Candidate{picked, Rank::plain};
    if (plain) {
        const std::vector<const Channel*> alpha = layer.pick({"a"});
        return input == Input::color && !alpha.empty() ? std::optional(Candidate{alpha, Rank::lookalike})
                                                       : std::nullopt;
    }
    if (input == Input::color ? layer.word == "alpha" : suggests(layer.word, input))
        return Candidate{layer.all(), Rank::lookalike, layer.word == "velocity"};
    return std::nullopt;
}

std::vector<Candidate> candidatesIn(std::span<const Channel> channels, Input input, const Source& source, bool alone) {
    std::vector<Candidate> candidates;
    for (const Layer& layer : layersOf(channels, source.part))
        if (const std::optional<Candidate> candidate = candidateIn(layer, input, alone))
            candidates.push_back(*candidate);
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    return candidates;
}

/// The key that settles the choice for `channels`.
std::string keyFor(Input input, std::span<const Channel* const> channels) {
    std::string list;
    for (const Channel* channel : channels) list += text(list.empty() ? "" : ", ", quote(channel->name));
    const std::string& part = channels[0]->partName;
    return text(R"("inputs": {")", keyOf(input), "\": {", part.empty() ? "" : text("\"part\": ", quote(part), ", "),
                "\"channels\": [", list, "]}}");
}

std::string ignoring(const Candidate& candidate, Input input) {
    return text(describe(candidate.channels), " may hold ", keyOf(input),
                ", and is not read: in capture.json (version 2), ", "name the channels to read in inputs.",
                keyOf(input), ".channels",
                input >= Input::velocity ? text(", or set inputs.", keyOf(input), " to false") : "");
}

std::string listOf(std::span<const Channel> channels) {
    constexpr size_t most = 24;
    std::string list;
    for (const Channel& channel : channels.first(std::min(channels.size(), most)))
        list += text(list.empty() ? "" : ", ", describe(std::array{&channel}));
    return channels.size() > most ? text(list, " and ", channels.size() - most, " more") : list;
}

[[noreturn]] void failToFind(std::span<const Channel> channels, Input input) {
    const char* const wanted =
        std::array{"channels R, G and B, the colour, are", "channel Z, the depth, is",
                   "channels velocity.X and velocity.Y are", "channel reactive is"}[static_cast<size_t>(input)];
    throw std::runtime_error(text(wanted, " missing: the file has ", listOf(channels),
                                  ". In capture.json (version 2), give other names in inputs.", keyOf(input),
                                  ".channels, or another file in inputs.", keyOf(input), ".file"));
}

std::vector<const Channel*> findStated(std::span<const Channel> channels, Input input, const Source& source) {
    std::vector<const Channel*> stated;
    for (const std::string& name : source.channels) {
        const auto matches = [&](const Channel& channel) {
            return channel.name == name && (!source.part || channel.partName == *source.part);
        };
        const auto found = std::ranges::find_if(channels, matches);
        if (found == channels.end())
            throw std::runtime_error(text("channel ", quote(name), " of inputs.", keyOf(input),
                                          " is missing: the file has ", listOf(channels)));
        if (std::ranges::count_if(channels, matches) > 1)
            throw std::runtime_error(text("several parts have channel ", quote(name), ": in capture.json, set inputs.",
                                          keyOf(input), ".part to one, such as ", quote(found->partName)));
        stated.push_back(&*found);
    }
    return stated;
}

Selection findByName(std::span<const Channel> channels, Input input, const Source& source, bool alone) {
    const std::vector<Candidate> candidates = candidatesIn(channels, input, source, alone);
    const bool found = !candidates.empty() && candidates[0].rank != Rank::lookalike;
    if (found && candidates.size() > 1 && candidates[1].rank == candidates[0].rank)
        throw std::runtime_error(text(
            "both ", describe(candidates[0].channels), " and ", describe(candidates[1].channels), " may hold ",
            keyOf(input), ": in capture.json (version 2), choose one, as in ", keyFor(input, candidates[0].channels)));
    const bool expected =
        input <= Input::depth || alone || source.part || std::ranges::any_of(candidates, &Candidate::halfOfVelocity);
    if (!found && expected) failToFind(channels, input);

    Selection selection;
    if (found) selection.channels = candidates[0].channels;
    for (const Candidate& other : std::span(candidates).subspan(found ? 1 : 0))
        if (other.rank != Rank::plain) selection.warnings.push_back(ignoring(other, input));
    return selection;
}

void checkTypes(Selection& selection, Input input) {
    const std::string subject = text(describe(selection.channels), ", the ", keyOf(input), ",");
    const auto any = [&](const auto& has) { return std::ranges::any_of(selection.channels, has); };
    if (any([](const Channel* channel) { return !channel->flat; }))
        throw std::runtime_error(subject + " is deep or subsampled: save it with one value a texel");
    if (input != Input::depth && any([](const Channel* channel) { return channel->type == Channel::Type::integer; }))
        throw std::runtime_error(subject + " holds integers: save it as half or float");
    if (input == Input::depth && selection.channels[0]->type == Channel::Type::half)
        selection.warnings.push_back(subject + " is stored as half, which is too coarse to reproject with: use float");
    const char* lossy = selection.channels[0]->lossyCompression;
    if (lossy != nullptr && (input == Input::depth || input == Input::velocity))
        selection.warnings.push_back(text(subject, " is under the lossy ", lossy, " compression: use ZIP or PIZ"));
}

}  // namespace

Selection selectChannels(std::span<const Channel> channels, Input input, const Source& source, bool alone) {
    if (source.absent) return {};
    if (source.part && std::ranges::count(channels, *source.part, &Channel::partName) == 0)
        throw std::runtime_error(text("part ", quote(*source.part), " of inputs.", keyOf(input),
                                      " is missing: the file has ", listOf(channels)));
    Selection selection = source.channels.empty() ? findByName(channels, input, source, alone || source.part)
                                                  : Selection{findStated(channels, input, source), {}};
    if (!selection.channels.empty()) checkTypes(selection, input);
    return selection;
}

std::vector<std::string> lookalikesOf(std::span<const Channel> channels, Input input) {
    std::vector<std::string> sentences;
    for (const Candidate& candidate : candidatesIn(channels, input, {}, false))
        sentences.push_back(ignoring(candidate, input));
    return sentences;
}

bool suggests(const std::string& name, Input input) {
    const std::string word = wordOf(name);
    const auto holds = [&](Words parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return word.find(part) != std::string::npos; });
    };
    if (names(word, input)) return true;
    if (input == Input::velocity) return holds({"veloc", "motion", "mvec", "flow", "speed", "vector"});
    return input != Input::color && holds({input == Input::depth ? "depth" : "reactiv"});
}

Dialect dialectOf(const Channel& velocity) {
    const std::string word = spellingOf(velocity).word;
    if (word.ends_with("movierenderqueuemotionvectors")) return Dialect::unreal;
    if (word == "forward") return Dialect::nukeForward;
    if (word == "backward") return Dialect::nukeBackward;
    return word == "vector" ? Dialect::blender : Dialect::none;
}

bool isNamedAsDistance(const Channel& depth) {
    const Spelling spelling = spellingOf(depth);
    return spelling.word.ends_with("worlddepth") || (spelling.word == "depth" && depth.name.ends_with(".Z"));
}

std::string describe(std::span<const Channel* const> channels) {
    std::string list;
    for (const Channel* channel : channels) list += text(list.empty() ? "" : "+", quote(channel->name));
    return channels[0]->partName.empty() ? list : text(list, " of part ", quote(channels[0]->partName));
}

}  // namespace taakit::capture
