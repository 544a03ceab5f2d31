#include "rollcall/input/toml_comments.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

/// A line of a file. One that begins inside a text of several lines is part of the line that opened that text.
struct CommentedLine {
  int number = 0;
  std::string_view code;
  std::string_view comment;
};

/// Where the text that opens at `start` has ended.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string mark(text.substr(start).starts_with(std::string(3, quote)) ? 3 : 1, quote);
  for (std::size_t at = start + mark.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(mark)) return at + mark.size();
    if (text[at] == '\n' && mark.size() == 1) return at;
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return text.size();
}

std::vector<CommentedLine> commented_lines(std::string_view text) {
  std::vector<CommentedLine> lines;
  for (int number = 1; !text.empty();) {
    std::size_t code = 0;
    while (code < text.size() && text[code] != '\n' && text[code] != '#')
      code = text[code] == '"' || text[code] == '\'' ? end_of_string(text, code) : code + 1;
    const std::size_t end = std::min(text.find('\n', code), text.size());
    lines.push_back({number, text.substr(0, code), text.substr(code, end - code)});
    number += 1 + static_cast<int>(std::ranges::count(lines.back().code, '\n'));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

/// For each value, by a path that stays the same when others come and go: the line on which it begins.
/// A list's item is known by its `id`, or else by its place.
using ValueLines = std::vector<std::pair<std::string, int>>;

// NOLINTNEXTLINE(misc-no-recursion): trees are of bounded depth
void note_value_lines(const Node& node, const std::string& path, ValueLines& lines) {
  if (const auto* items = node.get<Node::List>()) {
    for (std::size_t place = 0; const Node& item : *items) {
      const Node* id = item.find("id");
      note_value_lines(item, path + '\n' + (id != nullptr ? describe(*id) : std::to_string(place++)), lines);
    }
  } else if (const auto* members = node.get<Node::Table>()) {
    for (const auto& [key, value] : *members) note_value_lines(value, path + '\n' + key, lines);
  }
  if (!path.empty()) lines.emplace_back(path, node.origin().line);
}

/// The same, by the number of the `CommentedLine`. Each value comes after those that it holds.
ValueLines value_lines(const std::string& text, std::span<const CommentedLine> lines) {
  ValueLines values;
  note_value_lines(parse_toml({text, Origin::in("", 1)}), "", values);
  for (auto& [path, line] : values) {
    const auto after = std::ranges::upper_bound(lines, line, {}, &CommentedLine::number);
    if (after != lines.begin()) line = std::prev(after)->number;
  }
  return values;
}

struct Comments {
  std::string above;
  std::string beside;
};

}  // namespace

std::string to_toml_with_comments(const Node& table, const Source& original) {
  std::string text = to_toml(table);
  const std::vector<CommentedLine> old_lines = commented_lines(original.text);
  if (std::ranges::all_of(old_lines, &std::string_view::empty, &CommentedLine::comment)) return text;

  const std::vector<CommentedLine> new_lines = commented_lines(text);
  const ValueLines new_values = value_lines(text, new_lines);
  const std::map<std::string, int> line_of(new_values.begin(), new_values.end());
  std::map<int, int> moved_to;
  for (const auto& [path, line] : value_lines(original.text, old_lines)) {
    if (const auto now = line_of.find(path); now != line_of.end()) moved_to[line] = now->second;
  }

  std::map<int, Comments> comments;
  std::string waiting;
  for (const auto& [number, code, comment] : old_lines) {
    const auto moved = trim(code).empty() ? moved_to.end() : moved_to.find(number);
    if (moved != moved_to.end()) {
      comments[moved->second].above += std::exchange(waiting, {});
      if (!comment.empty()) comments[moved->second].beside.append("  ").append(comment);
    } else if (!comment.empty()) {
      waiting.append(comment).push_back('\n');
    }
  }

  std::string commented;
  for (const CommentedLine& line : new_lines)
    commented.append(comments[line.number].above).append(line.code).append(comments[line.number].beside) += '\n';
  return waiting.empty() ? commented : commented + '\n' + waiting;
}

}  // namespace rollcall
