#include "rollcall/engine/play.h"

#include "rollcall/engine/script_player.h"

namespace rollcall {
namespace {

Verdict play_out(Match& match, ScriptPlayer& player, const Players& players) {
  if (!players.bots[Side::first] && !players.bots[Side::second]) return std::nullopt;
  Bots bots(match.setup(), players.bots, match.seed().value_or(Seed{}));
  while (!match.over()) {
    if (Verdict refusal = player.attempt({}, {}, [&] { return bots.play_next(match), Verdict(); })) return refusal;
  }
  return std::nullopt;
}

}  // namespace

Stop play_script(Match& match, const Script& script, const Players& players) {
  if (players.seed) match.record_seed(*players.seed);
  TableDice dice(Tray(script.dice), match.seed());
  match.use(dice);
  ScriptPlayer player(match, dice);
  Stop stop{player.play(script.lines)};
  if (!stop.refusal) stop.refusal = play_out(match, player, players);
  if (!stop.refusal) stop.refusal = player.finish();
  stop.remarks = player.take_remarks();
  for (Problem& remark : dice.remarks()) stop.remarks.push_back(std::move(remark));
  return stop;
}

Played play_scenario(const Scenario& scenario, Players players) {
  Played played{{header_of(*scenario.setup, scenario.opening)}, scenario.opening, scenario.refusal};
  if (played.refusal) return played;
  if (!players.seed) players.seed = scenario.seed;
  Recorder recorder(played.log.events);
  TableDice no_dice({}, std::nullopt);
  Match match(*scenario.setup, scenario.opening, no_dice, &recorder);
  played.refusal = play_script(match, scenario.script, players).refusal;
  played.position = match.position();
  return played;
}

}  // namespace rollcall
