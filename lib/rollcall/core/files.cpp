#include "rollcall/core/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include "rollcall/core/errors.h"

namespace rollcall {
namespace {

InputError unreadable_file(const Files::Path& path, std::error_code error) {
  const std::string cause = error == std::errc::is_a_directory ? "it is a folder" : error.message();
  return {Origin::in(path.string()), "cannot read the file: " + cause};
}

}  // namespace

std::string Files::first_bytes(const Path& path, std::size_t most) const {
  const std::unique_ptr<std::istream> file = open(path);
  // In pieces, since a pipe has no size to ask for.
  std::string bytes;
  std::array<char, 16'384> piece{};
  while (*file && bytes.size() < most) {
    file->read(piece.data(), static_cast<std::streamsize>(std::min(piece.size(), most - bytes.size())));
    bytes.append(piece.data(), static_cast<std::size_t>(file->gcount()));
  }
  if (file->bad()) throw unreadable_file(path, {errno, std::generic_category()});
  return bytes;
}

bool DiskFiles::exists(const Path& path) const {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool DiskFiles::are_same(const Path& first, const Path& second) const {
  std::error_code either_is_missing;
  return std::filesystem::equivalent(first, second, either_is_missing);
}

bool DiskFiles::can_be_read_twice(const Path& path) const {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::unique_ptr<std::istream> DiskFiles::open(const Path& path) const {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw unreadable_file(path, std::make_error_code(std::errc::is_a_directory));
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw unreadable_file(path, {errno, std::generic_category()});
  return file;
}

std::optional<std::vector<Files::Path>> DiskFiles::all_below(const Path& folder) const {
  std::error_code error;
  if (!std::filesystem::is_directory(folder, error)) return std::nullopt;
  std::vector<Path> found;
  using Walk = std::filesystem::recursive_directory_iterator;
  for (Walk entry(folder, error), end; !error && entry != end; entry.increment(error)) found.push_back(entry->path());
  if (error) throw InputError(Origin::in(folder.string()), "cannot read the folder: " + error.message());
  return found;
}

const Files& disk_files() {
  static const DiskFiles disk;
  return disk;
}

void MemoryFiles::put(const Path& path, std::string bytes) { bytes_[path.lexically_normal()] = std::move(bytes); }

bool MemoryFiles::exists(const Path& path) const { return bytes_.contains(path.lexically_normal()); }

bool MemoryFiles::are_same(const Path& first, const Path& second) const {
  return exists(first) && first.lexically_normal() == second.lexically_normal();
}

std::unique_ptr<std::istream> MemoryFiles::open(const Path& path) const {
  if (!exists(path)) throw unreadable_file(path, std::make_error_code(std::errc::no_such_file_or_directory));
  return std::make_unique<std::istringstream>(bytes_.at(path.lexically_normal()));
}

std::optional<std::vector<Files::Path>> MemoryFiles::all_below(const Path& folder) const {
  std::vector<Path> found;
  for (const auto& [path, bytes] : bytes_) {
    const Path rest = path.lexically_relative(folder.lexically_normal());
    if (!rest.empty() && rest != "." && *rest.begin() != "..") found.push_back(path);
  }
  return found.empty() ? std::nullopt : std::optional(found);
}

}  // namespace rollcall
