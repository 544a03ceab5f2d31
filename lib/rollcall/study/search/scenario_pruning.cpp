#include "rollcall/study/search/scenario_pruning.h"

#include <algorithm>
#include <cstdint>
#include <map>

#include "rollcall/core/terms.h"

namespace rollcall {
namespace {

/// The places of the pieces that are going, by id; null for one that has none.
using Going = std::map<std::string, Node, std::less<>>;

const Node* place_of_going(const Going& going, const Node* name) {
  const auto* text = name != nullptr ? name->get<std::string>() : nullptr;
  const auto found = text != nullptr ? going.find(*text) : going.end();
  return found != going.end() ? &found->second : nullptr;
}

template <class Tree, class Visit>
void for_each_list(Tree& scenario, Visit visit) {
  for (auto& member : *scenario.template get<Node::Table>()) {
    if (auto* items = member.value.template get<Node::List>()) visit(member.key, *items);
  }
}

bool goes_too(const Node& item, const Going& going) {
  if (const Node* id = item.find("id")) return place_of_going(going, id) != nullptr;
  const auto* members = item.get<Node::Table>();
  return members != nullptr && std::ranges::any_of(*members, [&](const Node::Member& member) {
           return member.key != "side" && place_of_going(going, &member.value) != nullptr;
         });
}

class Pruner {
 public:
  explicit Pruner(const Node& scenario) : scenario_(scenario) {}

  std::vector<Node> all() && {
    constexpr auto kept = names("game", "rules", "set", "sides", "turns");
    for (const auto& [key, value] : *scenario_.get<Node::Table>()) {
      if (std::ranges::count(kept, key) > 0) continue;
      if (const auto* items = value.get<Node::List>()) {
        prune_list(key, *items);
      } else if (const auto* members = value.get<Node::Table>()) {
        prune_table(key, *members);
      } else {
        copy().erase(key);
      }
    }
    return std::move(pruned_);
  }

 private:
  Node& copy() { return pruned_.emplace_back(scenario_); }
  Node::List& copy_of_list(const std::string& key) { return *copy()[key].get<Node::List>(); }

  void prune_list(const std::string& key, const Node::List& items) {
    for (std::size_t row = 0; row < items.size(); ++row) {
      const auto* members = items[row].get<Node::Table>();
      if (members == nullptr) continue;
      for (const Node::Member& member : *members) {
        if (member.key != "id" && member.key != "side") copy_of_list(key)[row].erase(member.key);
      }
    }
  }

  void prune_table(const std::string& key, const Node::Table& members) {
    for (const auto& [name, value] : members) {
      const auto* figure = value.get<std::int64_t>();
      if (figure == nullptr) {
        copy()[key].erase(name);
      } else if (*figure > 1) {
        copy()[key][name] = *figure / 2;
        copy()[key][name] = *figure - 1;
      }
    }
  }

  const Node& scenario_;
  std::vector<Node> pruned_;
};

}  // namespace

Node* table_of_piece(Node& scenario, std::string_view id) {
  Node* found = nullptr;
  for_each_list(scenario, [&](const std::string& /*key*/, Node::List& items) {
    for (Node& item : items) {
      if (const Node* name = item.find("id"); name != nullptr && *name == Node(id)) found = &item;
    }
  });
  return found;
}

Node without_pieces(const Node& scenario, std::span<const std::string> ids) {
  Going going;
  for (const std::string& id : ids) going[id];
  for_each_list(scenario, [&](const std::string& /*key*/, const Node::List& items) {
    for (const Node& item : items) {
      const Node* id = item.find("id");
      const Node* place = item.find("at");
      if (place != nullptr && place_of_going(going, id) != nullptr) going[*id->get<std::string>()] = *place;
    }
  });

  Node rest = scenario;
  for_each_list(rest, [&](const std::string& /*key*/, Node::List& items) {
    std::erase_if(items, [&](const Node& item) { return goes_too(item, going); });
    for (Node& item : items) {
      if (const Node* place = place_of_going(going, item.find("in"))) {
        item.erase("in");
        if (*place != Node()) item["at"] = *place;
      }
    }
  });
  return rest;
}

std::vector<std::string> lists_of_markers(const Node& scenario) {
  std::vector<std::string> keys;
  for_each_list(scenario, [&](const std::string& key, const Node::List& items) {
    if (key != "sides" && !items.empty() && items.front().find("id") == nullptr) keys.push_back(key);
  });
  return keys;
}

std::size_t length_of_list(const Node& scenario, std::string_view key) {
  const Node* list = scenario.find(key);
  return list != nullptr ? list->get<Node::List>()->size() : 0;
}

Node without_items(Node scenario, std::string_view key, std::size_t first, std::size_t count) {
  Node::List& items = *scenario[key].get<Node::List>();
  const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
  items.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
  if (items.empty()) scenario.erase(key);
  return scenario;
}

std::vector<Node> prunings(const Node& scenario) { return Pruner(scenario).all(); }

}  // namespace rollcall
