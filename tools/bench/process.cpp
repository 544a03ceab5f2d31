#include "process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace rollcall::finder {
namespace {

void spawn_and_wait(std::vector<std::string> words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = 0;
  const bool ran = posix_spawnp(&child, argv.front(), &actions, nullptr, argv.data(), environ) == 0 &&
                   waitpid(child, &status, 0) == child;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
    throw std::runtime_error("could not run " + words.front() + " " + words.at(1));
}

}  // namespace

void run_program(std::vector<std::string> words) {
  words.insert(words.begin(), ROLLCALL_PROGRAM);
  spawn_and_wait(std::move(words));
}

// Through GNU time, since a child of this large process would start with its parent's peak.
double peak_memory_of(std::vector<std::string> words) {
  const std::filesystem::path report = words.back() + ".kilobytes";
  words.insert(words.begin(), {"time", "--quiet", "--format=%M", "--output=" + report.string(), ROLLCALL_PROGRAM});
  spawn_and_wait(std::move(words));
  double kilobytes = 0;
  std::ifstream(report) >> kilobytes;
  return kilobytes / 1024;
}

}  // namespace rollcall::finder
