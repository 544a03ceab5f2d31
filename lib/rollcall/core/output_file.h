#pragma once

#include <filesystem>
#include <string_view>

namespace rollcall {

/// A file that appears whole or not at all. Bytes go to a hidden file beside it, which `commit` renames, so a
/// full disk or a kill never harms the file that was there. A device or a pipe is written directly.
/// Failures throw `InputError`.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path target_;  ///< where a symbolic link leads
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace rollcall
