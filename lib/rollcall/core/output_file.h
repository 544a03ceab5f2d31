#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <utility>

namespace rollcall {

/// Tells one content of a file from another that later takes its place. All zero where there is no file.
struct FileVersion {
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t changed_ns = 0;

  static FileVersion of(const std::filesystem::path& path);
  bool operator==(const FileVersion&) const = default;
};

/// Where a command writes, and what was there when it last read or wrote it.
struct Destination {
  explicit Destination(std::filesystem::path file) : path(std::move(file)), known(FileVersion::of(path)) {}

  std::filesystem::path path;
  FileVersion known;
};

/// The path, or else the first of `game-2.replay`, `game-3.replay`… beside it, at which there is nothing.
std::filesystem::path unused_path(const std::filesystem::path& path);
/// `game-2.replay` for 2; the path itself for 1.
std::filesystem::path numbered_path(const std::filesystem::path& path, std::size_t number);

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
  /// The same, unless another program has written to the destination since it was known. That file is then kept, and
  /// the destination becomes an unused name beside it.
  void commit(Destination& destination);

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
