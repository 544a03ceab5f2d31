#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <span>
#include <string>

#include "rollcall/core/files.h"
#include "rollcall/log/digest.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// A log that is cut short, altered, added to or malformed, or a file that is no log.
class DamagedLog : public InputError {
 public:
  using InputError::InputError;
};

/// Reads a log in memory that does not grow with it. It hands out nothing that its digest has not vouched for,
/// or that `Soundness` has not checked.
///
/// Throws `DamagedLog`; or a plain `InputError` for a file that cannot be opened or is of a newer format.
class LogReader {
 public:
  explicit LogReader(const std::filesystem::path& path, const Files& files = disk_files());
  /// `name` is for messages.
  LogReader(std::unique_ptr<std::istream> stream, std::string name);
  LogReader(LogReader&& other) noexcept;
  LogReader& operator=(LogReader&& other) noexcept;
  ~LogReader();

  static LogReader of_bytes(std::string bytes, std::string name = "log");

  const Header& header() const;
  const std::string& name() const;

  /// The next order with all that it set off, good until the next call; first of all, the game's opening.
  /// Empty once the seal has been checked.
  std::span<const Event> next();
  /// After damage: the sound events that `next` held back, not knowing whether more belonged with them.
  std::span<const Event> remainder() const;

  /// The sound events so far, and their digest. Once `next` is empty, those of the whole log.
  std::size_t events() const;
  const Digest& digest() const;

 private:
  class Records;
  std::unique_ptr<Records> records_;
};

/// Reads all that is left. Also throws `InputError` past `limits::events_in_memory`.
Log read_log(LogReader& reader);
Log read_log(const std::filesystem::path& path, const Files& files = disk_files());

/// Whether a file begins as a log does, for commands that take either a log or a scenario.
bool looks_like_log(const std::filesystem::path& path, const Files& files = disk_files());

}  // namespace rollcall
