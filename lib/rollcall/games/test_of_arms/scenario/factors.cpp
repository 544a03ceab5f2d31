#include "rollcall/games/test_of_arms/scenario/factors.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall::test_of_arms {
namespace {

struct PrintedFactor {
  std::string_view key;
  int Factors::* member;
  Bounds bounds = factor_bounds;
};
/// In the order in which a counter shows them.
constexpr std::array printed_factors{PrintedFactor{"attack", &Factors::attack}, PrintedFactor{"range", &Factors::range},
                                     PrintedFactor{"defence", &Factors::defence, {1, factor_bounds.most}},
                                     PrintedFactor{"move", &Factors::move}};

/// `"7-8-9-5"` or `[7, 8, 9, 5]`: a number for each of `printed_factors`, or none at all.
std::vector<int> read_factor_row(const Entry& row) {
  std::vector<int> numbers;
  if (!row) return numbers;
  std::vector<std::optional<std::int64_t>> given;
  for (const Entry& item : row.items(limits::pieces)) {
    const std::string text = plain_punctuation(as_text(*item.node()).value_or(""));
    for (const std::string_view part : split(text, '-')) given.push_back(parse_integer(trim(part)));
  }
  if (given.size() != printed_factors.size() || std::ranges::count(given, std::optional<std::int64_t>()) > 0) {
    row.complain(
        fmt::format(R"("factors" should be four numbers, attack-range-defence-move, such as "6-6-8-5", not {})",
                    describe(*row.node())));
    return numbers;
  }
  for (const auto& [key, member, bounds] : printed_factors) {
    const std::int64_t number = given[numbers.size()].value_or(0);
    if (number < bounds.least || number > bounds.most) {
      row.complain(fmt::format(R"(the {} in "factors" should be from {} to {}, not {})", key, bounds.least, bounds.most,
                               number));
      return {};
    }
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

void read_printed_factors(const Entry& entry, Factors& factors) {
  const std::vector<int> row = read_factor_row(entry["factors"]);
  for (std::size_t place = 0; place < printed_factors.size(); ++place) {
    const auto& [key, member, bounds] = printed_factors.at(place);
    factors.*member = entry[key].number(bounds, row.empty() ? factors.*member : row[place]);
    if (row.empty() || factors.*member == row[place]) continue;
    entry[key].complain(fmt::format(R"("{}" is {}, but "factors" (attack-range-defence-move) gives {}; leave one out)",
                                    key, factors.*member, row[place]));
  }
}

/// Calls `visit` with the key and both values of each factor, the kind apart, that is not as in `base`.
template <class Visit>
void for_each_own_factor(const Factors& factors, const Factors& base, const Rules& rules, Visit visit) {
  const auto compare = [&]<class T>(std::string_view key, T Factors::* member) {
    if (factors.*member != base.*member) visit(key, Node(factors.*member), Node(base.*member));
  };
  compare("attack", &Factors::attack);
  compare("range", &Factors::range);
  if (factors.attack_soft != base.attack_soft)
    visit("attack_soft", Node(factors.attack_soft.value_or(factors.attack)),
          Node(base.attack_soft.value_or(base.attack)));
  if (factors.range_soft != base.range_soft)
    visit("range_soft", Node(factors.range_soft.value_or(factors.range)), Node(base.range_soft.value_or(base.range)));
  compare("defence", &Factors::defence);
  compare("move", &Factors::move);
  compare("missile", &Factors::missile);
  compare("enclosed", &Factors::enclosed);
  compare("built", &Factors::built);
  compare("carries", &Factors::carries);
  if (factors.sight != base.sight) visit("sight", Node(name_of(factors.sight)), Node(name_of(base.sight)));
  compare("chem_suits", &Factors::chem_suits);
  compare("platoon", &Factors::platoon);
  const auto mortar = [&](const Factors& of) {
    return Node(of.mortar ? rules.artillery.types[*of.mortar].name : "none");
  };
  if (factors.mortar != base.mortar) visit("mortar", mortar(factors), mortar(base));
}

}  // namespace

std::size_t read_weapon(const Entry& entry, const Rules& rules, Mounting mounting) {
  SmallVector<std::string_view, 8> choices;
  SmallVector<std::size_t, 8> rows;
  for (std::size_t row = 0; row < rules.artillery.types.size(); ++row) {
    const Weapon& weapon = rules.artillery.types[row];
    if (weapon.mounting != mounting && weapon.mounting != Mounting::either) continue;
    choices.emplace_back(weapon.name);
    rows.push_back(row);
  }
  const std::size_t chosen = entry.choice({choices.data(), choices.size()});
  return rows.empty() ? 0 : rows[chosen];
}

Factors read_factors(const Entry& entry, const Rules& rules, Factors factors) {
  factors.kind = entry["kind"].choice(factors.kind);
  read_printed_factors(entry, factors);
  if (const Entry soft = entry["attack_soft"]) factors.attack_soft = soft.number(factor_bounds);
  if (const Entry soft = entry["range_soft"]) factors.range_soft = soft.number(factor_bounds);
  factors.carries = entry["carries"].number(factor_bounds, factors.carries);
  factors.built = entry["built"].number(year_bounds, factors.built);
  factors.missile = entry["missile"].flag(factors.missile);
  factors.enclosed = entry["enclosed"].flag(factors.enclosed);
  factors.chem_suits = entry["chem_suits"].flag(factors.chem_suits);
  factors.sight = entry["sight"].choice(factors.sight);
  factors.platoon = entry["platoon"].name(factors.platoon);
  if (const Entry mortar = entry["mortar"]) factors.mortar = read_weapon(mortar, rules, Mounting::mortar);
  return factors;
}

void write_factors(const Factors& factors, const Factors& base, bool with_kind, const Rules& rules, Node& table) {
  if (with_kind) table["kind"] = name_of(factors.kind);
  for_each_own_factor(factors, base, rules,
                      [&](std::string_view key, Node value, const Node& /*usual*/) { table[key] = std::move(value); });
}

std::vector<Override> overrides_in(const Battle& battle) {
  std::vector<Override> found;
  for (std::size_t row = 0; row < battle.units.size(); ++row) {
    const UnitCard& card = battle.units[row];
    if (!card.type) continue;
    const UnitType& type = battle.types[*card.type];
    const auto note = [&](std::string_view key, Node value, Node usual) {
      const bool is_own = key == "platoon" || (key == "sight" && type.factors.sight == Sight::none) ||
                          (key == "chem_suits" && card.chem_suits);
      if (!is_own) found.push_back({UnitId(row), type.name, std::string(key), std::move(value), std::move(usual)});
    };
    if (type.has_kind && card.kind != type.factors.kind) note("kind", name_of(card.kind), name_of(type.factors.kind));
    for_each_own_factor(card, type.factors, battle.rules, note);
  }
  return found;
}

Node all_factors(const Battle& battle, Entity piece) {
  if (is<Battery>(piece)) return Node::Table{{"type", {}}, {"salvoes", {}}};
  if (is<Aircraft>(piece)) return Node::Table{{"bombs", battle.aircraft[piece.row].bombs}};
  const UnitCard& card = battle.units[piece.row];
  Node factors = Node::Table{{"type", {}}};
  for (const std::string_view key : factor_keys) factors[key];
  const Factors unlike_any{.attack = -1, .range = -1, .defence = -1, .move = -1, .carries = -1};
  write_factors(card, unlike_any, true, battle.rules, factors);
  return factors;
}

}  // namespace rollcall::test_of_arms
