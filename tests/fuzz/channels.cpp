// Any names as a file's channels. Each line is `name`, or `part/name`; a line that starts with = is the manifest's.

#include "capture/channels.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>
#include <tuple>

using namespace taakit::capture;

namespace {

void require(bool condition) {
    if (!condition) std::abort();
}

void requirePrintable(std::string_view message) {
    require(!message.empty() && std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; }));
}

void select(const std::vector<Channel>& channels, Input input, Source source, bool alone) {
    // The manifest's reader has checked their number.
    source.channels.resize(source.channels.size() < channelsOf(input) ? 0 : channelsOf(input));
    try {
        const Selection selection = selectChannels(channels, input, source, alone);
        const size_t found = selection.channels.size();
        require(found == channelsOf(input) || (input == Input::color && found == 4) ||
                (input > Input::depth && found == 0));
        for (const Channel* channel : selection.channels) {
            require(channel->flat && (input == Input::depth || channel->type != Channel::Type::integer));
            require(!source.part || channel->partName == *source.part);
            std::ignore = std::pair(dialectOf(*channel), isNamedAsDistance(*channel));
        }
        for (const std::string& warning : selection.warnings) requirePrintable(warning);
        if (found != 0 || !source.channels.empty()) return;
        // Nothing that is plainly called velocity may go unread in silence.
        for (const Channel& channel : channels)
            require(input != Input::velocity || channel.name != "velocity.X" || !selection.warnings.empty());
    } catch (const std::runtime_error& error) {
        requirePrintable(error.what());
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t count) {
    std::istringstream lines(std::string(bytes, count));
    std::vector<Channel> channels;
    std::vector<std::string> parts;
    std::set<std::string> seen;
    Source source;
    for (std::string line; std::getline(lines, line);) {
        const bool stated = line.starts_with('=');
        if (stated) line.erase(0, 1);
        const size_t slash = line.find('/');
        const std::string part = slash == std::string::npos ? "" : line.substr(0, slash);
        const std::string name = line.substr(slash + 1);
        if (stated && slash != std::string::npos) source.part = part;
        if (stated && !name.empty()) source.channels.push_back(name);
        if (stated || name.empty() || !seen.insert(part + '/' + name).second) continue;
        if (std::ranges::count(parts, part) == 0) parts.push_back(part);
        const size_t oddity = (count + channels.size()) % 32;
        channels.push_back({name, int(std::ranges::find(parts, part) - parts.begin()), part,
                            Channel::Type(oddity < 3 ? oddity : 1), oddity != 3, oddity == 4 ? "DWAA" : nullptr});
    }
    for (const Input input : inputs) {
        select(channels, input, source, count % 2 == 0);
        for (const std::string& sentence : lookalikesOf(channels, input)) requirePrintable(sentence);
    }
    return 0;
}
