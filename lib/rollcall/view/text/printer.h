#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/node.h"
#include "rollcall/core/terms.h"
#include "rollcall/log/statuses.h"

namespace rollcall {

enum class Tone : std::uint8_t { plain, strong, faint, good, warning, bad, first_side, second_side };

constexpr Tone tone_of(Side side) { return side == Side::first ? Tone::first_side : Tone::second_side; }
constexpr Tone tone_of(Harm harm) {
  if (harm == Harm::none) return Tone::plain;
  return harm == Harm::loss ? Tone::bad : Tone::warning;
}

struct Toned {
  std::string text;
  Tone tone = Tone::plain;
};

/// The only way to a terminal. No control character in a text gets through it, so a name stays a name.
class Printer {
 public:
  Printer(std::ostream& stream, bool colour) : stream_(&stream), colour_(colour) {}

  Printer(const Printer&) = default;
  Printer& operator=(const Printer&) = default;
  virtual ~Printer() = default;

  /// Whether its reader can use advice on flags and commands.
  virtual bool is_command_line() const { return true; }

  /// With no newline.
  virtual void say(std::string_view text, Tone tone = Tone::plain);
  void line() { say("\n"); }
  template <class... Args>
  void line(Tone tone, fmt::format_string<Args...> format, Args&&... args) {
    say(fmt::format(format, std::forward<Args>(args)...), tone);
    line();
  }
  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    line(Tone::plain, format, std::forward<Args>(args)...);
  }
  /// Broken into lines at spaces, each so far indented.
  virtual void paragraph(std::string_view text, std::size_t indent = 0, Tone tone = Tone::plain);
  /// Broken into lines only between items.
  virtual void list(std::vector<std::string> items, std::size_t indent, char separator = ';', Tone tone = Tone::plain);
  /// In columns that line up. With `wrap`, a long last column is broken into lines.
  virtual void table(const std::vector<std::vector<Toned>>& rows, std::size_t indent = 0, bool wrap = false);
  /// The text of a file, for those who want it. Indented, it loses its empty lines.
  virtual void listing(std::string_view text, std::size_t indent = 0);
  /// On one line.
  void json(const Node& node);
  /// Replaces the line that the cursor is on, for progress on a terminal.
  void rewrite_line(std::string_view text);
  /// Sends what is waiting, and leaves any failure for `flush` to report.
  void send();
  /// Throws `InputError` if the output could not be written.
  void flush();

 protected:
  /// For one that keeps what it is told, and so has no use for the calls that are not virtual.
  Printer() = default;

 private:
  void wrapped(std::span<const std::string> pieces, std::size_t indent, Tone tone);

  std::ostream* stream_ = nullptr;
  bool colour_ = false;
};

}  // namespace rollcall
