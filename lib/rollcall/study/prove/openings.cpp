#include "rollcall/study/prove/openings.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/scenario_form.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/tree_edits.h"

namespace rollcall {
namespace {

using Counter = ScenarioForm::Counter;
using PieceList = ScenarioForm::PieceList;

[[noreturn]] void refuse_bound(std::string flag, std::string message) {
  throw InputError(Origin::in(std::move(flag)), std::move(message));
}

bool is_called(const Counter& counter, std::string_view name) {
  const auto says = [&](std::string_view key) {
    const Node* value = counter.values.find(key);
    return value != nullptr && same_word(as_text(*value).value_or(""), name);
  };
  return same_word(counter.name, name) || says("kind") || says("type");
}

/// A slip must not pass, for the proof would then be of other battles than were meant.
void check_names(const BattleBounds& bounds, std::span<const PieceList> used) {
  std::vector<std::string_view> kinds;
  std::vector<std::string_view> keys;
  for (const PieceList& list : used) {
    for (const Counter& counter : list.counters) kinds.emplace_back(counter.name);
    for (const ScenarioForm::Field& field : list.fields) keys.emplace_back(field.key);
  }
  for (const std::string& kind : bounds.kinds) {
    const auto has_it = [&](const PieceList& list) {
      return std::ranges::any_of(list.counters, [&](const Counter& counter) { return is_called(counter, kind); });
    };
    if (std::ranges::none_of(used, has_it))
      refuse_bound("--kinds", fmt::format("these bounds have no kind {}{}", in_quotes(kind), suggestion(kind, kinds)));
  }
  for (const Varying& factor : bounds.factors) {
    if (!place_of_word(factor.key, keys))
      refuse_bound("--with", fmt::format("nothing within these bounds has a {}{}", in_quotes(factor.key),
                                         suggestion(factor.key, keys)));
  }
}

std::vector<PieceList> lists_used(const Rulebook& book, const ScenarioForm& form, const BattleBounds& bounds) {
  if (form.lists.empty()) throw InputError(fmt::format("{} has no counters to set up; give a scenario", book.title));
  for (const auto& [key, most] : bounds.most_pieces) {
    if (most > 0 && std::ranges::count(form.lists, key, &PieceList::key) == 0)
      throw InputError(fmt::format("{} has no {}", book.title, key));
  }
  std::vector<PieceList> used = form.lists;
  std::erase_if(used, [&](const PieceList& list) {
    return !bounds.most_pieces.contains(list.key) || bounds.most_pieces.at(list.key) == 0;
  });
  if (used.empty()) throw InputError("these bounds allow no unit at all");
  check_names(bounds, used);
  refuse_overlaps(bounds.factors);
  return used;
}

void refuse_what_bounds_set(std::span<const Varying> varied, const ScenarioForm& form, const RuleSet& rules) {
  std::vector<std::string_view> keys{"force", "map.columns", "map.rows", "table.width", "table.depth"};
  for (const PieceList& list : form.lists) keys.emplace_back(list.key);
  for (const Varying& varying : varied) {
    const auto overlaps = [&](std::string_view key) {
      return is_within_key(varying.key, key) || is_within_key(key, varying.key);
    };
    if (rules.find(varying.key) == nullptr && std::ranges::any_of(keys, overlaps))
      throw InputError(
          varying.origin,
          fmt::format("{} cannot be varied here, since the other bounds give the forces and the map", varying.key));
  }
}

[[noreturn]] void too_many_setups() {
  throw InputError(fmt::format("these bounds have more than {} choices of forces; name fewer units, kinds or values",
                               with_commas(AllBattles::most_setups)));
}

/// A list's counters within the bounds, with each side and each value of their factors.
std::vector<Counter> counters_within(const PieceList& list, const BattleBounds& bounds, const Frame& frame,
                                     AllBattles::Choice& choice) {
  std::vector<Counter> counters;
  std::ranges::copy_if(list.counters, std::back_inserter(counters), [&](const Counter& counter) {
    return std::ranges::any_of(bounds.kinds, [&](const std::string& kind) { return is_called(counter, kind); });
  });
  if (counters.empty()) counters = list.counters;
  for (const Counter& counter : counters) choice.kinds.push_back(counter.name);

  for (const Varying& factor : bounds.factors) {
    const auto field = std::ranges::find_if(
        list.fields, [&](const ScenarioForm::Field& known) { return same_word(known.key, factor.key); });
    if (field != list.fields.end())
      choice.factors.push_back(with_all_spelt_out({field->key, factor.values, factor.origin}, choices_of(*field)));
  }
  std::vector<Varying> factors = choice.factors;
  factors.push_back({"side", {frame.sides[Side::first], frame.sides[Side::second]}});
  for (const Varying& factor : factors) {
    if (counters.size() * factor.values.size() > AllBattles::most_setups) too_many_setups();
    for (const Counter& counter : std::exchange(counters, {})) {
      for (const std::string& value : factor.values)
        set_value(counters.emplace_back(counter).values, steps_of(factor.key), value_node(value, factor.origin));
    }
  }
  return counters;
}

/// Each of the scenarios with each choice of up to so many counters. The order of a choice does not matter.
std::vector<Node> with_forces(std::span<const Node> scenarios, const std::string& key,
                              std::span<const Counter> counters, int most) {
  struct Force {
    Node scenario;
    std::vector<std::size_t> chosen;
  };
  std::vector<Force> forces;
  for (const Node& scenario : scenarios) forces.push_back({scenario});
  for (std::size_t number = 0; number < forces.size() && std::ssize(forces[number].chosen) < most; ++number) {
    for (std::size_t next = forces[number].chosen.empty() ? 0 : forces[number].chosen.back(); next < counters.size();
         ++next) {
      if (forces.size() > AllBattles::most_setups) too_many_setups();
      Force force = forces[number];
      const std::string& name = counters[next].name;
      const auto namesakes =
          std::ranges::count_if(force.chosen, [&](std::size_t other) { return counters[other].name == name; });
      Node& piece = force.scenario[key].push(counters[next].values);
      piece["id"] = namesakes == 0 ? name : fmt::format("{}-{}", name, namesakes + 1);
      force.chosen.push_back(next);
      forces.push_back(std::move(force));
    }
  }
  std::vector<Node> all;
  std::ranges::transform(forces, std::back_inserter(all), [](Force& force) { return std::move(force.scenario); });
  return all;
}

/// Gives the blank scenario its map or table, and lists the places on that.
std::vector<Node> lay_out_board(AllBattles::Board board, const BattleBounds& bounds, Node& blank) {
  std::vector<Node> places;
  const auto [across, down] = bounds.map;
  if (board == AllBattles::Board::hexes) {
    blank["map"] = Node::Table{{"columns", across}, {"rows", down}};
    for (int column = 1; column <= across; ++column) {
      for (int row = 1; row <= down; ++row) places.emplace_back(Hex(column, row));
    }
  } else if (board == AllBattles::Board::table) {
    blank["table"] = Node::Table{{"width", across}, {"depth", down}};
    for (int x = 0; x <= Length::inches(across).hundredths; x += bounds.grid.hundredths) {
      for (int y = 0; y <= Length::inches(down).hundredths; y += bounds.grid.hundredths)
        places.emplace_back(Point(x, y));
    }
  }
  return places;
}

/// Puts a set-up's pieces down in every way.
class Placings {
 public:
  Placings(Scenario scenario, std::string list, std::shared_ptr<const std::vector<Node>> places, bool has_passengers)
      : scenario_(std::move(scenario)),
        list_(std::move(list)),
        places_(std::move(places)),
        has_passengers_(has_passengers) {}

  void operator()(const ProofOpenings::Sink& sink) const {
    Node tree = scenario_.tree;
    Node::List none;
    Node::List& pieces = tree.find(list_) != nullptr && !places_->empty() ? *tree[list_].get<Node::List>() : none;
    const std::size_t ways = places_->size() + (has_passengers_ ? pieces.size() : 0);
    std::vector<std::size_t> chosen(pieces.size());  // for each a place, or past those a carrier
    do {
      if (!put_down(pieces, chosen)) continue;
      if (const std::optional<Position> opening = sound_position(tree); opening && !sink(*opening)) return;
    } while (std::ranges::any_of(chosen, [&](std::size_t& way) { return (way = (way + 1) % ways) != 0; }));
  }

 private:
  /// False if a passenger would carry another, or himself.
  bool put_down(Node::List& pieces, std::span<const std::size_t> chosen) const {
    const std::size_t places = places_->size();
    for (std::size_t number = 0; number < pieces.size(); ++number) {
      const std::size_t way = chosen[number];
      if (way >= places && chosen[way - places] >= places) return false;
      pieces[number].erase(way < places ? "in" : "at");
      pieces[number][way < places ? "at" : "in"] =
          Node(way < places ? (*places_)[way] : *pieces[way - places].find("id"));
    }
    return true;
  }

  std::optional<Position> sound_position(const Node& tree) const {
    const Setup& setup = *scenario_.setup;
    Problems problems;
    const Entry root(tree, problems);
    Position position(setup.game().vocabulary().kinds);
    position.clock = scenario_.opening.clock;
    setup.read_position(root, position);
    if (!problems.empty() || setup.judge_scenario(root) || !setup.flaws_in(position).empty()) return std::nullopt;
    return position;
  }

  Scenario scenario_;
  std::string list_;
  std::shared_ptr<const std::vector<Node>> places_;
  bool has_passengers_;
};

}  // namespace

ProofOpenings opening_of(const Scenario& scenario) {
  return {scenario.setup, scenario.opening,
          [opening = scenario.opening](const ProofOpenings::Sink& sink) { sink(opening); }};
}

AllBattles all_battles(const SharedRules& rules, const BattleBounds& bounds, int turns, std::span<const Varying> varied,
                       const Files& files) {
  ScenarioForm form;
  rules->book().game->offer(*rules, form);
  const std::vector<PieceList> used = lists_used(rules->book(), form, bounds);
  refuse_what_bounds_set(varied, form, *rules);
  using Board = AllBattles::Board;
  AllBattles all{.board = form.blank.find("map") != nullptr     ? Board::hexes
                          : form.blank.find("table") != nullptr ? Board::table
                                                                : Board::none};
  Node blank = form.blank;
  blank["turns"] = turns;
  const auto places = std::make_shared<const std::vector<Node>>(lay_out_board(all.board, bounds, blank));
  const Frame frame = read_scenario(blank, rules).setup->frame();

  std::vector<Node> forces{blank};
  for (const PieceList& list : used) {
    AllBattles::Choice& choice =
        all.choices.emplace_back(AllBattles::Choice{list.key, bounds.most_pieces.at(list.key)});
    std::vector<Counter> counters = counters_within(list, bounds, frame, choice);
    for (Counter& counter : counters) {
      if (list.on_board && !places->empty()) counter.values["at"] = places->front();
    }
    forces = with_forces(forces, list.key, counters, choice.most);
  }

  const PieceList& on_board = form.lists.front();
  const bool has_passengers = std::ranges::count(on_board.fields, "in", &ScenarioForm::Field::key) > 0;
  for (const Node& force : std::span(forces).subspan(1)) {
    const Variations variations(read_scenario(force, rules), {varied.begin(), varied.end()}, files);
    all.varied = variations.keys();
    if (variations.size() * (forces.size() - 1) > AllBattles::most_setups) too_many_setups();
    for (std::size_t number = 0; number < variations.size(); ++number) {
      const Scenario scenario = variations.scenario(number);
      all.setups.push_back(
          {scenario.setup, scenario.opening, Placings(scenario, on_board.key, places, has_passengers)});
    }
  }
  std::ranges::stable_sort(all.setups, {}, [](const ProofOpenings& each) { return each.setup->frame().pieces.size(); });
  return all;
}

}  // namespace rollcall
