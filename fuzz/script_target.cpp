#include "fixtures.h"
#include "rollcall/audit/verify.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/bots.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/lua_games.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/generate.h"
#include "targets.h"

namespace rollcall::fuzz {
namespace {

void tell_and_draw(const Setup& setup, const Log& log) {
  Position position = log.header.opening;
  for_each_episode(log.events, [&](std::span<const Event> episode) {
    for (const Event& event : episode) {
      if (event.get<Phase>() == nullptr && (event.get<Given>() == nullptr || !event.get<Given>()->order.is_pass()))
        setup.tell({event, episode, position});
      apply(event, position);
    }
  });
  setup.scene(position);
}

/// A script may fail at any point, and may break its own invariants. But what it has played must be a sound log that
/// re-runs.
void play_under(const SharedRules& rules, Seed seed) {
  const Scenario scenario = generated_scenario(rules, seed);
  const Setup& setup = *scenario.setup;
  Log log{header_of(setup, scenario.opening)};
  Recorder recorder(log.events);
  SeededDice dice(seed);
  Match match(setup, scenario.opening, dice, &recorder);
  match.record_seed(seed);
  match.begin();
  match.commit();
  Bots bots(setup, {{Bot::random, Bot::tactical}}, seed);
  for (int orders = 0; orders < 16 && !match.over(); ++orders) {
    bots.play_next(match);
    match.commit();
  }

  LogReader reader = LogReader::of_bytes(to_bytes(log));
  const Verification verified = verify(reader, games());
  if (verified.parting) throw Bug(verified.parting->what);
  if (verified.damage || verified.not_rerun) throw Bug(verified.damage.value_or(verified.not_rerun.value_or("")));
  tell_and_draw(setup, log);
  first_legal_order(setup, match.position(), Side::first);
  const std::string written = to_toml(write_scenario(setup, match.position()));
  Scenario again;
  if (!accepted([&] { again = read_scenario(parse_toml({written}), rules); }) ||
      (setup.game().book().source && again.opening != match.position()))
    throw Bug("a position does not read back:\n" + written);
}

}  // namespace

void script(std::string_view bytes) {
  Source source;
  if (!accepted([&] { source = decode_text(bytes, "script"); })) return;
  source.text.erase(source.text.find_last_not_of(" \t\n") + 1);
  source.text += '\n';
  const Seed seed{bytes.size()};
  accepted([&] { play_under(edition_rules(lua_game(source)->book(), ""), seed); });
  for (const SharedGame& game : games())
    accepted([&] { play_under(house_rules(game->book(), Node::Table{{"script", source.text}}, std::nullopt), seed); });
}

}  // namespace rollcall::fuzz
