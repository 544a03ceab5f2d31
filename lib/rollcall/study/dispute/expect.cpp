#include "rollcall/study/dispute/expect.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "rollcall/audit/verify.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/play.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/input/scalar.h"
#include "rollcall/log/wording.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/odds/field_odds.h"

namespace rollcall {
namespace {

using Names = std::vector<std::string>;

std::string bracketed(const Names& items) { return "[" + joined(items, " ") + "]"; }

/// `2/4` as `1/2`, and `1` as `1/1`. Terms too big for 63 bits must be given in lowest terms.
std::string lowest_terms(const Entry& entry) {
  const std::string text = entry.name("0");
  const std::vector<std::string_view> terms = split(text, '/');
  const auto is_digits = [](std::string_view term) {
    return !trim(term).empty() && trim(term).find_first_not_of("0123456789") == std::string_view::npos;
  };
  const auto over = parse_integer(trim(terms.front()));
  const auto under = terms.size() == 1 ? 1 : parse_integer(trim(terms.back()));
  if (terms.size() > 2 || !std::ranges::all_of(terms, is_digits) || under == 0) {
    entry.complain(fmt::format("a chance is a fraction, such as \"1/9\", not \"{}\"", text));
    return text;
  }
  if (!over || !under) return text;
  const std::int64_t common = std::gcd(*over, *under);
  return fmt::format("{}/{}", *over / common, *under / common);
}

Names read_marked_places(const Entry& list, const Scene& scene) {
  const bool on_a_table = std::holds_alternative<Scene::Tabletop>(scene.board);
  const auto* map = std::get_if<Scene::HexMap>(&scene.board);
  const Hex like = map != nullptr ? map->first : Hex();
  Names places;
  for (const Entry& item : list.items(limits::markers)) {
    places.push_back(*item.node() == Node("off-map") ? "off-map"
                     : on_a_table                    ? to_string(item.point())
                                                     : to_string(item.hex(like)));
  }
  return places;
}

/// A value of a field, as the account would word it.
std::string as_worded(const Node& given, ValueType type) {
  if (const auto flag = type == ValueType::flag ? as_flag(given) : std::nullopt) return *flag ? "yes" : "no";
  if (const auto point = type == ValueType::point ? as_point(given) : std::nullopt) return to_string(*point);
  if (const auto length = type == ValueType::length ? as_length(given) : std::nullopt) return to_string(*length) + '"';
  return as_text(given).value_or(describe(given));
}

class Expectations {
 public:
  explicit Expectations(const Scenario& scenario) : scenario_(scenario), setup_(*scenario.setup) {}

  Tested test(const Entry& expect, const Games& games) && {
    constexpr auto of_play = names("status", "fields", "conditions", "clouds", "smoke", "lit", "marks", "refused");
    expect.allow_only(of_play, names("odds", "cost"));
    if (std::ranges::any_of(of_play, [&](std::string_view key) { return static_cast<bool>(expect[key]); }))
      test_play(expect, games);
    if (expect["odds"]) test_odds(expect["odds"]);
    test_cost(expect["cost"]);
    return std::move(tested_);
  }

 private:
  void compare(const Entry& entry, std::string_view what, std::string_view wanted, std::string_view got) {
    ++tested_.expectations;
    if (wanted != got)
      tested_.failures.push_back(
          {entry.origin(), fmt::format("{}: expected {}, but the rules give {}", what, wanted, got)});
  }

  void fail(const Origin& origin, std::string why) {
    ++tested_.expectations;
    tested_.failures.push_back({origin, std::move(why)});
  }

  void fail(const Refusal& refusal) {
    fail(refusal.origin, fmt::format("refused: {} [{}]", refusal.reason, refusal.rule));
  }

  const Piece* piece_keyed(const Entry& entry) const {
    const Piece* piece = find_piece(setup_.frame(), entry.key());
    if (piece == nullptr) entry.complain(no_such_piece(setup_.frame(), entry.key()));
    return piece;
  }

  void test_play(const Entry& expect, const Games& games) {
    const bool needs_seed = !scenario_.seed && !scenario_.script.has_thrown_dice();
    const Played played = play_scenario(scenario_, {needs_seed ? std::optional(Seed{}) : std::nullopt});
    if (const Entry refused = expect["refused"]) {
      const std::string wanted = refused.text();
      const bool right = played.refusal && played.refusal->rule == wanted;
      compare(refused, "refusal", wanted, right ? wanted : played.refusal ? played.refusal->message() : "none");
    } else if (played.refusal) {
      return fail(*played.refusal);
    }
    const Statuses& statuses = setup_.game().statuses();
    for (const Entry& wanted : expect["status"].members()) {
      if (const Piece* piece = piece_keyed(wanted)) {
        const Status status = setup_.game().common_fields().status(played.position, piece->entity);
        compare(wanted, piece->name, statuses[read_status(wanted, setup_.game())], statuses[status]);
      }
    }
    for (const Entry& unit : expect["fields"].members()) test_fields(unit, played.position);
    const Scene scene = setup_.scene(played.position);
    test_conditions(expect["conditions"], scene);
    test_clouds(expect["clouds"], scene);
    test_markers(expect["smoke"], scene, Scene::Mark::smoke);
    test_markers(expect["lit"], scene, Scene::Mark::light);
    test_marks(expect["marks"], scene);
    if (!scenario_.refusal) test_log(expect, played.log, games);
  }

  std::vector<std::string_view> field_names(Entity piece) const {
    std::vector<std::string_view> known;
    for (const FieldInfo& field : setup_.game().vocabulary()[piece.kind].fields) known.emplace_back(field.name);
    return known;
  }

  void test_fields(const Entry& unit, const Position& position) {
    const Piece* piece = piece_keyed(unit);
    if (piece == nullptr) return;
    const Wording wording(setup_.game().vocabulary(), setup_.frame());
    unit.allow_only(field_names(piece->entity));
    for (FieldId id{}; const FieldInfo& field : setup_.game().vocabulary()[piece->entity.kind].fields) {
      if (const Entry wanted = unit[field.name]) {
        compare(wanted, fmt::format("{}'s {}", piece->name, field.name), as_worded(*wanted.node(), field.type),
                wording.of(piece->entity.kind, id, position.cell(piece->entity, id)));
      }
      id = static_cast<FieldId>(index(id) + 1);
    }
  }

  void test_conditions(const Entry& wanted, const Scene& scene) {
    if (!wanted) return;
    Names expected;
    for (const Entry& condition : wanted.items(limits::markers)) expected.push_back(condition.text());
    compare(wanted, "conditions", joined(expected, ", "), joined(scene.conditions, ", "));
  }

  void test_field_odds(const Entry& wanted, const Branches& branches, const Piece& piece, FieldId field) {
    const FieldOdds odds = field_odds(branches, setup_, piece.entity, field);
    const ValueType type = setup_.game().vocabulary()[piece.entity.kind].fields[index(field)].type;
    for (const Entry& chance : wanted.members()) {
      const auto found = std::ranges::find(odds.outcomes, as_worded(chance.key(), type), &FieldOdds::Outcome::value);
      compare(chance, fmt::format("the chance that {}'s {} is {}", piece.name, odds.field, chance.key()),
              lowest_terms(chance), found != odds.outcomes.end() ? found->chance.fraction : "0/1");
    }
  }

  void test_clouds(const Entry& wanted, const Scene& scene) {
    if (!wanted) return;
    Names expected;
    for (const Entry& cloud : wanted.items(limits::markers))
      expected.push_back(bracketed(read_marked_places(cloud, scene)));
    Names got;
    for (const Scene::Marker& marker : scene.markers) {
      if (marker.mark == Scene::Mark::cloud) got.push_back(bracketed(place_names(marker)));
    }
    compare(wanted, "clouds", bracketed(expected), bracketed(got));
  }

  void test_markers(const Entry& wanted, const Scene& scene, Scene::Mark mark) {
    if (!wanted) return;
    Names expected = read_marked_places(wanted, scene);
    std::ranges::sort(expected);
    compare(wanted, wanted.key(), bracketed(expected), bracketed(places_marked(scene, mark)));
  }

  void test_marks(const Entry& wanted, const Scene& scene) {
    const Legend& legend = setup_.game().legend();
    std::vector<std::string_view> known;
    for (const Scene::Mark mark : legend.marks()) known.emplace_back(legend[mark].name);
    wanted.allow_only(known);
    for (const Scene::Mark mark : legend.marks()) test_markers(wanted[legend[mark].name], scene, mark);
  }

  void test_log(const Entry& expect, const Log& log, const Games& games) {
    LogReader reader = LogReader::of_bytes(to_bytes(log));
    const Verification verified = verify(reader, games);
    for (const Violation& violation : verified.violations)
      fail(expect.origin(), fmt::format("its log breaks {}: {}", violation.invariant, violation.what));
    if (verified.damage) fail(expect.origin(), *verified.damage);
    if (verified.not_rerun) fail(expect.origin(), "its log cannot be re-run: " + *verified.not_rerun);
    if (verified.parting) fail(expect.origin(), "its log does not re-run: " + verified.parting->what);
  }

  void test_odds(const Entry& odds) {
    Branches branches(setup_, scenario_.opening);
    if (const Verdict refusal =
            scenario_.refusal ? scenario_.refusal : branches.play_from_start(scenario_.script.lines))
      return fail(*refusal);
    const std::vector<StatusOdds> status_odds = branches.status_odds();
    const std::vector<std::string_view> statuses = setup_.game().statuses().names();
    for (const Entry& unit : odds.members()) {
      const Piece* piece = piece_keyed(unit);
      const std::vector<std::string_view> fields =
          piece != nullptr ? field_names(piece->entity) : std::vector<std::string_view>();
      unit.allow_only(statuses, fields);
      for (std::size_t field = 0; field < fields.size(); ++field) {
        if (unit[fields[field]] && std::ranges::count(statuses, fields[field]) == 0)
          test_field_odds(unit[fields[field]], branches, *piece, static_cast<FieldId>(field));
      }
      for (std::size_t status = 0; piece != nullptr && status < statuses.size(); ++status) {
        if (const Entry wanted = unit[statuses[status]]) {
          compare(wanted, fmt::format("the chance that {} is {}", piece->name, statuses[status]), lowest_terms(wanted),
                  status_odds[setup_.frame().pieces.place_of(*piece)].chances[status].fraction);
        }
      }
    }
  }

  void test_cost(const Entry& cost) {
    const BySide<std::string>& sides = setup_.frame().sides;
    cost.allow_only({sides[Side::first], sides[Side::second]});
    for (const Side side : both_sides) {
      if (const Entry wanted = cost[sides[side]]) {
        compare(wanted, "the cost of " + sides[side],
                std::to_string(wanted.number({0, std::numeric_limits<int>::max()})),
                std::to_string(total_of(setup_.bill(), side)));
      }
    }
  }

  const Scenario& scenario_;
  const Setup& setup_;
  Tested tested_;
};

}  // namespace

Tested test_expectations(const Scenario& scenario, const Games& games) {
  Problems problems;
  const Entry expect = Entry(scenario.tree, problems)["expect"];
  Tested tested = Expectations(scenario).test(expect, games);
  problems.throw_if_any();
  if (tested.expectations == 0)
    throw InputError(expect.origin(), "has nothing to test: give the expected result in an [expect] table");
  return tested;
}

}  // namespace rollcall
