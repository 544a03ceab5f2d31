#include "rollcall/study/compare/force.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <map>
#include <set>
#include <span>
#include <sstream>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

constexpr std::string_view force_prefix = "force.";
constexpr int most_times_a_force = 100;

Origin vary_origin() { return Origin::in("--vary"); }

std::string text_at(const Node& piece, std::string_view key) {
  const Node* value = piece.find(key);
  const auto* text = value != nullptr ? value->get<std::string>() : nullptr;
  return text != nullptr ? *text : std::string();
}

/// Pieces that are alike have the same: their sort and type, and those of their passengers.
std::string likeness_of(const Node& piece, const Node::List& all, const Roster& roster) {
  const auto own = [&](const Node& one) { return roster.find(text_at(one, "id"))->sort + ' ' + text_at(one, "type"); };
  std::vector<std::string> riders;
  for (const Node& rider : all) {
    if (text_at(rider, "in") == text_at(piece, "id")) riders.push_back(own(rider));
  }
  std::ranges::sort(riders);
  return own(piece) + ':' + joined(riders, ",");
}

/// So many pieces, in the proportions of the groups, by Webster's method: each next one comes from the group that is
/// furthest short of its share. Within a group they are taken by id, round and round.
std::vector<const Node*> apportion(const std::map<std::string, std::vector<const Node*>>& groups, std::size_t wanted) {
  std::vector<std::pair<std::span<const Node* const>, std::size_t>> drawn;
  drawn.reserve(groups.size());
  for (const auto& [likeness, members] : groups) drawn.emplace_back(members, 0);
  const auto is_shorter = [](const auto& a, const auto& b) {
    return ((2 * a.second) + 1) * b.first.size() < ((2 * b.second) + 1) * a.first.size();
  };
  std::vector<const Node*> chosen;
  while (chosen.size() < wanted) {
    auto& [members, count] = *std::ranges::min_element(drawn, is_shorter);
    chosen.push_back(members[count++ % members.size()]);
  }
  return chosen;
}

/// Multiplies one side's part of a list of pieces. `taken` holds every id in use.
void multiply_list(Node::List& pieces, const Frame& frame, Side side, double times, std::set<std::string>& taken) {
  const Node::List before = pieces;
  std::vector<const Node*> leaders;
  for (const Node& piece : before) {
    if (piece.find("id") != nullptr && text_at(piece, "side") == frame.sides[side] && piece.find("in") == nullptr)
      leaders.push_back(&piece);
  }
  const auto wanted = static_cast<std::size_t>(std::llround(static_cast<double>(leaders.size()) * times));
  if (wanted > limits::pieces)
    throw InputError(vary_origin(), fmt::format("a scenario may have at most {} units", limits::pieces));
  std::ranges::sort(leaders, naturally_before, [](const Node* piece) { return text_at(*piece, "id"); });
  std::map<std::string, std::vector<const Node*>> groups;
  for (const Node* leader : leaders) groups[likeness_of(*leader, before, frame.pieces)].push_back(leader);
  // Up to the number that there are, these are each piece once; the rest are copies.
  const std::vector<const Node*> chosen = apportion(groups, std::max(wanted, leaders.size()));

  for (std::size_t number = wanted; number < leaders.size(); ++number) {
    const std::string id = text_at(*chosen[number], "id");
    std::erase_if(pieces, [&](const Node& piece) { return text_at(piece, "id") == id || text_at(piece, "in") == id; });
  }
  const auto add_copy = [&](const Node& piece) -> Node& {
    std::string id;
    for (int copy = 2; id.empty() || !taken.insert(id).second; ++copy)
      id = fmt::format("{}-{}", text_at(piece, "id"), copy);
    pieces.push_back(piece);
    pieces.back()["id"] = id;
    return pieces.back();
  };
  for (std::size_t number = leaders.size(); number < wanted; ++number) {
    const Node& leader = *chosen[number];
    const std::string carrier = text_at(add_copy(leader), "id");
    for (const Node& piece : before) {
      if (text_at(piece, "in") == text_at(leader, "id")) add_copy(piece)["in"] = carrier;
    }
  }
}

/// The scenario's orders as another set-up reads them, less those that name a piece which it lacks.
Script script_for(const Setup& setup, const Scenario& scenario) {
  Script script;
  Problems missing_pieces = Problems::ignored();
  Remarks remarks;
  for (const Line& line : scenario.script.lines) {
    if (std::holds_alternative<Line::Heading>(line.says)) {
      script.lines.push_back(line);
      continue;
    }
    std::ranges::move(parse_orders({to_string(line, *scenario.setup), line.origin}, setup, missing_pieces, remarks),
                      std::back_inserter(script.lines));
  }
  return script;
}

}  // namespace

Scenario with_force(const Scenario& scenario, Side side, double times) {
  const Setup& setup = *scenario.setup;
  std::set<std::string> taken;
  for (const Piece& piece : setup.frame().pieces) taken.insert(piece.name);
  Node tree = write_scenario(setup, scenario.opening);
  for (Node::Member& member : *tree.get<Node::Table>()) {
    if (auto* pieces = member.value.get<Node::List>()) multiply_list(*pieces, setup.frame(), side, times, taken);
  }
  Scenario multiplied = read_scenario(std::move(tree), setup.shared_rules());
  multiplied.refusal = scenario.refusal;
  multiplied.script = script_for(*multiplied.setup, scenario);
  return multiplied;
}

std::optional<double> plain_number(std::string_view text) {
  // Not every libc++ has `from_chars` for floating point.
  if (text.find_first_not_of("-.0123456789") != std::string_view::npos) return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::optional<Side> side_multiplied(std::string_view key, const Frame& frame) {
  if (!lower_case(key).starts_with(force_prefix)) return std::nullopt;
  const std::string_view name = key.substr(force_prefix.size());
  for (const Side side : both_sides) {
    if (same_keyword(frame.sides[side], name)) return side;
  }
  const auto sides = names(frame.sides[Side::first].c_str(), frame.sides[Side::second].c_str());
  throw InputError(vary_origin(), fmt::format("there is no side \"{}\"{}", name, suggestion(name, sides)));
}

double times_a_force(std::string_view value) {
  if (const auto times = plain_number(value); times && *times > 0 && *times <= most_times_a_force) return *times;
  throw InputError(vary_origin(),
                   fmt::format("a force is multiplied by a number above 0 and up to {}, such as 1.5, not \"{}\"",
                               most_times_a_force, value));
}

}  // namespace rollcall
