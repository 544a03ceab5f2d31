#include "rollcall/engine/legend.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "rollcall/core/errors.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

std::vector<StatusInfo> usual_statuses() {
  const auto name = [](Status status) { return std::string(name_of(status)); };
  return {{.name = name(Status::ok)},
          {.name = name(Status::pinned), .glyph = '!', .colour = Colour{0xf0e442}},
          {.name = name(Status::damaged), .glyph = '-', .colour = Colour{0x20242a}},
          {.name = name(Status::suppressed), .glyph = '!', .colour = Colour{0xffffff}},
          {.name = name(Status::destroyed), .out_of_play = true}};
}

/// For the usual marks, in their order. Their pictures, like the usual symbols', need more than a `Drawing` can say,
/// and are in `view/svg`.
constexpr std::string_view usual_mark_glyphs = "%=ox+>*";
static_assert(usual_mark_glyphs.size() == names_of(Scene::Mark{}).size());

/// Finds what is wrong in a game's declarations.
class DeclarationChecker {
 public:
  template <class Info>
  void check_table(std::string_view what, const std::vector<Info>& table,
                   std::span<const std::string_view> usual = {}) {
    if (table.size() > limits::legend_entries)
      problems_.add({},
                    fmt::format("a game may declare at most {} of each: status, symbol, mark", limits::legend_entries));
    std::set<std::string> seen(usual.begin(), usual.end());
    for (const Info& info : table) {
      subject_ = fmt::format("the {} {}", what, in_quotes(info.name));
      require(!info.name.empty() && info.name.size() <= limits::name_bytes && is_plain_text(info.name),
              "needs a short name of plain text");
      require(seen.insert(lower_case(info.name)).second, "has the name of another");
      check(info);
    }
  }

  void check_order(const std::vector<StatusInfo>& statuses) {
    if (statuses.front().out_of_play || !std::ranges::is_sorted(statuses, {}, &StatusInfo::out_of_play))
      problems_.add({},
                    "statuses go from the best to the worst: first the unharmed, and last all that are out of play");
  }

  void throw_if_any() const { problems_.throw_if_any(); }

 private:
  void require(bool holds, std::string_view otherwise) {
    if (!holds) problems_.add({}, fmt::format("{} {}", subject_, otherwise));
  }

  void check(const StatusInfo& status) {
    check_word(status.name);
    check_glyph(status.glyph);
    check(status.colour);
  }
  void check(const SymbolInfo& symbol) { check(symbol.drawing); }
  void check(const MarkInfo& mark) {
    check_word(mark.name);
    check_glyph(mark.glyph);
    check(mark.colour);
    check(mark.drawing);
  }

  void check_word(std::string_view name) { require(name.find(' ') == std::string_view::npos, "must be one word"); }
  void check_glyph(char glyph) {
    // The others make up the units' labels, or the empty ground.
    const bool is_sign = glyph > ' ' && glyph <= '~' && !is_ascii_letter(glyph) && !is_ascii_digit(glyph);
    require(is_sign && glyph != ',' && glyph != '&' && glyph != '.',
            "needs an ASCII sign as its glyph, other than a comma, a full stop or &");
  }
  void check(Colour colour) { require(index(colour) <= 0xffffff, "has a colour of more than six hex digits"); }
  void check(const Drawing& drawing) {
    constexpr std::string_view path_characters = "MmLlHhVvCcSsQqTtAaZzEe0123456789+-., \n";
    for (const std::string* path : {&drawing.lines, &drawing.solid}) {
      require(path->size() <= limits::drawing_bytes && path->find_first_not_of(path_characters) == std::string::npos,
              fmt::format("needs SVG path data, of at most {} bytes, as its drawing", limits::drawing_bytes));
    }
  }

  Problems problems_;
  std::string subject_;
};

}  // namespace

Legend::Legend() : statuses_(usual_statuses()) {
  for (const std::string_view name : names_of(Scene::Symbol{})) symbols_.push_back({std::string(name)});
  for (const std::string_view name : names_of(Scene::Mark{}))
    marks_.push_back({std::string(name), usual_mark_glyphs[marks_.size()]});
}

Legend::Legend(const Statuses& logged) : Legend() {
  if (logged == Statuses()) return;
  statuses_.clear();
  for (const Status status : logged.all()) statuses_.push_back({logged[status], logged.out_of_play(status)});
}

Legend::Legend(std::vector<StatusInfo> statuses, const std::vector<SymbolInfo>& symbols,
               const std::vector<MarkInfo>& marks)
    : Legend() {
  if (!statuses.empty()) statuses_ = std::move(statuses);
  symbols_.insert(symbols_.end(), symbols.begin(), symbols.end());
  marks_.insert(marks_.end(), marks.begin(), marks.end());

  DeclarationChecker checker;
  checker.check_table("status", statuses_);
  checker.check_order(statuses_);
  checker.check_table("symbol", symbols, names_of(Scene::Symbol{}));
  checker.check_table("mark", marks, names_of(Scene::Mark{}));
  checker.throw_if_any();
}

std::vector<Scene::Mark> Legend::marks() const {
  std::vector<Scene::Mark> all;
  for (std::size_t number = 0; number < marks_.size(); ++number) all.push_back(static_cast<Scene::Mark>(number));
  return all;
}

}  // namespace rollcall
