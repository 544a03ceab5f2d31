#include "rollcall/play.h"

#include "rollcall/cli/inputs.h"
#include "rollcall/log/writer.h"
#include "rollcall/stable/bridge.h"

namespace rollcall::v1 {
namespace {

/// As a command line, so that the options cannot come to mean other things here than there.
cli::Arguments arguments_for(const std::filesystem::path& scenario, const PlayOptions& options) {
  cli::Arguments::Values values;
  values.emplace(cli::flag::bot.name, options.bots);
  values.emplace(cli::flag::set.name, options.set);
  if (!options.rules.empty()) values.emplace(cli::flag::rules.name, std::vector{options.rules});
  if (!options.output.empty()) values.emplace(cli::flag::output_log.name, std::vector{options.output.string()});
  return {{scenario.string()}, std::move(values)};
}

Digest seal_log(const rollcall::Log& log, const std::filesystem::path& output) {
  if (!output.empty()) return write_log(log, output);
  LogWriter writer(log.header, [](std::string_view /*bytes*/) {});
  writer.hear(log.events);
  return writer.seal();
}

Played play_file(const std::filesystem::path& file, const PlayOptions& options) {
  const cli::Arguments arguments = arguments_for(file, options);
  cli::spare_inputs(arguments);
  const Scenario scenario = load_scenario(file, bridge::games(), cli::rule_options(arguments));
  Players players{.bots = cli::bots_of(arguments, scenario.setup->frame())};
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
