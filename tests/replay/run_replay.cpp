#include "run_replay.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <iterator>

Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "taakit test XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Outcome runProgram(std::vector<std::string> arguments, const Shortage& shortage) {
    std::vector<char*> pointers;
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    const Scratch logs;
    const std::string output = logs / "out";
    // A pipe, which no limit on the size of files touches.
    std::array<int, 2> errors{};
    if (pipe(errors.data()) != 0) throw std::runtime_error("cannot make a pipe");
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(output.c_str(), (shortage.outputFull ? O_RDONLY : O_WRONLY) | O_CREAT, 0600), STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        std::signal(SIGXFSZ, SIG_IGN);  // So that the write fails, as on a full disk.
        const rlimit file{shortage.fileBytes, shortage.fileBytes};
        const rlimit memory{shortage.memoryBytes, shortage.memoryBytes};
        if (shortage.fileBytes != 0) setrlimit(RLIMIT_FSIZE, &file);
        if (shortage.memoryBytes != 0) setrlimit(RLIMIT_AS, &memory);
        execv(pointers[0], pointers.data());
        _exit(127);
    }
    close(errors[1]);
    Outcome outcome;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(errors[0], buffer.data(), buffer.size())) > 0;)
        outcome.errors.append(buffer.data(), count);
    close(errors[0]);
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child) throw std::runtime_error("cannot run " + arguments[0]);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(output), outcome.errors, usage.ru_maxrss};
}

Outcome runReplay(std::vector<std::string> arguments, const Shortage& shortage) {
    arguments.insert(arguments.begin(), TAAKIT_REPLAY);
    return runProgram(std::move(arguments), shortage);
}

std::map<std::filesystem::path, std::string> contentsOf(const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (!entry.is_directory()) contents[entry.path().lexically_relative(folder)] = readFile(entry.path());
    return contents;
}

std::string readFile(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}
