#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "rollcall/engine/scenario.h"
#include "rollcall/log/reader.h"
#include "rollcall/session/host.h"

namespace rollcall {

/// The set-up for reading a log; null, with a note, if it must be read without its game's code.
SharedSetup setup_for_reading(Host& host, const Header& header);

struct OpenedLog {
  Log log;
  SharedSetup setup;  ///< as `setup_for_reading`
};
/// With a side, it is that side's view.
OpenedLog open_log(Host& host, const std::string& file, const std::optional<std::string>& side = {});

/// The scenario that a log began from, for playing. Throws `InputError`, naming the file, if there can be none.
Scenario playable_scenario(const Host& host, const Header& header, const std::string& file);

/// The log's set-up, once its whole game has been played again and come out the same. Throws `InputError` otherwise.
/// Only then is it safe to run the rules on the log's positions.
SharedSetup verified_setup(const Host& host, const Log& log, const std::string& file);
/// The same, or else null, with a note that `what` is left out and why.
SharedSetup verified_setup_or_note(Host& host, const Log& log, const std::string& file, std::string_view what);

/// `at`, if it is from `first` to the last of so many events. Throws `UsageError` otherwise.
Seq within_log(Seq at, Seq first, std::size_t events);

/// Hears a game as it is read or played, so that a long one is never held in memory.
class GameListener : public Listener {
 public:
  /// Before any event. Both last until the command ends. The set-up is null as for `setup_for_reading`.
  virtual void begin(const Header& header, const Setup* setup) = 0;
};

}  // namespace rollcall
