#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A grid of ASCII characters, and a key to those that were used.
class Sheet {
 public:
  struct Spot {
    int x = 0;
    int y = 0;
    auto operator<=>(const Spot&) const = default;
  };

  Sheet(int width, int height);

  /// What falls outside the sheet is left out.
  void write(Spot start, std::string_view text, Tone tone = Tone::faint);
  void explain(std::string_view glyphs, std::string_view meaning);
  /// A line under the key, for what there was no room to show.
  void note(std::string subject, std::string in_full);
  void print(Printer& out) const;

 private:
  struct Glyph {
    char glyph = ' ';
    Tone tone = Tone::plain;
  };

  int width_;
  std::vector<std::vector<Glyph>> lines_;
  std::vector<std::string> key_;
  std::vector<std::vector<Toned>> notes_;
};

}  // namespace rollcall
