#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {
namespace {

template <class Items, class Name = std::identity>
bool begins_with(const Items& whole, const Items& start, Name name = {}) {
  return start.size() <= whole.size() &&
         std::ranges::equal(start, std::span(whole).first(start.size()), {}, name, name);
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
  const bool readable = ours.kinds == logged.kinds && ours.phases == logged.phases &&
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
    if (game.vocabulary()[kind].lifetime == Lifetime::whole_game && header.opening.rows(kind) != blank.rows(kind)) {
      throw InputError("its opening position does not fit its set-up");
    }
  }
  return setup;
}

Scenario scenario_of(const Header& header, const Game& game) {
  if (header.seen_by) throw Bug("one side's view of a game cannot be played");
  const SharedSetup setup = setup_of(header, game);
  Scenario scenario = read_scenario(write_scenario(*setup, header.opening), game, setup->shared_rules());
  if (scenario.opening != header.opening) throw InputError("its opening position is none that a scenario can give");
  return scenario;
}

}  // namespace rollcall
