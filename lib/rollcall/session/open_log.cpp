#include "rollcall/session/open_log.h"

#include "rollcall/core/text.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/side_view.h"
#include "rollcall/session/sides.h"

namespace rollcall {

SharedSetup setup_for_reading(Host& host, const Header& header) {
  std::string why = fmt::format("this rollcall does not have the game \"{}\" as the log has it", header.game);
  try {
    if (const SharedGame game = game_of(header, host.games())) return setup_of(header, *game);
  } catch (const InputError& error) {
    why = "the log's set-up is invalid: " + error.problems().front().message;
  }
  host.note(fmt::format("Reading the log by itself, with no map, since {}.", why));
  return nullptr;
}

OpenedLog open_log(Host& host, const std::string& file, const std::optional<std::string>& side) {
  OpenedLog opened{read_log(file, host.files())};
  if (side) opened.log = side_view(opened.log, side_named(*side, opened.log.header.frame, "--side"));
  opened.setup = setup_for_reading(host, opened.log.header);
  return opened;
}

Scenario playable_scenario(const Host& host, const Header& header, const std::string& file) {
  const SharedGame game = game_of(header, host.games());
  if (game == nullptr) {
    throw InputError(
        Origin::in(file),
        fmt::format("cannot be played: this rollcall does not have the game \"{}\" as the log has it", header.game));
  }
  try {
    return scenario_of(header, *game);
  } catch (const InputError& error) {
    throw InputError(Origin::in(file), "cannot be played: " + error.problems().front().message);
  }
}

SharedSetup verified_setup(const Host& host, const Log& log, const std::string& file) {
  const Scenario scenario = playable_scenario(host, log.header, file);
  Rerun rerun(*scenario.setup, scenario.opening, nullptr);
  for_each_order(log.events, [&](std::span<const Event> events) {
    if (const auto parting = rerun.follow(events)) {
      throw InputError(Origin::in(file), fmt::format("does not follow its own rules: at event {}, {}",
                                                     index(parting->seq), parting->what));
    }
  });
  return scenario.setup;
}

SharedSetup verified_setup_or_note(Host& host, const Log& log, const std::string& file, std::string_view what) {
  try {
    return verified_setup(host, log, file);
  } catch (const InputError& error) {
    host.note(fmt::format("{}\nSo {} are left out; `rollcall verify` says more.", error.what(), what));
    return nullptr;
  }
}

Seq within_log(Seq at, Seq first, std::size_t events) {
  if (at >= first && index(at) <= events) return at;
  throw UsageError(
      fmt::format("--at takes a whole number from {} to {}, not \"{}\"", index(first), with_commas(events), index(at)));
}

}  // namespace rollcall
