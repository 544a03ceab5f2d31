#include "rollcall/play.h"

#include "rollcall/cli/output_guards.h"
#include "rollcall/engine/play.h"
#include "rollcall/log/writer.h"
#include "rollcall/session/sides.h"
#include "rollcall/stable/bridge.h"

namespace rollcall::v1 {
namespace {

Digest seal_log(const rollcall::Log& log, const std::filesystem::path& output) {
  if (!output.empty()) return write_log(log, output);
  LogWriter writer(log.header, [](std::string_view /*bytes*/) {});
  writer.hear(log.events);
  return writer.seal();
}

Played play_file(const std::filesystem::path& file, const PlayOptions& options) {
  const cli::FilesExceptOutput files(options.output);
  const RuleOptions rules{options.rules.empty() ? std::nullopt : std::optional(options.rules), options.set};
  const Scenario scenario = load_scenario(file, bridge::games(), rules, files);
  Players players{.bots = bots_named(options.bots, scenario.setup->frame())};
  if (options.seed) players.seed = Seed{*options.seed};

  const auto [log, position, refusal] = play_scenario(scenario, players);
  Played played{bridge::position_of(log.header, scenario.setup.get(), position, static_cast<Seq>(log.events.size()))};
  if (refusal) played.refusal = Refusal{std::string(refusal->rule), refusal->origin.line, refusal->message()};
  if (!scenario.refusal) played.digest = to_string(seal_log(log, options.output));
  return played;
}

}  // namespace

Played play(const std::filesystem::path& scenario, const PlayOptions& options) {
  return bridge::guarded([&] { return play_file(scenario, options); });
}

}  // namespace rollcall::v1
