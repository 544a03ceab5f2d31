#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "rollcall/cli/command.h"

/// Checks on where a command writes, so that nothing of the user's is lost.
namespace rollcall::cli {

/// The disk, except that it will not open the file that is to be written: no command replaces its own input.
class FilesExceptOutput final : public DiskFiles {
 public:
  explicit FilesExceptOutput(std::optional<Path> output) : output_(std::move(output)) {}
  /// A game that is resumed may be saved over its own log.
  explicit FilesExceptOutput(const Arguments& arguments);

  std::unique_ptr<std::istream> open(const Path& path) const override;

 private:
  std::optional<Path> output_;
};

/// Refuses an output with no name, or one that would replace a file of another kind.
void judge_output(const Flag& flag, const Arguments& arguments);
/// Refuses an `-o` that could not be written, before the long work and not after.
void try_output(const Arguments& arguments);
/// Makes the folder that `--save` names, and gives the path of a file in it. Only plain letters of `name` are kept.
std::filesystem::path file_to_save(const std::string& folder, std::string_view name);

}  // namespace rollcall::cli
