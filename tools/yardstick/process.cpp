#include "process.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

extern char** environ;

namespace yardstick {
namespace {

std::string describe(int error) { return std::generic_category().message(error); }

std::string failureOf(pid_t child) {
    int status = 0;
    if (waitpid(child, &status, 0) != child) return fmt::format("was lost ({})", describe(errno));
    if (WIFSIGNALED(status)) return fmt::format("was ended by signal {}", WTERMSIG(status));
    return WEXITSTATUS(status) == 0 ? "" : fmt::format("exited with status {}", WEXITSTATUS(status));
}

}  // namespace

Exit runProcess(std::vector<std::string> arguments) {
    const auto closeFile = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(closeFile)> output(std::tmpfile(), closeFile);
    if (!output) return {fmt::format("has no temporary file for its output ({})", describe(errno))};

    std::vector<char*> argv(arguments.size() + 1);
    for (size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) return {fmt::format("cannot be started ({})", describe(error))};

    Exit exit{.failure = failureOf(child)};
    std::rewind(output.get());
    for (int byte = 0; (byte = std::fgetc(output.get())) != EOF;) exit.output += char(byte);
    return exit;
}

}  // namespace yardstick
