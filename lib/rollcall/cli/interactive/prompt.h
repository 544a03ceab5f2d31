#pragma once

#include <array>
#include <csignal>
#include <functional>
#include <optional>
#include <string>

#include "rollcall/cli/command.h"
#include "rollcall/cli/interactive/line_editor.h"

namespace rollcall::cli {

/// Thrown when the player leaves: by `quit`, the end of the input, Ctrl-C or a hang-up.
struct Leaving {};

/// Asks people at a table. It writes to standard error, so that the output is the account of the game alone.
class Prompt {
 public:
  /// `before_waiting` is called whenever the answer is not there already.
  Prompt(const Context& context, std::function<void()> before_waiting);
  Prompt(const Prompt&) = delete;
  Prompt& operator=(const Prompt&) = delete;
  ~Prompt();

  /// The next line that is text, trimmed. Throws `Leaving`.
  std::string ask(std::string_view question, const LineEditor::Completer& completer = {});
  /// Says what is wrong with an answer.
  void object(const InputError& error) const;

 private:
  static constexpr std::array signals{SIGINT, SIGHUP, SIGTERM};

  std::optional<std::string> read_line(const std::string& prompt, const LineEditor::Completer& completer);

  const Context& context_;
  std::function<void()> before_waiting_;
  std::array<void (*)(int), signals.size()> handlers_before_{};
  std::optional<LineEditor> editor_;  ///< only on a terminal
};

}  // namespace rollcall::cli
