#pragma once

#include <string>
#include <vector>

namespace yardstick {

struct Exit {
    std::string failure;  ///< Such as "exited with status 2". Empty after a success.
    std::string output;   ///< The standard output. Standard error passes through.
};

/// Runs a program and waits for it. The first argument is its path, or a name to find on the PATH.
Exit runProcess(std::vector<std::string> arguments);

}  // namespace yardstick
