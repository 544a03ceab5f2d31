#include "rollcall/view/text/sheet.h"

#include <algorithm>
#include <utility>

namespace rollcall {

Sheet::Sheet(int width, int height)
    : width_(width), lines_(static_cast<std::size_t>(height), std::vector<Glyph>(static_cast<std::size_t>(width))) {}

void Sheet::write(Spot start, std::string_view text, Tone tone) {
  if (start.y < 0 || start.y >= std::ssize(lines_)) return;
  for (int x = start.x; const char glyph : text) {
    if (x >= 0 && x < width_) lines_[static_cast<std::size_t>(start.y)][static_cast<std::size_t>(x)] = {glyph, tone};
    ++x;
  }
}

void Sheet::explain(std::string_view glyphs, std::string_view meaning) {
  std::string entry = fmt::format("{} {}", glyphs, meaning);
  if (std::ranges::count(key_, entry) == 0) key_.push_back(std::move(entry));
}

void Sheet::note(std::string subject, std::string in_full) {
  notes_.push_back({{std::move(subject), Tone::strong}, {std::move(in_full)}});
}

void Sheet::print(Printer& out) const {
  for (const std::vector<Glyph>& line : lines_) {
    auto end = line.end();
    while (end != line.begin() && (end - 1)->glyph == ' ') --end;
    for (auto cell = line.begin(); cell != end;) {
      std::string run;
      const Tone tone = cell->tone;
      for (; cell != end && (cell->tone == tone || cell->glyph == ' '); ++cell) run += cell->glyph;
      out.say(run, tone);
    }
    out.line();
  }
  if (std::vector<std::string> key = key_; !key.empty()) {
    key.front().insert(0, "Key: ");
    out.list(std::move(key), 0, ',', Tone::faint);
  }
  out.table(notes_, 2, true);
}

}  // namespace rollcall
