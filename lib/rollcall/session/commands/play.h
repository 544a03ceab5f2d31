#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/log/writer.h"
#include "rollcall/session/game_session.h"
#include "rollcall/session/open_log.h"
#include "rollcall/session/open_scenario.h"

namespace rollcall {

struct PlayRequest {
  ScenarioFiles source;
  bool resume = false;  ///< The source's file is then a log, to go on from under its own rules.
  std::optional<Seed> seed;
  std::vector<std::string> bots;  ///< as `bots_named` takes them
};

/// Where play stopped.
struct PlayResult {
  Header header;
  SharedSetup setup;
  Position position;
  std::size_t events = 0;
  std::optional<Seed> seed;
  std::optional<Digest> digest;      ///< If the log was written.
  std::optional<Cautions> cautions;  ///< of the log that it went on from
  Verdict refusal;
  Remarks remarks;
};

class PlayListener : public GameListener {
 public:
  /// The events so far are those of the log that is resumed, and all later ones are new.
  virtual void caught_up(const Cautions& cautions) = 0;
};

/// Plays the orders, and then any bots. The bytes of the log go to `log`, if there is one, once `listener` has begun.
/// Only the refusal of the scenario itself stands in place of a result.
OrRefusal<PlayResult> answer(Host& host, const PlayRequest& request, PlayListener& listener,
                             const LogWriter::Sink& log = {});

enum class Playing : std::uint8_t { by_mail, at_a_prompt };

struct OpenedSession {
  std::unique_ptr<GameSession> session;
  std::vector<Line> written;  ///< The request's orders, none of them played yet.
  std::optional<Bot> own_bot;
};

/// The same request as a game that goes on line by line. By mail, the source must name the player's own side.
OrRefusal<OpenedSession> open_session(Host& host, const PlayRequest& request, Playing playing);

struct TurnByMail {
  Verdict refusal;
  std::span<const Line> unplayed;  ///< They wait for the other player.
};

/// Plays the own side's orders, and then those of its bot if it has one, until the other player has a choice.
TurnByMail play_turn_by_mail(OpenedSession& opened);

}  // namespace rollcall
