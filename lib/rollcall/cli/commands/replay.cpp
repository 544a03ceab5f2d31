#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/account.h"

namespace rollcall::cli {
namespace {

class JsonLines final : public Listener {
 public:
  JsonLines(const Header& header, Printer& out) : header_(header), out_(out), position_(header.opening) {}

  void hear(std::span<const Event> events) override {
    for (const Event& event : events) {
      out_.json(event_data(header_, event, position_));
      apply(event, position_);
    }
  }

 private:
  const Header& header_;
  Printer& out_;
  Position position_;
};

/// Passes on all of a log that is sound, and gives the damage that ends it, if any.
std::optional<DamagedLog> read_sound_part(LogReader& reader, Listener& listener) {
  try {
    for (auto events = reader.next(); !events.empty(); events = reader.next()) listener.hear(events);
  } catch (const DamagedLog& damage) {
    listener.hear(reader.remainder());
    return damage;
  }
  return std::nullopt;
}

/// `feed` gives the events to a listener, and any damage back.
template <class Feed>
Exit tell_game(const Context& context, const Header& header, Feed feed) {
  std::optional<DamagedLog> damage;
  if (context.json()) {
    JsonLines lines(header, context.out);
    damage = feed(lines);
  } else {
    const SharedSetup setup = setup_for_reading(context, header);
    print_heading(header, setup.get(), context.out);
    Narrator narrator(header, setup.get(), context.out);
    damage = feed(narrator);
    if (!damage) print_conclusion(header, narrator.position(), context.out);
  }
  if (damage) throw DamagedLog(*damage);
  return Exit::fine;
}

Exit run_replay(const Context& context) {
  LogReader reader(context.arguments.operands().front());
  const auto side = context.arguments.text(flag::side);
  if (!side)
    return tell_game(context, reader.header(), [&](Listener& listener) { return read_sound_part(reader, listener); });

  const Side viewer = side_named(*side, reader.header().frame, "--side");
  Log log{reader.header()};
  Recorder recorder(log.events);
  auto damage = read_sound_part(reader, recorder);
  const Log view = side_view(log, viewer);
  return tell_game(context, view.header, [&](Listener& listener) { return listener.hear(view.events), damage; });
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .group = Group::look,
      .summary = "tell the game from its log",
      .usages{"LOG [--side SIDE]"},
      .description =
          "Gives an account of the battle: each attack with its odds, modifiers, dice and result, the rule applied, "
          "and "
          "that rule's standing. The number before each line is its event, which `state` and `explain` take as --at. "
          "With --json there is a line for every event.\n"
          "Of a damaged log it tells all that is sound, says where that ends, and fails. It does not check that the "
          "game obeyed the rules: `verify` does.",
      .examples{"rollcall replay game.replay", "rollcall replay game.replay --side red"},
      .operands{1, 1},
      .flags{flag::side},
      .run = run_replay,
  };
}

}  // namespace rollcall::cli
