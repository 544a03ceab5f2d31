#include "rollcall/view/json/game_diff.h"

#include <algorithm>

namespace rollcall {
namespace {

Node text_or_null(const std::optional<std::string>& text) { return text ? Node(*text) : Node(); }

Node comparable_events_data(const Divergence& divergence, std::size_t game) {
  Node events_compared = Node::list();
  for (const Divergence::Row& row : divergence.rows) {
    const std::optional<ComparableEvent>& compared = row.events_compared[game];
    if (!compared || compared->words.empty()) continue;
    Node& data = events_compared.push(
        Node::Table{{"seq", index(compared->seq)}, {"text", compared->words}, {"differs", row.differs}});
    if (!compared->rule.empty()) data["rule"] = compared->rule;
    if (!compared->rule.empty()) data["standing"] = name_of(compared->standing);
    if (compared->roll != Seq{}) data["dice"] = name_of(compared->source);
  }
  return events_compared;
}

Node divergence_data(const Divergence& divergence) {
  Node data = Node::Table{
      {"seq", index(divergence.seq)},
      {"rule", divergence.rule},
      {"when", divergence.when},
      {"orders", Node::List{divergence.orders[0], divergence.orders[1]}},
      {"rulings", Node::List{comparable_events_data(divergence, 0), comparable_events_data(divergence, 1)}}};
  if (divergence.refusal) data["refused"] = divergence.refusal->reason;
  return data;
}

Node game_end_data(const Frame& frame, const Position& ending) {
  const auto winner = ending.get(ending::winner);
  Node data = Node::Table{
      {"over", is_over(ending)}, {"turn", ending.clock.turn}, {"winner", winner ? Node(frame.sides[*winner]) : Node()}};
  for (const Side side : both_sides) {
    if (is_over(ending)) data["points"][frame.sides[side]] = ending.get(ending::points(side));
  }
  return data;
}

Node shares_data(const Frame& frame, const Shares& shares) {
  const auto share = [&](std::size_t seeds) {
    return Node::real(static_cast<double>(seeds) / static_cast<double>(shares.seeds));
  };
  Node data = Node::Table{{"seeds", shares.seeds},
                          {"unchanged", share(shares.unchanged)},
                          {"draws", share(shares.draws)},
                          {"units", Node::table()}};
  for (const Side side : both_sides) data["wins"][frame.sides[side]] = share(shares.wins[side]);
  for (const auto& [name, seeds] : shares.pieces) {
    for (std::size_t status = 0; status < seeds.size(); ++status) {
      if (seeds[status] > 0) data["units"][name][shares.statuses[static_cast<Status>(status)]] = share(seeds[status]);
    }
  }
  return data;
}

void add_paths(std::span<const RuleChange> changes, Node& paths) {
  for (const RuleChange& change : changes) {
    if (std::ranges::count(*paths.get<Node::List>(), Node(change.path)) == 0) paths.push(change.path);
  }
}

}  // namespace

Node log_diff_data(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes) {
  Node data = Node::Table{{"same", diff.same()},
                          {"first", diff.same() ? Node() : divergence_data(diff.divergences.front())},
                          {"switches", Node::list()},
                          {"units", Node::table()},
                          {"names", Node::List{games.names[0], games.names[1]}},
                          {"rules", differences_data(diff.rules)},
                          {"setup", differences_data(diff.setup)},
                          {"differences", Node::list()}};
  for (const Fate& fate : diff.fates) {
    if (!fate.status_differs()) continue;
    for (const std::optional<std::string>& status : fate.status)
      data["units"][fate.name].push(status ? Node(*status) : Node());
  }
  for (const Divergence& divergence : diff.divergences) data["differences"].push(divergence_data(divergence));
  for (const std::size_t game : {0U, 1U}) {
    if (diff.endings[game].kinds() > 0)
      data["endings"].push(game_end_data(games.logs[game]->header.frame, diff.endings[game]));
  }
  for (std::size_t number = 0; number < causes.size(); ++number) {
    add_paths(causes[number].changes, data["switches"]);
    add_paths(causes[number].changes, data["differences"].get<Node::List>()->at(number)["switches"] = Node::list());
  }
  if (diff.beginning) data["beginning"] = games.names[*diff.beginning];
  return data;
}

Node what_if_data(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options) {
  Node data = log_diff_data(games, what_if.diff, what_if.causes);
  data["each"] = options.each;
  data["seed"] = index(options.spare);
  if (!options.each && !what_if.causes.empty()) {
    data["together"] = what_if.causes.front().together;
    add_paths(what_if.causes.front().others, data["other_switches"] = Node::list());
  }
  if (what_if.shares.seeds > 0) data["shares"] = shares_data(what_if.log.header.frame, what_if.shares);
  return data;
}

Node differences_data(std::span<const RuleDifference> differences) {
  Node data = Node::list();
  for (const auto& [path, first, second] : differences)
    data.push(Node::Table{{"path", path}, {"first", text_or_null(first)}, {"second", text_or_null(second)}});
  return data;
}

}  // namespace rollcall
