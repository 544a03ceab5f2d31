#include "rollcall/cli/verified_setup.h"

#include "rollcall/engine/rerun.h"
#include "rollcall/log/episodes.h"

namespace rollcall::cli {

SharedSetup verified_setup(const Context& context, const Log& log, const std::string& file) {
  const Scenario scenario = playable_scenario(context, log.header, file);
  Rerun rerun(*scenario.setup, scenario.opening, nullptr);
  for_each_order(log.events, [&](std::span<const Event> events) {
    if (const auto parting = rerun.follow(events)) {
      throw InputError(Origin::in(file), fmt::format("does not follow its own rules: at event {}, {}",
                                                     index(parting->seq), parting->what));
    }
  });
  return scenario.setup;
}

SharedSetup verified_setup_or_note(const Context& context, const Log& log, const std::string& file,
                                   std::string_view what) {
  try {
    return verified_setup(context, log, file);
  } catch (const InputError& error) {
    context.note(fmt::format("{}\nSo {} are left out; `rollcall verify` says more.", error.what(), what));
    return nullptr;
  }
}

}  // namespace rollcall::cli
