#include "rollcall/cli/interactive/interactive.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "rollcall/cli/game_in_play.h"
#include "rollcall/cli/interactive/prompt.h"
#include "rollcall/cli/interactive/prompt_log.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/legal_orders.h"

namespace rollcall::cli {
namespace {

using BotsBySide = BySide<std::optional<Bot>>;

/// The side of a person who plays a bot.
std::optional<Side> person_among(const BotsBySide& bots) {
  if (bots[Side::first] && bots[Side::second])
    throw UsageError("--interactive leaves a side to you: name the bot's, as in --bot red=tactical");
  for (const Side side : both_sides) {
    if (bots[other(side)]) return side;
  }
  return std::nullopt;
}

/// Whose turn it is to speak, and what becomes of what they say.
class Host {
 public:
  Host(const Context& context, const Script& script, Match& match, Scorer& scorer, const BotsBySide& bots,
       bool asks_for_dice)
      : context_(context),
        setup_(match.setup()),
        wording_(setup_.game().vocabulary(), setup_.frame()),
        script_(script),
        match_(match),
        scorer_(scorer),
        person_(person_among(bots)),
        bots_(setup_, bots, match.seed().value_or(Seed{})),
        prompt_(context, [&scorer] { scorer.save(); }),
        written_(Tray(script.dice), std::nullopt),
        dice_(context, prompt_, match, written_, person_, asks_for_dice),
        player_(match, written_) {
    match.use(dice_);
  }

  /// Until the game is over. Throws `Leaving`.
  void preside() {
    play_the_script();
    while (!match_.over()) {
      scorer_.tell_the_news();
      person_ ? take_turns() : listen();
    }
  }

 private:
  /// False, with a word as to why, if it leaves no trace.
  bool attempt(const std::function<Verdict()>& play) {
    Verdict refusal;
    try {
      if (!dice_.see_through(play, refusal)) return context_.err.line("  Taken back."), false;
    } catch (const InputError& error) {
      return prompt_.object(error), false;
    }
    if (refusal) context_.err.paragraph(refusal->message(), 2);
    return !refusal;
  }

  /// For what no person ordered, and so none can take back.
  void insist(const std::function<void()>& play) {
    Verdict refusal;
    while (!dice_.see_through([&] { return player_.attempt({}, {}, [&] { return play(), Verdict(); }); }, refusal)) {
      context_.err.line("  This roll cannot be taken back; `quit` leaves the game just before it.");
    }
    if (refusal) throw Bug(refusal->message());
  }

  void play_the_script() {
    const std::span<const Line> lines = script_.lines;
    const std::size_t leading = leading_dice_lines(lines);
    for (const Line& line : lines.first(leading)) player_.play(line);
    if (!match_.begun()) insist([&] { match_.begin(); });
    for (const Line& line : lines.subspan(leading)) {
      if (!attempt([&] { return player_.play(line); }))
        return context_.err.line("  The written orders stop here, at line {}.", line.origin.line);
      scorer_.tell_the_news();
    }
  }

  /// The waiting side speaks first, since a reaction must come before the next order.
  void take_turns() {
    const bool own_turn = match_.position().clock.side == *person_;
    const bool passing = has_yet_to_reach(passes_until_, setup_.frame().calendar, match_.position());
    if (!own_turn && !passing && !has_declined() && !legal_now().empty()) return listen();
    if (const auto order = bots_.propose(match_, other(*person_))) {
      return insist([&] {
        if (const Verdict refusal = match_.give(*order)) throw Bug("a bot's order is refused: " + refusal->message());
      });
    }
    own_turn && !passing ? listen() : insist([&] { match_.play(Order::pass()); });
  }

  bool has_declined() const { return declined_at_ == scorer_.log().events.size(); }
  bool is_reacting() const { return person_ && match_.position().clock.side != *person_; }

  std::vector<LegalOrders> legal_now() const {
    std::vector<LegalOrders> legal;
    for (const Side side : both_sides) {
      if (!bots_.plays(side))
        std::ranges::move(legal_orders(setup_, match_.position(), side), std::back_inserter(legal));
    }
    return legal;
  }

  void listen() {
    const Clock clock = match_.position().clock;
    if (std::exchange(announced_, clock) != clock) {
      const std::vector<LegalOrders> legal = legal_now();
      context_.err.line("\n{}: {}", wording_.of(clock),
                        legal.empty() ? "nothing to order; `end` goes on" : "these orders are legal, and `end`");
      print_verbs(legal, wording_, context_.err);
    }
    const std::string typed =
        prompt_.ask(wording_.of(clock) + (is_reacting() ? " (you may react; `end` goes on)" : ""));
    try {
      if (!answer_question(typed)) take_order(typed);
    } catch (const InputError& error) {
      prompt_.object(error);
    }
  }

  bool answer_question(std::string_view typed) {
    const Frame& seen = scorer_.setup_as_seen().frame();
    const bool asks_help = same_keyword(typed.substr(0, 5), "help ");
    const Piece* piece = find_piece(seen, asks_help ? trim(typed.substr(5)) : typed);
    if (same_keyword(typed, "map")) {
      scorer_.show_map();
    } else if (same_keyword(typed, "help") || typed == "?") {
      help();
    } else if (piece == nullptr && (same_keyword(typed, "undo") || same_keyword(typed, "back"))) {
      context_.err.line(
          "  An order that has been played stands; `cancel` takes one back while its dice are asked for.");
    } else if (piece != nullptr && !same_keyword(typed, "end") && !same_keyword(typed, "resolve")) {
      std::vector<LegalOrders> legal = legal_now();
      std::erase_if(legal, [&](const LegalOrders& options) { return wording_.of(options.actor) != piece->name; });
      legal.empty() ? context_.err.line("  You have no order for {} now.", piece->name)
                    : print_orders(legal, wording_, context_.err);
    } else {
      return false;
    }
    return true;
  }

  void help() const {
    print_orders(legal_now(), wording_, context_.err);
    context_.err.table({{{"ORDER : 6 2"}, {"an order, with the faces thrown for it"}},
                        {{"end"}, {is_reacting() ? "lets the other side go on" : "finishes this phase"}},
                        {{"resolve"}, {"finishes this player turn"}},
                        {{"turn N SIDE PHASE"}, {"passes until that phase"}},
                        {{"UNIT"}, {"lists what that unit may do"}},
                        {{"map"}, {"shows the position"}},
                        {{"quit"}, {"leaves, with the game saved in " + scorer_.path()}}},
                       2);
  }

  std::vector<Line> read_lines(const std::string& typed, const Setup& setup, Remarks& remarks) const {
    Problems problems;
    std::vector<Line> lines = parse_orders({typed}, setup, problems, remarks);
    problems.throw_if_any();
    return lines;
  }

  void take_order(const std::string& typed) {
    Remarks remarks;
    read_lines(typed, scorer_.setup_as_seen(), remarks);  // so that no hint names a unit which is still hidden
    remarks.clear();
    for (Line& line : read_lines(typed, setup_, remarks)) {
      const Line& kept = typed_.emplace_back(std::move(line));
      if (!person_ || !is_settled_with_bot(kept)) attempt([&] { return player_.play(kept); });
    }
    std::ranges::move(player_.take_remarks(), std::back_inserter(remarks));
    for (const Problem& remark : remarks) context_.note("  " + remark.message);
  }

  /// Against a bot a person passes only for himself, and orders only his own.
  bool is_settled_with_bot(const Line& line) {
    const auto* order = std::get_if<Order>(&line.says);
    const auto until = passes_until(line, setup_.frame().calendar, match_.position().clock);
    if (until || (order != nullptr && order->is_pass() && is_reacting())) {
      if (!line.faces.empty())
        throw InputError("the bot may act first, so leave these dice out: they will be asked for");
      if (const Verdict refusal = judge_heading(line, nullptr, setup_, match_.position()))
        throw InputError(refusal->message());
      passes_until_ = until.value_or(0);
      if (!until) declined_at_ = scorer_.log().events.size();
      return true;
    }
    if (order != nullptr && details_of(setup_, {}, *order).by == other(*person_)) {
      throw InputError(fmt::format("{} is the bot's; you play {}", wording_.of(order->actors.front()),
                                   setup_.frame().sides[*person_]));
    }
    return false;
  }

  const Context& context_;
  const Setup& setup_;
  Wording wording_;
  const Script& script_;
  Match& match_;
  Scorer& scorer_;
  std::optional<Side> person_;
  Bots bots_;
  Prompt prompt_;
  TableDice written_;
  AskedDice dice_;
  ScriptPlayer player_;
  std::deque<Line> typed_;  ///< The player points into them.
  std::optional<Clock> announced_;
  std::optional<std::size_t> declined_at_;  ///< the length of the log when the person last let the bot go on
  int passes_until_ = 0;
};

bool holds_thrown_dice(const Log& log) {
  return std::ranges::any_of(log.events, [](const Event& event) {
    const auto* roll = event.get<Roll>();
    return roll != nullptr && std::ranges::any_of(roll->faces, &Face::thrown);
  });
}

void say_how_to_resume(const Context& context, const std::string& path) {
  std::string bots;
  for (const std::string& bot : context.arguments.all(flag::bot)) bots += " --bot " + shell_word(bot);
  context.err.line("To go on: rollcall play --resume {0} --interactive{1} -o {0}", shell_word(path), bots);
}

}  // namespace

Exit play_at_prompt(const Context& context, const Scenario& scenario, LogReader* so_far, GameFile file) {
  const BotsBySide bots = bots_of(context.arguments, scenario.setup->frame());
  const std::optional<Seed> seed = context.arguments.has(flag::seed) ? seed_of(context.arguments) : scenario.seed;
  Scorer scorer(context, scenario, person_among(bots), std::move(file));
  Rerun rerun(*scenario.setup, scenario.opening, &scorer);
  const Cautions cautions = so_far != nullptr ? follow_to_the_end(rerun, *so_far) : Cautions();
  Match& match = rerun.match();
  const bool asks_for_dice = !seed && (!match.seed() || holds_thrown_dice(scorer.log()));
  if (seed) match.record_seed(*seed);
  scorer.save();
  scorer.skip_the_past();
  if (so_far != nullptr) {
    print_cautions(cautions, *so_far, person_among(bots) ? Particulars::kept_back : Particulars::shown,
                   context.json() ? context.err : context.out);
  }
  context.out.flush();
  context.note(
      fmt::format("`help` lists what is legal, `map` shows the position and `quit` leaves. The game is kept in {}.",
                  scorer.path()));

  Host host(context, scenario.script, match, scorer, bots, asks_for_dice);
  try {
    host.preside();
  } catch (const Leaving&) {  // NOLINT(bugprone-empty-catch): leaving is no failure
  } catch (...) {
    scorer.save();
    throw;
  }
  scorer.finish();
  if (!match.over()) say_how_to_resume(context, scorer.path());
  return Exit::fine;
}

}  // namespace rollcall::cli
