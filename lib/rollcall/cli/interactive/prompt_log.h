#pragma once

#include <optional>
#include <string>

#include "rollcall/cli/game_file.h"
#include "rollcall/cli/inputs.h"

namespace rollcall::cli {

/// Keeps the log of a game played at a prompt: saves it, and shows it as the player may see it.
class Scorer final : public Listener {
 public:
  Scorer(const Context& context, const Scenario& scenario, std::optional<Side> viewer, GameFile file);

  void hear(std::span<const Event> events) override { Recorder(log_.events).hear(events); }
  const Log& log() const { return log_; }
  std::string path() const { return file_.path(); }

  /// Takes the game so far as told already.
  void skip_the_past();
  void tell_the_news();
  void show_map();
  /// The set-up with only the pieces that the player has seen.
  const Setup& setup_as_seen();

  /// Writes what there is so far, so that not even a power cut loses it.
  void save();
  /// Writes the log for good, and says how the game stands.
  void finish();

 private:
  const Log& seen();

  const Context& context_;
  SharedSetup setup_;
  std::optional<Side> viewer_;
  GameFile file_;
  Log log_;
  Log view_;
  SharedSetup view_setup_;
  std::optional<std::size_t> events_viewed_;
  std::optional<std::size_t> events_saved_;
  std::size_t events_told_ = 0;
};

}  // namespace rollcall::cli
