#include "rollcall/cli/interactive/prompt.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/text_file.h"

namespace rollcall::cli {
namespace {

/// A signal ends the input, so that the game is left by the same road as on Ctrl-D.
void end_the_input(int /*signal*/) {
  const int before = errno;
  const int nothing = ::open("/dev/null", O_RDONLY);
  ::dup2(nothing, STDIN_FILENO);
  ::close(nothing);
  errno = before;
}

}  // namespace

Prompt::Prompt(const Context& context, std::function<void()> before_waiting)
    : context_(context), before_waiting_(std::move(before_waiting)) {
  std::ranges::transform(signals, handlers_before_.begin(),
                         [](int signal) { return std::signal(signal, end_the_input); });
  if (context.at_a_terminal) editor_.emplace(context.err);
}

Prompt::~Prompt() {
  for (std::size_t number = 0; number < signals.size(); ++number)
    std::signal(signals[number], handlers_before_[number]);
}

std::optional<std::string> Prompt::read_line(const std::string& prompt, const LineEditor::Completer& completer) {
  if (editor_ || context_.in.rdbuf()->in_avail() <= 0) before_waiting_();
  context_.out.flush();
  if (editor_) return editor_->read(prompt, completer);
  context_.err.say(prompt);
  std::string line;
  return std::getline(context_.in, line) ? std::optional(line) : std::nullopt;
}

std::string Prompt::ask(std::string_view question, const LineEditor::Completer& completer) {
  while (true) {
    const std::optional<std::string> line = read_line(fmt::format("{}> ", question), completer);
    if (!line || !editor_) context_.err.line();
    if (!line) throw Leaving{};
    try {
      std::string answer(trim(decode_text(*line, "").text));
      if (same_keyword(answer, "quit") || same_keyword(answer, "exit")) throw Leaving{};
      return answer;
    } catch (const InputError& error) {
      object(error);
    }
  }
}

void Prompt::object(const InputError& error) const {
  for (const Problem& problem : error.problems()) context_.err.paragraph(problem.message, 2);
}

}  // namespace rollcall::cli
