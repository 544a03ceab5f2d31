#include <algorithm>
#include <functional>

#include "rollcall/engine/lua_games.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {
namespace {

/// Whether each name that was logged is ours at that place. A blank is room that house rules left for the game to grow.
template <class Items, class Name = std::identity>
bool has_names(const Items& ours, const Items& logged, std::size_t compared, Name name = {}) {
  for (std::size_t place = 0; place < std::min(compared, logged.size()); ++place) {
    const std::string& text = std::invoke(name, logged[place]);
    if (!text.empty() && (place >= ours.size() || std::invoke(name, ours[place]) != text)) return false;
  }
  return true;
}

bool has_words(const Vocabulary& ours, const Vocabulary& logged, std::size_t words, std::size_t rules) {
  return ours.phases == logged.phases && has_names(ours.words, logged.words, words) &&
         has_names(ours.rules, logged.rules, rules, &RuleInfo::id);
}

/// A game may gain kinds of marker, which a game that was played before them never has.
bool has_kinds(const Vocabulary& ours, const Vocabulary& logged) {
  for (std::size_t kind = 0; kind < ours.kinds.size(); ++kind) {
    const bool is_new = kind >= logged.kinds.size() || logged.kinds[kind].name.empty();
    if (is_new ? ours.kinds[kind].lifetime != Lifetime::marker : ours.kinds[kind] != logged.kinds[kind]) return false;
  }
  return logged.kinds.size() <= ours.kinds.size();
}

bool is_readable(const Vocabulary& ours, const Vocabulary& logged) {
  return has_kinds(ours, logged) && has_words(ours, logged, logged.words.size(), logged.rules.size()) &&
         logged.words.size() <= ours.words.size() && logged.rules.size() <= ours.rules.size();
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
  if (const auto& source = setup.game().book().source) header.game_source = source->text;
  for (std::size_t rule = 0; rule < header.vocabulary.rules.size(); ++rule) {
    header.vocabulary.rules[rule].standing = rules.standing(static_cast<RuleId>(rule));
  }
  return header;
}

SharedGame game_named_by(const Header& header, const Games& games) {
  if (!header.game_source.empty()) return lua_game({header.game_source, Origin::in("the log's game", 1)});
  const Game* game = find_game(games, header.game);
  return game != nullptr ? SharedGame(game->book().shared(), game) : nullptr;
}

bool is_game_of(const Header& header, const Game& game) {
  const Vocabulary& logged = header.vocabulary;
  // What house rules add can be compared only once they have been read.
  return logged.words.size() > index(house::first_word)
             ? has_words(game.vocabulary(), logged, index(house::first_word), index(house::first_rule))
             : is_readable(game.vocabulary(), logged);
}

SharedGame game_of(const Header& header, const Games& games) {
  SharedGame game = game_named_by(header, games);
  return game != nullptr && is_game_of(header, *game) ? game : nullptr;
}

SharedSetup setup_of(const Header& header, const Game& named) {
  SharedRules rules = embedded_rules(named.book(), header);
  const Game& game = *rules->book().game;
  if (!is_readable(game.vocabulary(), header.vocabulary))
    throw InputError("its fields, words or rules are not those that its own modifiers and scripts give");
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
  Scenario scenario = read_scenario(write_scenario(*setup, header.opening), setup->shared_rules());
  scenario.opening = within_kinds_of(header, scenario.opening);
  if (scenario.opening != header.opening) throw InputError("its opening position is none that a scenario can give");
  return scenario;
}

}  // namespace rollcall
