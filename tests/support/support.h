#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/audit/verify.h"
#include "rollcall/engine/play.h"

namespace rollcall::support {

/// The games that come with rollcall, and Volley.
const Games& games();

/// A path in the source tree.
std::filesystem::path source_path(std::string_view relative);
std::string read_bytes(const std::filesystem::path& path);
/// The files with this extension in a folder of the source tree and below it, as paths in the tree, in order.
std::vector<std::string> source_files(std::string_view folder, std::string_view extension);
/// A text as GoogleTest allows a parameter's name to be.
std::string test_name(std::string text);

/// With all of the game's samples of house rules, and so with all that an owner can bring.
SharedRules with_every_sample(SharedRules rules);
Scenario scenario_from(std::string_view toml, const RuleOptions& options = {});
/// The log of a scenario's game, from seed 0 where it has no other. Throws if an order is refused.
Log log_of(std::string_view toml, Players players = {});
Players both_sides_played_by(Bot bot, std::uint64_t seed);

// Doctoring. A changed `Log` is correctly rehashed when it is written.

/// The first event of type `T` that passes the test. Throws if there is none.
template <class T, class Test>
Event& first_event(Log& log, Test test) {
  for (Event& event : log.events) {
    if (const T* what = event.get<T>(); what != nullptr && test(*what)) return event;
  }
  throw std::runtime_error("the log has no such event");
}
template <class T>
Event& first_event(Log& log) {
  return first_event<T>(log, [](const T&) { return true; });
}
/// The first ruling under a rule.
Event& first_ruling(Log& log, std::string_view rule);
/// Removes an event and all that it caused, and renumbers the rest.
void erase_event(Log& log, Seq seq);
/// Puts an event after another, renumbers the rest, and gives its number. Its `cause` is taken as it is.
Seq insert_event(Log& log, Seq after, Event event);

/// Writes the log, reads it back and verifies it.
Verification verify_log(const Log& log, std::vector<std::string> invariants = {});
/// The events at which an invariant was found broken.
std::vector<Seq> breaches(const Verification& verified, std::string_view invariant);

// The command line, in this process.

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};
Ran run(const std::vector<std::string>& words, const std::string& input = {});
/// Parses one JSON value.
Node parse_json(std::string_view text);
/// The node at a path such as `units/tank/status` or `violations/0/seq`. Throws if there is none.
const Node& at(const Node& root, std::string_view path);

/// A folder that lasts as long as this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name = {}) const { return (folder_ / name).string(); }
  /// Gives the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace rollcall::support

namespace rollcall {

/// For GoogleTest's messages.
void PrintTo(const Node& node, std::ostream* out);

}  // namespace rollcall
