#include "rollcall/input/dice_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/chat_log.h"
#include "rollcall/input/csv.h"
#include "rollcall/input/dice_notation.h"
#include "rollcall/input/lines.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::string_view cell_separators = ",;\t|";

/// The cells that a spreadsheet would see filled in a line.
std::size_t filled_cells(std::string_view line) {
  std::size_t cells = 0;
  for (std::size_t end = 0; !line.empty(); line.remove_prefix(std::min(end + 1, line.size()))) {
    end = std::min(line.find_first_of(cell_separators), line.size());
    cells += trim(line.substr(0, end)).empty() ? 0 : 1;
  }
  return cells;
}

/// `6,,2`, but not the empty columns on either side of a sheet's faces.
bool has_gap(std::string_view line) {
  const std::size_t first = line.find_first_not_of(",; \t");
  if (first == std::string_view::npos) return false;
  std::string inner(line.substr(first, line.find_last_not_of(",; \t") - first + 1));
  std::erase_if(inner, [](char c) { return c == ' ' || c == '"'; });
  return std::ranges::any_of(names(",,", ";;", "\t\t"), [&](auto gap) { return inner.find(gap) != std::string::npos; });
}

/// The heading of a column that numbers the rows.
bool is_counter(std::string_view heading) {
  return heading.ends_with('#') || place_of_word(heading, names("turn", "round", "no", "no."));
}

bool is_about_dice(std::string_view heading) {
  const std::string lower = lower_case(heading);
  return std::ranges::any_of(names("roll", "die", "dice", "face", "throw", "result", "value"),
                             [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

/// The dice in a heading such as `d10` or `Roll (2d6)`. Among other words, D6 may be a hex or a unit.
DiceNotation dice_under(std::string_view heading) {
  heading = trim(heading);
  const auto dice = find_notation(heading);
  if (!dice || find_notation(dice->after)) return {};
  return (dice->before.empty() && dice->after.empty()) || is_about_dice(heading) ? *dice : DiceNotation{};
}

/// In `Turn #,die` the mark ends a heading, and begins no comment.
std::string_view without_comment(std::string_view line) {
  const std::size_t mark = line.find('#');
  if (mark == std::string_view::npos || is_spreadsheet_error(line)) return line;
  const bool ends_heading = count_face_words(line).faces == 0 && line.find_first_of(",;", mark) == mark + 1;
  return ends_heading ? line : trim(line.substr(0, mark));
}

/// Whether the rolls begin 1, 2, 3 or 1, 1, 2, as lines that are numbered would.
bool look_numbered(const WrittenRolls& rolls) {
  constexpr std::size_t fewest = 3;
  int last = 0;
  for (const WrittenRoll& roll : rolls) {
    const int first = roll.faces.front().value.value_or(-1);
    if (roll.faces.size() < 2 || (first != last && first != last + 1)) return false;
    last = first;
  }
  return rolls.size() >= fewest && last > 1;
}

/// A line of words above the faces may instead be a first face that went wrong.
bool is_heading(std::string_view line, bool follows_another) {
  std::string words;
  for (std::string_view rest = line; !rest.empty();) words += lower_case(take_face_word(rest));
  constexpr auto no_faces =
      names("nan", "inf", "infinity", "n/a", "na", "null", "none", "one", "two", "three", "four", "five", "six");
  if (is_ascii_digit(words.front()) || words.front() == '-' || is_spreadsheet_error(line) ||
      place_of_word(words, no_faces))
    return false;
  return !follows_another || filled_cells(line) > 1 || split_words(line).size() > 1 || find_notation(line) ||
         is_about_dice(words);
}

/// Whether a heading names columns, of which only one can be the dice.
bool heads_columns(std::string_view heading) {
  if (filled_cells(heading) > 1) return true;
  std::string_view rest = heading;
  return place_of_word(take_face_word(rest), names("turn", "round")).has_value();
}

/// The first row holds the headings.
std::set<std::size_t> columns_of_numbers(std::span<const SheetRow> rows) {
  std::set<std::size_t> columns;
  const std::vector<std::string>& headings = rows.front().cells;
  for (const SheetRow& row : rows.subspan(1)) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const FaceWords count = count_face_words(row.cells[column]);
      if (count.faces > 0 && count.others == 0 && !(column < headings.size() && is_counter(headings[column])))
        columns.insert(column);
    }
  }
  return columns;
}

std::string_view cell_of(const SheetRow& row, std::size_t column) {
  return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
}

/// Reads faces that a person typed, or that a spreadsheet saved.
class TypedDiceReader {
 public:
  TypedDiceReader(const Source& source, RollCollector& collector) : source_(&source), collector_(&collector) {}

  void read() {
    read_lines();
    if (look_numbered(rolls_)) {
      collector_->here = rolls_.front().faces.front().origin;
      collector_->remark(
          "the first number of each line counts up, and is taken for a face; if it is the turn or the "
          "line's number, take it out");
    }
    forget_dice_that_do_not_fit();
    for (WrittenRoll& roll : rolls_) collector_->add(std::move(roll));
  }

 private:
  void read_lines() {
    for (FilledLines lines(source_->text); lines != FilledLines::end(); ++lines) {
      auto [number, line] = *lines;
      collector_->here = source_->line(number);
      line = without_comment(line);
      if (!had_faces_) {
        const FaceWords count = count_face_words(line);
        if (line.starts_with("sep=")) continue;
        if (count.faces == 0 && count.others > 0 && is_heading(line, !heading_.empty())) {
          take_heading(line);
          continue;
        }
        had_faces_ = count.faces + count.others > 0;
        if (had_faces_ && is_sheet(lines)) return read_sheet();
      }
      if (line == R"("")" || has_gap(line))
        collector_->remark("an empty cell is left out; write ? for a forgotten face");
      take(line, dice_under(heading_.substr(0, heading_.find_first_of(cell_separators))));
    }
  }

  void take_heading(std::string_view line) {
    heading_ = line;
    heading_line_ = collector_->here.line;
    collector_->skip(line);
    collector_->remark(in_quotes(line) + " is taken for a heading");
  }

  /// Any of the rows may have empty cells, and so may the heading.
  bool is_sheet(const FilledLines& rows) const {
    if (heading_.empty()) return false;
    const bool corner_is_blank = cell_separators.find(heading_.front()) != std::string_view::npos;
    if (!corner_is_blank && !heads_columns(heading_)) return false;
    const std::string_view separators =
        heading_.find_first_of(cell_separators) != std::string_view::npos ? cell_separators : " \t";
    for (const auto& row : rows) {
      if (row.text.find_first_of(separators) != std::string_view::npos) return true;
    }
    // Tabs at either end of a row are not seen here.
    return heading_.find('\t') != std::string_view::npos;
  }

  /// Of several columns under headings, the dice are the one with numbers that are not the turn's.
  void read_sheet() {
    const std::vector<SheetRow> all = parse_csv(*source_);
    const auto headings = std::ranges::find(all, heading_line_, [](const SheetRow& row) { return row.origin.line; });
    const std::span<const SheetRow> rows(headings, all.end());
    const std::set<std::size_t> columns = rows.empty() ? std::set<std::size_t>() : columns_of_numbers(rows);
    if (columns.empty())
      return collector_->complain("no column of this table holds dice; keep only the faces, with no headings");
    if (columns.size() > 1)
      return collector_->complain("several columns of this table may be dice; keep only the faces, with no headings");
    const std::size_t column = *columns.begin();
    const auto names_players = [](const std::string& heading) {
      return place_of_word(heading, names("player", "side", "who")).has_value();
    };
    const auto players = std::ranges::find_if(headings->cells, names_players);
    for (const SheetRow& row : rows.subspan(1)) {
      collector_->here = row.origin;
      if (cell_of(row, column).empty()) collector_->complain("this row has no face; write ? for one forgotten");
      DiceNotation dice = dice_under(cell_of(*headings, column));
      for (std::size_t other = 0; other < row.cells.size(); ++other) {
        // Under any other heading, D6 may be a hex or a unit.
        if (place_of_word(cell_of(*headings, other), names("die", "dice", "sides", "size", "type", "kind")))
          dice = std::ranges::max(dice, dice_under(row.cells[other]), {}, &DiceNotation::sides);
      }
      take(cell_of(row, column), dice,
           players != headings->cells.end() ? cell_of(row, static_cast<std::size_t>(players - headings->cells.begin()))
                                            : "");
    }
  }

  void take(std::string_view list, const DiceNotation& dice, std::string_view player = {}) {
    ThrownFaces faces = collector_->faces_in(list);
    if (faces.size() == 1 && dice.count > 1)
      collector_->remark(
          fmt::format("one number for {}d{} may be a total; it is taken for a face", dice.count, dice.sides));
    for (ThrownFace& face : faces) face.sides = dice.sides;
    const std::string& name = players_.try_emplace(lower_case(player), player).first->second;
    if (!faces.empty()) rolls_.push_back({std::move(faces), name});
  }

  /// A person wrote the name of the die, and may have been wrong, as a program would not be.
  void forget_dice_that_do_not_fit() {
    const ThrownFaces faces = faces_of(rolls_);
    const auto odd = std::ranges::find_if_not(faces, fits_its_die);
    if (odd == faces.end()) return;
    collector_->here = odd->origin;
    collector_->remark(fmt::format("a d{} cannot show {}, so the dice that this file names are not believed",
                                   odd->sides, odd->value.value_or(0)));
    for (WrittenRoll& roll : rolls_) {
      for (ThrownFace& face : roll.faces) face.sides = 0;
    }
  }

  const Source* source_;
  RollCollector* collector_;
  WrittenRolls rolls_;
  std::map<std::string, std::string> players_;  ///< the first spelling of each name, by its lower case
  std::string_view heading_;                    ///< the last above the faces
  int heading_line_ = 0;
  bool had_faces_ = false;
};

bool is_chat(std::string_view text) {
  for (const auto& line : FilledLines(text)) {
    if (is_from_a_chat(line.text)) return true;
  }
  return false;
}

}  // namespace

WrittenRolls parse_rolls(const Source& source, int sides, Problems& problems, Remarks& remarks) {
  Source plain{plain_punctuation(source.text), source.origin};
  // A sheet's heading for its numbers, which would be taken for a comment.
  if (plain.text.starts_with("#,") || plain.text.starts_with("#;")) plain.text.insert(0, "row ");
  RollCollector collector(sides, problems, remarks);
  if (is_chat(plain.text)) {
    ChatLogReader chat(collector);
    for (const auto& [number, line] : FilledLines(plain.text)) {
      collector.here = plain.line(number);
      chat.pasted_line(line);
    }
    chat.finish();
  } else {
    const std::size_t earlier_remarks = remarks.size();
    TypedDiceReader(plain, collector).read();
    if (collector.untouched()) remarks.resize(earlier_remarks);  // a heading of nothing is none
  }
  return std::move(collector).finish();
}

ThrownFaces parse_faces(const Source& source, Problems& problems, Remarks& remarks) {
  return faces_of(parse_rolls(source, 0, problems, remarks));
}

}  // namespace rollcall
