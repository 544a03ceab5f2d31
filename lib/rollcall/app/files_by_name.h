#pragma once

#include <optional>
#include <string>

#include "rollcall/core/files.h"

namespace rollcall::app {

/// A browser gives no folders, so a file is found by its name, wherever another file says that it is.
/// Capitals do not matter, as on Windows.
class FilesByName final : public Files {
 public:
  void put(const Path& path, std::string bytes);
  /// The last file that was looked for and is not there.
  const std::optional<std::string>& missed() const { return missed_; }

  bool exists(const Path& path) const override;
  bool are_same(const Path& first, const Path& second) const override;
  bool can_be_read_twice(const Path& path) const override { return exists(path); }
  std::unique_ptr<std::istream> open(const Path& path) const override;
  std::optional<std::vector<Path>> all_below(const Path& /*folder*/) const override { return std::nullopt; }

 private:
  MemoryFiles files_;
  mutable std::optional<std::string> missed_;
};

}  // namespace rollcall::app
