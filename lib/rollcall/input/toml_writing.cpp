#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/core/unicode.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

constexpr std::size_t widest_line = 110;

/// Escapes what TOML forbids, what could steer a terminal, and what reading would tidy away.
std::string escaped(std::string_view whole, bool block, bool only_ascii = false) {
  std::string written;
  for (std::string_view text = whole; !text.empty();) {
    const auto [code, size] = first_code_point(text);
    const std::string_view character = text.substr(0, size);
    const bool lone_quote = block && text.size() > 1 && text[1] != '"';
    const bool parts_cells = block && character == "\t";
    if (character == "\\" || (character == "\"" && !lone_quote)) {
      written.append("\\").append(character);
    } else if (character == "\n") {
      written += block ? "\n" : "\\n";
    } else if ((!is_plain_text(character) && !parts_cells) || (only_ascii && size > 1)) {
      written += fmt::format(fmt::runtime(code > 0xffff ? "\\U{:08X}" : "\\u{:04X}"), std::uint32_t{code});
    } else {
      written += character;
    }
    text.remove_prefix(size);
  }
  return composed(plain_characters(written)) == written ? written : escaped(whole, block, true);
}

std::string inline_value(const Node& node);

std::vector<std::string> inline_items(const Node::List& list) {
  std::vector<std::string> items(list.size());
  std::ranges::transform(list, items.begin(), inline_value);
  return items;
}

std::string inline_value(const Node& node) {
  if (const auto* text = node.get<std::string>()) return toml_string(*text);
  if (const auto* list = node.get<Node::List>()) return fmt::format("[{}]", fmt::join(inline_items(*list), ", "));
  const auto* table = node.get<Node::Table>();
  if (table == nullptr) return as_text(node).value_or("\"\"");
  std::vector<std::string> members;
  for (const auto& [key, value] : *table) {
    if (!value.is_null()) members.push_back(toml_key(key) + " = " + inline_value(value));
  }
  return members.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(members, ", "));
}

bool is_table_node(const Node& node) { return node.get<Node::Table>() != nullptr; }

/// One table or list to a line, or as many plain values as fit.
std::string spread_list(const Node::List& list) {
  const bool one_each = is_table_node(list.front()) || list.front().get<Node::List>() != nullptr;
  std::string text = "[";
  std::size_t width = widest_line;
  for (const std::string& item : inline_items(list)) {
    if (one_each || width + item.size() + 2 > widest_line) {
      text += "\n ";
      width = 1;
    }
    text.append(" ").append(item).append(",");
    width += item.size() + 2;
  }
  return text + "\n]";
}

std::string value_on_its_line(const Node& node) {
  const auto* text = node.get<std::string>();
  if (text != nullptr && text->find('\n') != std::string::npos) return "\"\"\"\n" + escaped(*text, true) + "\"\"\"";
  std::string value = inline_value(node);
  const auto* list = node.get<Node::List>();
  if (list == nullptr || list->empty()) return value;
  return value.size() > widest_line || is_table_node(list->front()) ? spread_list(*list) : value;
}

/// Plain keys, then lists of tables, then texts of several lines, then tables.
enum class Layout { plain, table_list, block, table, left_out };

Layout layout_of(const Node& node) {
  if (node.is_null()) return Layout::left_out;
  if (is_table_node(node)) return Layout::table;
  const auto* list = node.get<Node::List>();
  if (list != nullptr && !list->empty() && is_table_node(list->front())) return Layout::table_list;
  const auto* text = node.get<std::string>();
  return text != nullptr && text->find('\n') != std::string::npos ? Layout::block : Layout::plain;
}

void write_table(std::string& text, const std::string& path, const Node::Table& members) {
  const auto is_table = [](const Node::Member& member) { return is_table_node(member.value); };
  if (!path.empty() && (members.empty() || !std::ranges::all_of(members, is_table))) {
    text += fmt::format("{}[{}]\n", text.empty() ? "" : "\n", path);
  }
  for (const Layout layout : {Layout::plain, Layout::table_list, Layout::block}) {
    for (const auto& [key, value] : members) {
      if (layout_of(value) == layout) text += fmt::format("{} = {}\n", toml_key(key), value_on_its_line(value));
    }
  }
  for (const auto& [key, value] : members) {
    const auto* table = value.get<Node::Table>();
    if (table != nullptr) write_table(text, path + (path.empty() ? "" : ".") + toml_key(key), *table);
  }
}

}  // namespace

std::string toml_string(std::string_view text) { return '"' + escaped(text, false) + '"'; }

std::string toml_key(std::string_view key) {
  const auto is_bare = [](char c) { return is_ascii_letter(c) || is_ascii_digit(c) || c == '-' || c == '_'; };
  return !key.empty() && std::ranges::all_of(key, is_bare) ? std::string(key) : toml_string(key);
}

std::string to_toml(const Node& table) {
  std::string text;
  if (const auto* members = table.get<Node::Table>()) write_table(text, "", *members);
  return text;
}

}  // namespace rollcall
