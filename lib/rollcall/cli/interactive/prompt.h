#pragma once

#include <array>
#include <csignal>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "rollcall/cli/command.h"
#include "rollcall/engine/script_player.h"

/// Talking to people at a table. Prompts go to standard error, so that the output is the account of the game alone.
namespace rollcall::cli {

/// Thrown when the player leaves: by `quit`, the end of the input, Ctrl-C or a hang-up.
struct Leaving {};

class Prompt {
 public:
  /// `before_waiting` is called whenever the answer is not there already.
  Prompt(const Context& context, std::function<void()> before_waiting);
  Prompt(const Prompt&) = delete;
  Prompt& operator=(const Prompt&) = delete;
  ~Prompt();

  /// The next line that is text, trimmed. Throws `Leaving`.
  std::string ask(std::string_view question);
  /// Says what is wrong with an answer.
  void object(const InputError& error) const;

 private:
  static constexpr std::array signals{SIGINT, SIGHUP, SIGTERM};

  const Context& context_;
  std::function<void()> before_waiting_;
  std::array<void (*)(int), signals.size()> handlers_before_{};
};

/// Dice that are asked for as they are thrown, once those written down have run out.
class AskedDice final : public Dice {
 public:
  /// The match must use these dice, and its script player `written`. What `viewer` may not know of is rolled unasked.
  AskedDice(const Context& context, Prompt& prompt, Match& match, TableDice& written, std::optional<Side> viewer,
            bool asks);

  /// Tries a line of play until it has all its dice. False if the player takes it back.
  bool see_through(const std::function<Verdict()>& play, Verdict& refusal);
  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

 private:
  bool is_hidden(Entity piece) const;
  bool ask_for(const ShortOfDice& wanted);
  void take_faces(const std::string& typed, const ShortOfDice& wanted);

  const Context& context_;
  Prompt& prompt_;
  Match& match_;
  TableDice& written_;
  std::optional<Side> viewer_;
  bool asks_;
  ThrownFaces answers_;  ///< for the present line
  std::size_t answers_used_ = 0;
  std::optional<ShortOfDice> wanted_;
  bool told_how_ = false;
  bool told_of_zero_ = false;
};

}  // namespace rollcall::cli
