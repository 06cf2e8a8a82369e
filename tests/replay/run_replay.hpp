#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// An empty folder that is removed afterwards. Its name has a space in it, as users' folders do.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

struct Outcome {
    int exitCode = -1;  ///< -1 after a crash.
    std::string output;
    std::string errors;
    long peakKibibytes = 0;
};

Outcome runReplay(std::vector<std::string> arguments);

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& bytes);
