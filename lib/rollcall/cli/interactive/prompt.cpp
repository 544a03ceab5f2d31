#include "rollcall/cli/interactive/prompt.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/log/wording.h"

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
}

Prompt::~Prompt() {
  for (std::size_t number = 0; number < signals.size(); ++number)
    std::signal(signals[number], handlers_before_[number]);
}

std::string Prompt::ask(std::string_view question) {
  for (std::string line;;) {
    if (context_.in.rdbuf()->in_avail() <= 0) before_waiting_();
    context_.out.flush();
    context_.err.say(fmt::format("{}> ", question));
    const bool answered = static_cast<bool>(std::getline(context_.in, line));
    if (!answered || !context_.err_is_terminal) context_.err.line();
    if (!answered) throw Leaving{};
    try {
      std::string answer(trim(decode_text(line, "").text));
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

AskedDice::AskedDice(const Context& context, Prompt& prompt, Match& match, TableDice& written,
                     std::optional<Side> viewer, bool asks)
    : context_(context), prompt_(prompt), match_(match), written_(written), viewer_(viewer), asks_(asks) {}

bool AskedDice::see_through(const std::function<Verdict()>& play, Verdict& refusal) {
  // A seed must be logged before the order that uses it, so the line starts again after each question.
  for (answers_.clear();;) {
    answers_used_ = 0;
    wanted_.reset();
    refusal = play();
    if (!refusal || refusal->rule != grounds::too_few_dice) return true;
    if (!wanted_) {
      match_.record_seed(draw_seed());
    } else if (!ask_for(*wanted_)) {
      return false;
    }
  }
}

Tally AskedDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  const bool in_the_open = !is_hidden(asked.who) && !is_hidden(asked.subject);
  ThrownFaces known;
  while (std::ssize(known) < asked.count) {
    if (const ThrownFace* face = written_.tray().take(asked.subject, key.ordinal)) {
      known.push_back(*face);
    } else if (in_the_open && answers_used_ < answers_.size()) {
      known.push_back(answers_[answers_used_++]);
    } else if (in_the_open && asks_) {
      wanted_ = ShortOfDice{asked, asked.count - static_cast<int>(known.size())};
      throw ShortOfDice(*wanted_);
    } else {
      break;
    }
  }
  TableDice table(Tray(known), match_.seed());
  Tally tally = table.roll(asked, key, faces);
  if (table.zero_read_as_ten() && !std::exchange(told_of_zero_, true)) context_.note("A 0 on a d10 is read as 10.");
  return tally;
}

bool AskedDice::is_hidden(Entity piece) const {
  return viewer_ && match_.setup().game().common_fields().secret(match_.position(), piece) == other(*viewer_);
}

bool AskedDice::ask_for(const ShortOfDice& wanted) {
  const Wording wording(match_.setup().game().vocabulary(), match_.setup().frame());
  const std::string bands = wording.of(wanted.asked.die);
  context_.err.paragraph(fmt::format("Throw {} for {}{}{}",
                                     counted(static_cast<std::uint64_t>(wanted.missing), "die", "dice"),
                                     wording.of(wanted.asked), bands.empty() ? "" : ": ", bands));
  for (bool lost = !std::exchange(told_how_, true);;) {
    if (lost)
      context_.err.paragraph(
          "Type the faces. Enter or `roll` lets rollcall roll these, `auto` all from now on; `cancel` takes the order "
          "back.",
          2);
    const std::string typed = prompt_.ask("dice");
    if (same_keyword(typed, "cancel")) return false;
    if (same_keyword(typed, "auto")) asks_ = false;
    if (!asks_ || typed.empty() || same_keyword(typed, "roll")) {
      answers_.resize(answers_.size() + static_cast<std::size_t>(wanted.missing));
      return true;
    }
    try {
      if (!same_keyword(typed, "help")) return take_faces(typed, wanted), true;
    } catch (const InputError& error) {
      prompt_.object(error);
    }
    lost = true;
  }
}

void AskedDice::take_faces(const std::string& typed, const ShortOfDice& wanted) {
  Problems problems;
  Remarks remarks;
  const ThrownFaces faces = parse_faces({typed}, problems, remarks);
  problems.throw_if_any();
  if (faces.empty() || std::ssize(faces) > wanted.missing) {
    throw InputError(fmt::format("that is {}, and this roll wants {}", counted(faces.size(), "face"), wanted.missing));
  }
  for (const ThrownFace& face : faces) face_on(face, wanted.asked.die.sides);
  answers_.insert(answers_.end(), faces.begin(), faces.end());
}

}  // namespace rollcall::cli
