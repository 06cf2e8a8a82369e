#pragma once

#include <filesystem>
#include <map>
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

/// What a program's machine lacks.
struct Shortage {
    std::size_t fileBytes = 0;  ///< If not 0, the disk is full beyond this size of file.
    std::size_t memoryBytes = 0;
    bool outputFull = false;  ///< Standard output takes nothing.
};

/// The first argument is the program.
Outcome runProgram(std::vector<std::string> arguments, const Shortage& shortage = {});
Outcome runReplay(std::vector<std::string> arguments, const Shortage& shortage = {});

/// Every file under `folder`, with its contents.
std::map<std::filesystem::path, std::string> contentsOf(const std::filesystem::path& folder);

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& bytes);
