#include "rollcall/audit/setup_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "rollcall/core/overloaded.h"
#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

void flatten_setup(const Node& node, const std::string& path, std::vector<RuleValue>& values) {
  const auto* items = node.get<Node::List>();
  if (const auto* members = node.get<Node::Table>()) {
    for (const auto& [key, value] : *members) {
      if (key != "id") flatten_setup(value, path.empty() ? key : fmt::format("{}.{}", path, key), values);
    }
  } else if (items != nullptr &&
             std::ranges::all_of(*items, [](const Node& item) { return item.find("id") != nullptr; })) {
    for (const Node& piece : *items) flatten_setup(piece, flat_text(*piece.find("id")), values);
  } else {
    values.push_back({path, flat_text(node)});
  }
}

}  // namespace

std::string flat_text(const Node& node) {
  std::vector<std::string> parts;
  std::visit(
      Overloaded{[](std::monostate) {}, [&](bool flag) { parts.emplace_back(flag ? "true" : "false"); },
                 [&](std::int64_t number) { parts.push_back(std::to_string(number)); },
                 [&](const Decimal& number) { parts.push_back(number.digits); },
                 [&](const std::string& text) { parts.push_back(text); },
                 [&](const Node::List& items) { std::ranges::transform(items, std::back_inserter(parts), flat_text); },
                 [&](const Node::Table& members) {
                   for (const auto& [key, value] : members) parts.push_back(key + ' ' + flat_text(value));
                 }},
      node.data());
  return joined(parts, " ");
}

std::vector<RuleValue> setup_values(const Header& header) {
  std::vector<RuleValue> values{{"game", header.game}};
  if (!header.frame.title.empty()) values.push_back({"title", header.frame.title});
  values.push_back({"sides", joined(header.frame.sides.items, " ")});
  values.push_back({"turns", std::to_string(header.frame.calendar.turns)});
  values.push_back({"start", Wording(header).of(header.opening.clock)});
  flatten_setup(header.setup, "", values);
  return values;
}

}  // namespace rollcall
