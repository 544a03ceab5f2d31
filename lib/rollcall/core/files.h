#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rollcall {

/// Where input comes from: the disk, or bytes in memory. What cannot be read throws `InputError`.
class Files {
 public:
  using Path = std::filesystem::path;

  virtual ~Files() = default;

  virtual bool exists(const Path& path) const = 0;
  /// Whether both exist, and are one file.
  virtual bool are_same(const Path& first, const Path& second) const = 0;
  /// False for a pipe, since looking into it would use it up.
  virtual bool can_be_read_twice(const Path& path) const = 0;
  virtual std::unique_ptr<std::istream> open(const Path& path) const = 0;
  /// All that is in a folder, at any depth and in any order. None if the path is no folder.
  virtual std::optional<std::vector<Path>> all_below(const Path& folder) const = 0;

  /// A file's bytes, or so many of them if it has more.
  std::string first_bytes(const Path& path, std::size_t most) const;
};

class DiskFiles : public Files {
 public:
  bool exists(const Path& path) const override;
  bool are_same(const Path& first, const Path& second) const override;
  bool can_be_read_twice(const Path& path) const override;
  std::unique_ptr<std::istream> open(const Path& path) const override;
  std::optional<std::vector<Path>> all_below(const Path& folder) const override;
};

const Files& disk_files();

/// Named bytes, for a program with no disk. They may name each other, as files in folders do.
class MemoryFiles final : public Files {
 public:
  void put(const Path& path, std::string bytes);

  bool exists(const Path& path) const override;
  bool are_same(const Path& first, const Path& second) const override;
  bool can_be_read_twice(const Path& path) const override { return exists(path); }
  std::unique_ptr<std::istream> open(const Path& path) const override;
  std::optional<std::vector<Path>> all_below(const Path& folder) const override;

 private:
  std::map<Path, std::string> bytes_;
};

}  // namespace rollcall
