#include "rollcall/cli/output_guards.h"

#include <algorithm>
#include <cctype>
#include <istream>

#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/log/reader.h"

namespace rollcall::cli {

FilesExceptOutput::FilesExceptOutput(const Arguments& arguments) : output_(arguments.text(flag::output_log)) {
  const auto resumed = arguments.text(flag::resume);
  if (output_ && resumed && DiskFiles::are_same(*output_, *resumed)) output_.reset();
}

std::unique_ptr<std::istream> FilesExceptOutput::open(const Path& path) const {
  if (output_ && are_same(path, *output_))
    throw InputError(Origin::in(output_->string()),
                     "is one of this command's inputs, and would be lost; give -o another name");
  return DiskFiles::open(path);
}

void judge_output(const Flag& flag, const Arguments& arguments) {
  const auto path = arguments.text(flag);
  if (!path) return;
  if (trim(*path).empty()) throw UsageError(fmt::format("--{} needs a name, and was given an empty one", flag.name));
  if (*path == "-")
    throw UsageError(fmt::format("--{} takes a file's name; for standard output it is /dev/stdout", flag.name));
  std::error_code no_file;
  if (const auto size = std::filesystem::file_size(*path, no_file); no_file || size == 0) return;
  const bool writes_a_log = flag.value.starts_with(flag::output_log.value);
  if (looks_like_log(*path)) {
    if (writes_a_log) return;
    throw InputError(Origin::in(*path), "is the log of a game, and would be lost; give -o another name");
  }
  // These are what people type or collect. Only a command that writes such text may replace one.
  constexpr auto typed = names(".toml", ".lua", ".csv", ".vlog", ".vsav");
  if (flag.value != "FILE" &&
      std::ranges::count(typed, lower_case(std::filesystem::path(*path).extension().string())) > 0)
    throw InputError(Origin::in(*path),
                     "is not a file that this command writes, and would be lost; give -o another name");
}

void try_output(const Arguments& arguments) {
  const auto log = arguments.text(flag::output_log);
  if (!log) return;
  std::error_code ignored;
  if (!std::filesystem::is_fifo(*log, ignored)) const OutputFile never_committed(*log);
}

std::filesystem::path file_to_save(const std::string& folder, std::string_view name) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(Origin::in(folder), "cannot be made a folder: " + error.message());
  std::string plain(name);
  std::ranges::replace_if(plain, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '_'; }, '-');
  return std::filesystem::path(folder) / plain;
}

}  // namespace rollcall::cli
