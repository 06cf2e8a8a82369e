// An engine whose images are numbers.
#pragma once

#include <map>
#include <taakit/history.hpp>

#include "support.hpp"

struct Engine {
    [[nodiscard]] ImageCallbacks<int> callbacks() {
        return {[this](const ImageDescription& description) -> std::optional<int> {
                    if (made >= limit) return std::nullopt;
                    alive[++made] = description;
                    return made;
                },
                [this](int image) { CHECK(alive.erase(image) == 1); }};
    }

    std::map<int, ImageDescription> alive;  ///< Numbered from 1.
    int made = 0;
    int limit = 1000000;  ///< Of `made`, beyond which creation fails.
};
