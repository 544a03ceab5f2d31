#include "rollcall/cli/interactive/interactive.h"

#include <algorithm>
#include <utility>

#include "rollcall/cli/interactive/dice_prompt.h"
#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/text/legal_orders.h"
#include "rollcall/view/text/odds.h"
#include "rollcall/view/text/play.h"

namespace rollcall::cli {
namespace {

/// What follows a first word, if the text begins with that word.
std::optional<std::string> after_word(std::string_view word, std::string_view text) {
  const std::string_view first = text.substr(0, text.find(' '));
  if (!same_keyword(first, word)) return std::nullopt;
  return std::string(trim(text.substr(first.size())));
}

/// Turns what is typed into calls on the session, and its replies into words.
class OrderPrompt {
 public:
  OrderPrompt(const Context& context, GameSession& session, SessionOutput& output)
      : context_(context),
        session_(session),
        output_(output),
        view_(output.view()),
        wording_(session.log().header),
        prompt_(context, [&output] { output.save(); }),
        dice_(context, prompt_, session) {}

  /// Until the game is over. Throws `Leaving`.
  void run(std::vector<Line> written) {
    const bool by_mail = session_.seating().own_side && !session_.seating().opponent;
    try {
      settle(by_mail ? session_.submit(std::move(written)) : session_.submit_as_written(std::move(written)));
    } catch (const InputError& error) {
      prompt_.object(error);
    }
    if (const auto rest = session_.unplayed(); !rest.empty())
      context_.err.line("  The written orders stop here, at line {}.", rest.front().origin.line);
    // After a line that was refused, a bot may still have to act.
    for (settle(session_.submit({})); !session_.match().over(); settle(session_.submit({}))) listen();
  }

 private:
  static constexpr std::size_t orders_in_help = 8;
  static constexpr std::size_t orders_of_one_unit = 60;

  /// Gets a reply its dice, and tells what came of it.
  void settle(GameSession::Reply reply) {
    while (const auto* wanted = std::get_if<ShortOfDice>(&reply)) {
      output_.tell_the_news();
      auto answer = dice_.ask_for(*wanted);
      if (!answer) return context_.err.line("  Taken back.");
      reply = *std::move(answer);
    }
    output_.tell_the_news();
    note(session_.take_remarks());
    if (const auto* refusal = std::get_if<Refusal>(&reply)) context_.err.paragraph(refusal->message(), 2);
    if (std::holds_alternative<GameSession::MustWait>(reply)) print_who_must_act(session_, context_.err);
  }

  void note(const Remarks& remarks) const {
    for (const Problem& remark : remarks) context_.host.note("  " + remark.message);
  }

  void listen() {
    const NextToAct next = session_.next_to_act();
    announce(next);
    const std::string typed = prompt_.ask(label_for(next), [this](std::string_view begun) {
      const auto order = after_word("odds", begun) && begun.size() > 4 ? begun.substr(5) : begun;
      return complete(order, lines_to_complete());
    });
    try {
      if (answer_question(typed)) return;
      Remarks remarks;
      std::vector<Line> lines = view_.read(typed, remarks);
      note(remarks);
      settle(session_.submit(std::move(lines)));
    } catch (const InputError& error) {
      prompt_.object(error);
    }
  }

  void announce(const NextToAct& next) {
    const Clock clock = session_.match().position().clock;
    if (std::exchange(announced_, clock) == clock || is_the_other_players(next)) return;
    const std::vector<LegalOrders> legal = view_.legal_orders(1);
    context_.err.line("\n{}: {}", wording_.of(clock),
                      legal.empty() ? "nothing to order; type `end` to continue" : "these orders are legal, and `end`");
    print_verbs(legal, wording_, context_.err);
    if (next.reacting && session_.seating().own_side && !std::exchange(told_of_standing_orders_, true))
      context_.err.line("  To be asked less often, type `hold fire` or `react as bot`; `help` says more.");
  }

  bool is_the_other_players(const NextToAct& next) const { return session_.seating().own_side == other(next.side); }

  std::string label_for(const NextToAct& next) const {
    const std::string clock = wording_.of(session_.match().position().clock);
    const std::string& side = session_.setup()->frame().sides[next.side];
    if (is_the_other_players(next)) return fmt::format("{} (waiting for {}; `quit` leaves)", clock, side);
    if (!next.reacting) return clock;
    return session_.seating().own_side ? clock + " (you may react, or `end`)"
                                       : fmt::format("{} ({} may react)", clock, side);
  }

  /// False if the text is for the game.
  bool answer_question(std::string_view typed) {
    const auto topic = after_word("help", typed);
    const Piece* piece = find_piece(view_.setup()->frame(), topic.value_or(std::string(typed)));
    const auto order_for_odds = after_word("odds", typed);
    if (same_keyword(typed, "map")) {
      output_.show_map();
    } else if (typed == "?" || (topic && piece == nullptr && !is_a_piece("help", typed))) {
      help();
    } else if (piece == nullptr && (same_keyword(typed, "undo") || same_keyword(typed, "back"))) {
      context_.err.line("  Taken back: {}", to_string(session_.undo(), *session_.setup()));
    } else if (order_for_odds && !is_a_piece("odds", typed)) {
      show_odds(*order_for_odds);
    } else if (piece != nullptr && !same_keyword(typed, "end") && !same_keyword(typed, "resolve")) {
      show_orders_of(piece->name);
    } else {
      return false;
    }
    return true;
  }

  /// A unit that is named as one of the prompt's words can still be given orders.
  bool is_a_piece(std::string_view word, std::string_view typed) {
    return typed.size() > word.size() && find_piece(view_.setup()->frame(), word) != nullptr;
  }

  void show_odds(const std::string& order) {
    const ExactOdds odds = view_.odds_of(order);
    if (odds.refusal) return context_.err.paragraph(odds.refusal->message(), 2);
    std::vector<ChanceColumn> columns;
    if (!odds.before_checks.empty()) columns.push_back(column_of("at once", odds.before_checks));
    columns.push_back(column_of(columns.empty() ? "exact chance" : "after the check", odds.status_odds));
    print_odds(*view_.setup(), final_position(view_.log()), columns, context_.err);
  }

  void show_orders_of(const std::string& name) const {
    std::vector<LegalOrders> legal = view_.legal_orders(orders_of_one_unit + 1);
    std::erase_if(legal, [&](const LegalOrders& orders) { return wording_.of(orders.actor) != name; });
    legal.empty() ? context_.err.line("  You have no order for {} now.", name)
                  : print_orders(legal, orders_of_one_unit, wording_, context_.err);
  }

  void help() const {
    print_orders(view_.legal_orders(orders_in_help + 1), orders_in_help, wording_, context_.err);
    const bool has_a_side = session_.seating().own_side.has_value();
    const std::string side = has_a_side ? "" : "SIDE ";
    context_.err.table(
        {{{"ORDER : 6 2"}, {"an order, with the faces thrown for it"}},
         {{"end"},
          {has_a_side && session_.next_to_act().reacting ? "lets the other side go on" : "finishes this phase"}},
         {{"resolve"}, {"finishes this player turn"}},
         {{"turn N SIDE PHASE"}, {"passes until that phase"}},
         {{side + "hold fire"}, {"makes no reaction in the other side's turn; add `all game` for every turn"}},
         {{side + "react as bot"}, {"lets the tactical bot make those reactions; `all game` likewise"}},
         {{side + "ask me"}, {"cancels either"}},
         {{"UNIT"}, {"lists what that unit may do"}},
         {{"odds ORDER"}, {"gives the exact chances of an order, and plays nothing"}},
         {{"undo"}, {"takes back an order that rolled no die and showed no secret"}},
         {{"map"}, {"shows the position"}},
         {{"quit"}, {"leaves, with the game saved in " + output_.file().path()}}},
        2);
  }

  /// Places are too many to offer, so an order that takes one ends at its verb.
  std::vector<std::string> lines_to_complete() const {
    constexpr std::size_t most = 256;
    std::vector<std::string> lines{"end", "resolve", "turn ", "odds ", "undo", "map", "help", "quit"};
    for (const Side side : both_sides) {
      if (session_.seating().own_side == other(side)) continue;
      const std::string whose = session_.seating().own_side ? "" : session_.setup()->frame().sides[side] + ' ';
      for (const std::string_view kind : names_of(StandingOrder::Kind{})) lines.push_back(whose + std::string(kind));
    }
    for (const LegalOrders& legal : view_.legal_orders(most)) {
      if (legal.are_of_places()) {
        lines.push_back(wording_.of(Order{legal.verb->word, {legal.actor}}) + ' ');
      } else {
        for (const Order& order : legal.orders) lines.push_back(wording_.of(order));
      }
    }
    return lines;
  }

  const Context& context_;
  GameSession& session_;
  SessionOutput& output_;
  SessionView& view_;
  Wording wording_;
  Prompt prompt_;
  DicePrompt dice_;
  std::optional<Clock> announced_;
  bool told_of_standing_orders_ = false;
};

void say_how_to_resume(const Context& context, const std::string& path) {
  std::string players;
  for (const Flag& kept : {flag::as, flag::bot}) {
    for (const std::string& value : context.arguments.all(kept))
      players += fmt::format(" --{} {}", kept.name, shell_word(value));
  }
  context.err.line("To go on: rollcall play --resume {0} --interactive{1} -o {0}", shell_word(path), players);
}

}  // namespace

Exit play_at_prompt(const Context& context, GameSession& session, SessionOutput& output, std::vector<Line> written) {
  output.save();
  context.out.flush();
  context.host.note(
      fmt::format("`help` lists what is legal, `map` shows the position and `quit` leaves. The game is kept in {}.",
                  output.file().path()));
  try {
    OrderPrompt(context, session, output).run(std::move(written));
  } catch (const Leaving&) {  // NOLINT(bugprone-empty-catch): leaving is no failure
  } catch (...) {
    output.save();
    throw;
  }
  output.finish();
  if (!session.match().over()) say_how_to_resume(context, output.file().path());
  return Exit::fine;
}

}  // namespace rollcall::cli
