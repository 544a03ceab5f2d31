#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace rollcall {

/// A file that appears whole or not at all. Bytes go to a draft beside it, which `commit` renames, so a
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
  /// Unless the draft has a name, tries some with `create`, which gives -1 and sets `errno` as the system does.
  void name_draft(const std::function<int(const char*)>& create);
  [[noreturn]] void fail(int cause) const;

  std::filesystem::path path_;
  std::filesystem::path target_;  ///< where a symbolic link leads; empty for what is written directly
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace rollcall
