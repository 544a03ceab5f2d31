#include "rollcall/input/tree_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

bool holds_nothing(const Node& node) { return node.is_null() || node == Node::list() || node == Node::table(); }

Node& item_for_step(Node& list, const std::string& step) {
  if (step == "+") return list.push({});
  Node::List& items = *list.get<Node::List>();
  const std::optional<std::int64_t> place = parse_integer(step);
  if (!place || *place < 0 || *place >= std::ssize(items))
    throw InputError(list.origin(), fmt::format("this list has no item {}", in_quotes(step)));
  return items[static_cast<std::size_t>(*place)];
}

}  // namespace

const Node* member_of(const Node& table, std::string_view key) {
  if (const Node* exact = table.find(key)) return exact;
  const auto* members = table.get<Node::Table>();
  for (const Node::Member& member : members != nullptr ? std::span(*members) : std::span<const Node::Member>()) {
    if (place_of_meaning(member.key, {&key, 1}, Sense::key)) return &member.value;
  }
  return nullptr;
}

Node* member_of(Node& table, std::string_view key) { return const_cast<Node*>(member_of(std::as_const(table), key)); }

const Node* value_at(const Node& table, std::string_view dotted) {
  const Node* node = &table;
  for (const std::string_view step : split(dotted, '.')) node = node != nullptr ? member_of(*node, step) : nullptr;
  return node;
}

std::vector<std::string> steps_of(std::string_view dotted) {
  const std::vector<std::string_view> steps = split(dotted, '.');
  return {steps.begin(), steps.end()};
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each step
void set_value(Node& tree, std::span<const std::string> path, Node value) {
  if (path.empty()) return void(tree = std::move(value));
  const std::string& step = path.front();
  const bool is_list = tree.get<Node::List>() != nullptr || (tree.is_null() && step == "+");
  if (!is_list && !tree.is_null() && tree.get<Node::Table>() == nullptr) {
    throw InputError(tree.origin(), fmt::format("{} cannot be changed by itself, since the file gives it within {}",
                                                in_quotes(step), describe(tree)));
  }
  Node* inner = is_list ? &item_for_step(tree, step) : member_of(tree, step);
  if (inner == nullptr) inner = &tree[step];
  const bool removes = value.is_null();
  set_value(*inner, path.subspan(1), std::move(value));
  if (!removes || !holds_nothing(*inner)) return;
  *inner = {};
  if (is_list) {
    std::erase(*tree.get<Node::List>(), Node());
  } else {
    std::erase_if(*tree.get<Node::Table>(), [](const Node::Member& member) { return member.value.is_null(); });
  }
}

}  // namespace rollcall
