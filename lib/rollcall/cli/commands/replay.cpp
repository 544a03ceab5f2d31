#include "rollcall/session/commands/replay.h"

#include <optional>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/account.h"

namespace rollcall::cli {
namespace {

class JsonLines final : public GameListener {
 public:
  explicit JsonLines(Printer& out) : out_(out) {}

  void begin(const Header& header, const Setup* /*setup*/) override {
    header_ = &header;
    position_ = header.opening;
  }
  void hear(std::span<const Event> events) override {
    for (const Event& event : events) {
      out_.json(event_data(*header_, event, position_));
      apply(event, position_);
    }
  }

 private:
  Printer& out_;
  const Header* header_ = nullptr;
  Position position_;
};

class Account final : public GameListener {
 public:
  explicit Account(Printer& out) : out_(out) {}

  void begin(const Header& header, const Setup* setup) override {
    print_heading(header, setup, out_);
    narrator_.emplace(header, setup, out_);
  }
  void hear(std::span<const Event> events) override { narrator_.value().hear(events); }
  const Position& position() const { return narrator_.value().position(); }

 private:
  Printer& out_;
  std::optional<Narrator> narrator_;
};

Exit run_replay(const Context& context) {
  const ReplayRequest request{context.arguments.operands().front(), context.arguments.text(flag::side),
                              !context.json()};
  JsonLines lines(context.out);
  Account account(context.out);
  const ReplayResult result =
      context.json() ? answer(context.host, request, lines) : answer(context.host, request, account);
  if (result.damage) throw DamagedLog(*result.damage);
  if (!context.json()) print_conclusion(result.header, account.position(), context.out);
  return Exit::fine;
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
          "and that rule's standing. The number before each line is its event, which `state` and `explain` take as "
          "--at. With --json there is a line for every event.\n"
          "Of a damaged log it tells the undamaged part, says where that ends, and fails. It does not check that the "
          "game obeyed the rules: `verify` does.",
      .examples{"rollcall replay game.replay", "rollcall replay game.replay --side red"},
      .operands{1, 1},
      .flags{flag::side},
      .run = run_replay,
  };
}

}  // namespace rollcall::cli
