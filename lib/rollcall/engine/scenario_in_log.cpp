#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {
namespace {

template <class Items, class Key = std::identity>
bool begins_with(const Items& whole, const Items& start, Key key = {}) {
  return start.size() <= whole.size() && std::ranges::equal(start, std::span(whole).first(start.size()), {}, key, key);
}

/// A game may gain kinds of marker, which a game that was played before them never has.
bool has_our_kinds(const Vocabulary& ours, const Vocabulary& logged) {
  const auto is_marker = [](const KindInfo& kind) { return kind.lifetime == Lifetime::marker; };
  return begins_with(ours.kinds, logged.kinds) &&
         std::ranges::all_of(std::span(ours.kinds).subspan(logged.kinds.size()), is_marker);
}

/// The position with only the kinds that a log has.
Position within_kinds_of(const Header& header, const Position& position) {
  Position kept(header.vocabulary.kinds);
  kept.erase({});
  kept.clock = position.clock;
  for (std::size_t number = 0; number < kept.kinds(); ++number) {
    for (Entity entity{static_cast<Kind>(number)}; position.has(entity); ++entity.row)
      kept.insert(entity, position.row(entity));
  }
  return kept;
}

}  // namespace

Header header_of(const Setup& setup, const Position& opening) {
  const RuleSet& rules = setup.rule_set();
  Header header{.game = std::string(setup.game().book().name),
                .revision = setup.game().book().revision,
                .frame = setup.frame(),
                .vocabulary = setup.game().vocabulary(),
                .rules_name = rules.name(),
                .edition = rules.edition(),
                .rule_values{rules.values().begin(), rules.values().end()},
                .setup = setup.write_setup(),
                .opening = opening,
                .rulebook = rules.owners_rulebook()};
  for (std::size_t rule = 0; rule < header.vocabulary.rules.size(); ++rule) {
    header.vocabulary.rules[rule].standing = rules.standing(static_cast<RuleId>(rule));
  }
  return header;
}

const Game* game_of(const Header& header, const Games& games) {
  const Game* game = find_game(games, header.game);
  if (game == nullptr) return nullptr;
  const Vocabulary& ours = game->vocabulary();
  const Vocabulary& logged = header.vocabulary;
  const bool readable = has_our_kinds(ours, logged) && ours.phases == logged.phases &&
                        begins_with(ours.words, logged.words) && begins_with(ours.rules, logged.rules, &RuleInfo::id);
  return readable ? game : nullptr;
}

SharedSetup setup_of(const Header& header, const Game& game) {
  SharedRules rules = embedded_rules(game.book(), header);
  Frame frame{header.frame.title, header.frame.sides, {header.frame.calendar.turns, rules->sequence()}};
  Problems problems;
  const Entry root(header.setup, problems);
  SharedSetup setup = game.set_up(root, {&game, std::move(rules), std::move(frame)});
  problems.throw_if_any();
  if (setup->frame() != header.frame) throw InputError("its list of units or of phases is not that of its own set-up");

  // The game's code takes for granted that a position has the rows that it would itself have made.
  Position blank(game.vocabulary().kinds);
  blank.clock = header.opening.clock;
  Problems missing_places = Problems::ignored();
  setup->read_position(Entry(header.setup, missing_places), blank);
  for (std::size_t number = 0; number < blank.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    const bool is_fixed = game.vocabulary()[kind].lifetime == Lifetime::whole_game || number >= header.opening.kinds();
    if (is_fixed && header.opening.rows(kind) != blank.rows(kind)) {
      throw InputError("its opening position does not fit its set-up");
    }
  }
  return setup;
}

Scenario scenario_of(const Header& header, const Game& game) {
  if (header.seen_by) throw Bug("one side's view of a game cannot be played");
  const SharedSetup setup = setup_of(header, game);
  Scenario scenario = read_scenario(write_scenario(*setup, header.opening), game, setup->shared_rules());
  scenario.opening = within_kinds_of(header, scenario.opening);
  if (scenario.opening != header.opening) throw InputError("its opening position is none that a scenario can give");
  return scenario;
}

}  // namespace rollcall
