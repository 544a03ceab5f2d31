#include "rollcall/input/dice_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/chat_rolls.h"
#include "rollcall/input/csv.h"
#include "rollcall/input/lines.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

/// Calls `visit` with each word of a list of faces, whatever parts or wraps them.
template <class Visit>
void for_each_face_word(std::string_view text, Visit visit) {
  constexpr std::string_view between = " \t,;|[]()\"'`";
  for (std::size_t start = 0; (start = text.find_first_not_of(between)) != std::string_view::npos;) {
    text.remove_prefix(start);
    const std::string_view word = text.substr(0, text.find_first_of(between));
    // Stars around a face make it bold; between two numbers they would multiply.
    const std::size_t first = word.find_first_not_of('*');
    if (first != std::string_view::npos) visit(word.substr(first, word.find_last_not_of('*') - first + 1));
    text.remove_prefix(word.size());
  }
}

std::optional<int> face_number(std::string_view word) {
  if (!is_ascii_digit(word.front())) return std::nullopt;
  const auto number = is_digits(word) ? parse_integer(word) : as_integer(Node(word));
  if (!number || *number > limits::number || word.ends_with('.')) return std::nullopt;
  return static_cast<int>(*number);
}

struct WordCount {
  std::size_t faces = 0;
  std::size_t others = 0;
};

WordCount count_face_words(std::string_view text) {
  WordCount count;
  for_each_face_word(text,
                     [&](std::string_view word) { ++(word == "?" || face_number(word) ? count.faces : count.others); });
  return count;
}

/// The cells that a spreadsheet would see filled in a line.
std::size_t filled_cells(std::string_view line) {
  std::size_t cells = 0;
  for (std::size_t end = 0; !line.empty(); line.remove_prefix(std::min(end + 1, line.size()))) {
    end = std::min(line.find_first_of(",;\t"), line.size());
    cells += trim(line.substr(0, end)).empty() ? 0 : 1;
  }
  return cells;
}

/// `6,,2`, but not the empty columns on either side of a sheet's faces.
bool has_gap(std::string_view line) {
  const std::size_t first = line.find_first_not_of(",; \t");
  if (first == std::string_view::npos) return false;
  const std::string_view inner = line.substr(first, line.find_last_not_of(",; \t") - first + 1);
  return inner.find(",,") != std::string_view::npos || inner.find(";;") != std::string_view::npos;
}

/// A line of words above the faces may instead be a first face that went wrong.
bool is_heading(std::string_view line, bool follows_another) {
  std::string words;
  for_each_face_word(line, [&](std::string_view word) { words += lower_case(word); });
  constexpr auto no_faces =
      names("nan", "inf", "infinity", "n/a", "na", "null", "none", "one", "two", "three", "four", "five", "six");
  if (is_ascii_digit(words.front()) || words.front() == '-' || is_spreadsheet_error(line) ||
      place_of_word(words, no_faces))
    return false;
  const auto is_in_line = [&](std::string_view word) { return words.find(word) != std::string::npos; };
  return !follows_another || filled_cells(line) > 1 || split_words(line).size() > 1 || mentions_dice(line) ||
         std::ranges::any_of(names("roll", "die", "dice", "face", "throw", "result", "value"), is_in_line);
}

/// The first row holds the headings.
std::set<std::size_t> columns_of_numbers(std::span<const SheetRow> rows) {
  std::set<std::size_t> columns;
  const std::vector<std::string>& headings = rows.front().cells;
  for (const SheetRow& row : rows.subspan(1)) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const WordCount count = count_face_words(row.cells[column]);
      const bool is_turn = column < headings.size() && same_word(headings[column], "turn");
      if (count.faces > 0 && count.others == 0 && !is_turn) columns.insert(column);
    }
  }
  return columns;
}

class FaceReader {
 public:
  FaceReader(const Source& source, Problems& problems, Remarks& remarks)
      : source_(&source), text_(plain_punctuation(source.text)), problems_(&problems), remarks_(&remarks) {}

  ThrownFaces read() && {
    const std::size_t earlier_remarks = remarks_->size();
    for_each_line(
        [&](std::string_view line) { is_chat_ = is_chat_ || read_chat_line(line).kind != ChatLine::Kind::other; });
    for_each_line([&](std::string_view line) { is_chat_ ? chat_line(line) : typed_line(line); });
    if (faces_.empty() && skipped_ && !failed_) {
      if (!is_chat_) remarks_->resize(earlier_remarks);  // a heading of nothing is none
      problems_->add(skipped_->origin,
                     fmt::format("{} holds no dice; write their faces, such as 6 2", skipped_->message));
    }
    return std::move(faces_);
  }

 private:
  template <class Visit>
  void for_each_line(Visit visit) {
    for (const auto& [number, line] : FilledLines(text_)) {
      here_ = source_->line(number);
      visit(line);
    }
  }

  void complain(std::string message) {
    failed_ = true;
    problems_->add(here_, std::move(message));
  }

  void remark(const Origin& origin, std::string message) {
    if (remarks_->size() < limits::problems_reported) remarks_->push_back({origin, std::move(message)});
  }

  void skip(std::string_view line) {
    if (!skipped_) skipped_ = {here_, in_quotes(line)};
  }

  void take_faces(std::string_view text) {
    for_each_face_word(text, [&](std::string_view word) {
      if (faces_.size() == limits::values_in_a_file)
        throw InputError(here_,
                         fmt::format("the file is over the limit of {} dice", with_commas(limits::values_in_a_file)));
      const auto number = face_number(word);
      if (number || word == "?") return faces_.push_back({number, here_});
      complain(fmt::format("{} is not the face of a die; write a number, or ? for one forgotten", in_quotes(word)));
    });
  }

  void typed_line(std::string_view line) {
    if (read_as_sheet_) return;
    if (!is_spreadsheet_error(line)) line = trim(line.substr(0, line.find('#')));
    const bool may_be_heading = faces_.empty() && !failed_;
    if (line == R"("")" || (heading_cells_ <= 1 && has_gap(line)))
      remark(here_, "an empty cell is left out; write ? for a forgotten face");
    if (may_be_heading) {
      const WordCount count = count_face_words(line);
      if (count.faces + count.others == 0 || line.starts_with("sep=")) return;
      if (count.faces == 0 && is_heading(line, skipped_.has_value())) return heading(line);
      if (heading_cells_ > 1 && filled_cells(line) > 1) return sheet();
    }
    take_faces(line);
  }

  void heading(std::string_view line) {
    heading_cells_ = filled_cells(line);
    heading_line_ = here_.line;
    skip(line);
    remark(here_, in_quotes(line) + " is taken for a heading");
  }

  /// Of several columns under headings, the dice are the one with numbers that are not the turn's.
  void sheet() {
    read_as_sheet_ = true;
    const std::vector<SheetRow> all = parse_csv({text_, source_->origin});
    const auto headings = std::ranges::find(all, heading_line_, [](const SheetRow& row) { return row.origin.line; });
    const std::span<const SheetRow> rows(headings, all.end());
    const std::set<std::size_t> columns = rows.empty() ? std::set<std::size_t>() : columns_of_numbers(rows);
    if (columns.size() != 1)
      return complain("several columns of this table may be dice; keep only the faces, with no headings");
    const std::size_t column = *columns.begin();
    for (const SheetRow& row : rows.subspan(1)) {
      here_ = row.origin;
      const std::string_view cell = column < row.cells.size() ? std::string_view(row.cells[column]) : "";
      if (cell.empty()) complain("this row has no face; write ? for one forgotten");
      take_faces(cell);
    }
  }

  void chat_line(std::string_view line) {
    const ChatLine said = read_chat_line(line);
    switch (said.kind) {
      case ChatLine::Kind::rolls:
        for (const ChatRoll& roll : said.rolls) take_roll(roll);
        return;
      case ChatLine::Kind::undone:
        remark(here_, "a roll was undone here; this is no new roll, and the roll that it undid still counts");
        return skip(line);
      case ChatLine::Kind::imitation:
        remark(here_, "a player typed this in the chat; it looks like a roll but is none, and is left out");
        return skip(line);
      case ChatLine::Kind::talk: return skip(line);
      case ChatLine::Kind::other: return line_among_chat(line);
    }
  }

  void line_among_chat(std::string_view line) {
    const std::string_view typed = line.substr(0, line.find('#'));
    const WordCount count = count_face_words(typed);
    if (count.faces > count.others && (count.others == 0 || is_ascii_digit(line.front()))) {
      remark(here_, fmt::format("{} stands among pasted rolls and is taken for dice too", in_quotes(line)));
      return take_faces(typed);
    }
    if (count.faces > 0 && mentions_dice(line)) {
      remark(here_, fmt::format("{} may be a roll, but not in a known form; it is left out", in_quotes(line)));
    }
    skip(line);
  }

  void take_roll(const ChatRoll& roll) {
    if (roll.modified) {
      return complain("this roll adds to its dice or drops some, so its numbers may not be the faces; write those out");
    }
    const std::size_t before = faces_.size();
    take_faces(roll.faces);
    const std::size_t shown = faces_.size() - before;
    if (shown == 0) return complain("this roll shows no faces");
    if (shown == 1 && roll.count > 1) {
      return complain(fmt::format("{}d{} = {} is a total, not {} faces; the rules need each face", roll.count,
                                  roll.sides, printable(trim(roll.faces)), roll.count));
    }
    if (roll.count > 0 && std::cmp_not_equal(shown, roll.count)) {
      remark(here_, fmt::format("a roll called {}d{} shows {}", roll.count, roll.sides, counted(shown, "face")));
    }
    for (const ThrownFace& face : std::span(faces_).subspan(before)) {
      if (roll.sides > 0 && face.value > roll.sides)
        complain(fmt::format("a d{} cannot show {}", roll.sides, *face.value));
    }
  }

  const Source* source_;
  std::string text_;
  Problems* problems_;
  Remarks* remarks_;
  ThrownFaces faces_;
  Origin here_;
  bool is_chat_ = false;
  bool failed_ = false;
  std::optional<Problem> skipped_;  ///< The first line that gave no faces, with its text.
  std::size_t heading_cells_ = 0;
  int heading_line_ = 0;
  bool read_as_sheet_ = false;
};

}  // namespace

ThrownFaces parse_faces(const Source& source, Problems& problems, Remarks& remarks) {
  return FaceReader(source, problems, remarks).read();
}

}  // namespace rollcall
