#include "fixtures.h"
#include "rollcall/audit/verify.h"
#include "rollcall/engine/play.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/dice_file.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/vassal_log.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/odds/luck.h"
#include "targets.h"

namespace rollcall::fuzz {
namespace {

/// Whatever was accepted must play, and give a log that verifies.
void play_and_verify(const Scenario& scenario) {
  if (scenario.refusal) return;
  const Setup& setup = *scenario.setup;
  Log log{header_of(setup, scenario.opening)};
  Recorder recorder(log.events);
  TableDice table({}, Seed{1});
  Match match(setup, scenario.opening, table, &recorder);
  // Long games are only slow.
  constexpr int most_turns = 12;
  const bool brief = setup.frame().calendar.turns - scenario.opening.clock.turn < most_turns;
  accepted([&] {
    play_script(match, brief ? scenario.script : Script{}, {Seed{1}});
    table.reseed(match.seed().value());
    match.use(table);
    Bots bots(setup, {{Bot::random, Bot::tactical}}, Seed{1});
    for (int orders = 0; orders < 30 && match.begun() && !match.over(); ++orders) {
      bots.play_next(match);
      match.commit();
    }
  });
  LogReader reader = LogReader::of_bytes(to_bytes(log));
  const Verification verified = verify(reader, games());
  if (!verified.violations.empty())
    throw Bug(verified.violations.front().invariant + ": " + verified.violations.front().what);
  if (verified.parting) throw Bug(verified.parting->what);
  if (!verified.ok()) throw Bug(verified.damage.value_or(verified.not_rerun.value_or("")));
}

/// Reads dice, and tests them as `luck` does.
template <class Read>
void count_dice(Read read) {
  accepted([&] {
    Problems problems;
    Remarks remarks;
    Luck luck;
    luck.add(read(problems, remarks));
    luck.test();
  });
}

}  // namespace

void dice(std::string_view bytes) {
  for (const int sides : {0, 10})
    count_dice(
        [&](Problems& problems, Remarks& remarks) { return parse_dice_file(bytes, "dice", sides, problems, remarks); });
}

void vassal(std::string_view bytes) {
  const Origin file = Origin::in("log");
  // Few changes to a zip get past its checksum, so the bytes also stand for the text in one.
  std::string commands(bytes);
  accepted([&] { commands = unpack_vassal_file(bytes, file); });
  for (const int sides : {0, 6})
    count_dice([&](Problems& problems, Remarks& remarks) {
      return parse_vassal_commands(commands, file, sides, problems, remarks);
    });
}

void orders(std::string_view bytes) {
  for (Scenario starter : starters()) {
    const Setup& setup = *starter.setup;
    Problems problems;
    Remarks remarks;
    if (!accepted([&] { starter.script = {parse_orders(decode_text(bytes, "orders"), setup, problems, remarks)}; }))
      continue;
    for (const Line& line : starter.script.lines) {
      const std::string printed = to_string(line, setup);
      Problems again;
      const std::vector<Line> parsed = parse_orders({printed}, setup, again, remarks);
      if (parsed.size() != 1 || to_string(parsed.front(), setup) != printed)
        throw Bug("a line does not read back: " + printed);
    }
    if (!starter.script.lines.empty()) play_and_verify(starter);
  }
}

void scenario(std::string_view bytes) {
  Scenario read;
  if (accepted([&] { read = read_scenario(parse_toml(decode_text(bytes, "scenario")), games()); }))
    play_and_verify(read);
}

void rule_set(std::string_view bytes) {
  Node table;
  if (!accepted([&] { table = parse_toml(decode_text(bytes, "rules")); })) return;
  for (const Scenario& starter : starters()) {
    const Game& game = starter.setup->game();
    Scenario ruled;
    if (accepted([&] { ruled = read_scenario(starter.tree, house_rules(game.book(), table, std::nullopt)); }))
      play_and_verify(ruled);
  }
}

}  // namespace rollcall::fuzz
