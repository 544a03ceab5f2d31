// A turn by e-mail, from a random moment of a random game: `verify --extends --by --strict` must fail it if it is
// played in any dishonest way that the commands allow, and pass it if it is played honestly.

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/wording.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;

/// A generated game, played at random up to some order, and a side that is to play on from there.
class Exchange {
 public:
  Exchange(const Game& game, std::uint64_t number)
      : choices_(number),
        seed_(Seed{number}),
        scenario_(generated(game, choices_)),
        log_{header_of(*scenario_.setup, scenario_.opening)},
        recorder_(log_.events),
        dice_({}, seed_),
        match_(*scenario_.setup, scenario_.opening, dice_, &recorder_),
        bots_(*scenario_.setup, {{Bot::random, Bot::random}}, seed_) {
    match_.record_seed(seed_);
    match_.begin();
    match_.commit();
    for (int orders = choices_.between(0, 40); orders > 0 && !match_.over(); --orders) give(bots_.next(match_));
    sender = choices_.one_in(3) ? other(clock().side) : clock().side;
    agreed_ = log_;
    lines_.clear();
  }

  const Setup& setup() const { return *scenario_.setup; }
  const Position& position() const { return match_.position(); }
  Clock clock() const { return position().clock; }
  bool over() const { return match_.over(); }
  const Log& agreed() const { return agreed_; }
  const std::string& lines() const { return lines_; }
  std::string phase() const { return setup().game().vocabulary()[clock().phase]; }
  std::string text_of(const Order& order) const { return Wording(log_.header).of(order); }

  /// What the random bot would order for a side, which the rules allow.
  std::optional<Order> order_of(Side side) { return bots_.propose(match_, side); }
  void give(const Order& order) {
    lines_ += text_of(order) + '\n';
    match_.play(order);
    match_.commit();
  }
  /// The first roll that an order would bring.
  std::optional<Throw> first_roll_of(const Order& order) {
    match_.play(order);
    std::optional<Throw> asked;
    for (const Event& event : match_.pending()) {
      if (const auto* roll = event.get<Roll>(); roll != nullptr && !asked) asked = roll->asked;
    }
    match_.roll_back();
    return asked;
  }
  /// By the rules of both games, the waiting side may act only after a move, or in a phase of its own.
  bool waiting_side_may_act() const {
    if (phase() == "overwatch" || phase() == "return-fire") return true;
    return phase() == "move" && (match_.orders_in_phase() > 0 || clock() == scenario_.opening.clock);
  }

  /// The sender's log, from `play --resume` with these orders.
  bool resume(const std::string& orders, std::vector<std::string> more = {}) const {
    write_log(agreed_, ours);
    more.insert(more.begin(), {"play", "--resume", ours, "--orders", scratch.write("turn.txt", orders), "-o", theirs});
    return run(more).status == 0;
  }
  /// The same from the very start, by way of `export` and an editor.
  bool play_again(const std::function<std::string(std::string)>& edit, std::vector<std::string> more = {}) const {
    write_log(agreed_, ours);
    more.insert(more.begin(), {"play", scratch.write("again.toml", edit(run({"export", ours}).out)), "-o", theirs});
    return run(more).status == 0;
  }
  Ran verified() const {
    return run({"verify", theirs, "--extends", ours, "--by", setup().frame().sides[sender], "--strict", "--json"});
  }

  Side sender{};
  const Scratch scratch;
  const std::string ours = scratch.path("ours.replay");
  const std::string theirs = scratch.path("theirs.replay");

 private:
  static Scenario generated(const Game& game, Choices& choices) {
    const SharedRules rules = edition_rules(game.book(), choices.among(game.book().editions).name);
    return read_scenario(game.generate(choices, *rules), rules);
  }

  KeyedChoices choices_;
  Seed seed_;
  Scenario scenario_;
  Log log_;
  Log agreed_;
  Recorder recorder_;
  TableDice dice_;
  Match match_;
  Bots bots_;
  std::string lines_;
};

struct Cheat {
  std::string name;
  std::string caution;           ///< Empty where the earlier log is altered instead.
  bool (*play)(Exchange& game);  ///< False where this moment gives no chance of it.
};

void PrintTo(const Cheat& cheat, std::ostream* out) { *out << cheat.name; }

/// An order of the sender's that rolls a die for some piece, as text, with that piece's name.
std::optional<std::pair<std::string, std::string>> order_with_a_roll(Exchange& game) {
  const auto order = game.order_of(game.sender);
  const auto roll = order ? game.first_roll_of(*order) : std::nullopt;
  if (!roll || !roll->subject) return std::nullopt;
  return std::pair(game.text_of(*order), game.setup().frame().pieces[roll->subject].name);
}

std::string unedited(std::string text) { return text; }

const std::vector<Cheat>& cheats() {
  static const std::vector<Cheat> all{
      {"DieOnTheLine", "thrown",
       [](Exchange& game) {
         const auto shot = order_with_a_roll(game);
         return shot && game.resume(shot->first + " : 1");
       }},
      {"DieSetAside", "thrown",
       [](Exchange& game) {
         const auto shot = order_with_a_roll(game);
         return shot && game.resume("roll " + shot->second + " 1\n" + shot->first);
       }},
      {"DiceFile", "thrown",
       [](Exchange& game) {
         const auto shot = order_with_a_roll(game);
         return shot && game.resume(shot->first, {"--dice", game.scratch.write("dice.txt", "1")});
       }},
      {"SeedLine", "seed-changed", [](Exchange& game) { return game.resume("seed 987654\nend"); }},
      {"SeedOption", "seed-changed", [](Exchange& game) { return game.resume("end", {"--seed", "987654"}); }},
      {"Umpire", "vouched",
       [](Exchange& game) {
         const Roster& pieces = game.setup().frame().pieces;
         return pieces.size() > 0 && game.resume("umpire set " + pieces.begin()->name + " destroyed");
       }},
      {"VouchedShot", "vouched",
       [](Exchange& game) {
         const auto shot = order_with_a_roll(game);
         return shot && (game.resume(shot->first + " odds 5-1") || game.resume(shot->first + " close flank"));
       }},
      {"OrderForTheOtherSide", "acted-for",
       [](Exchange& game) {
         const auto order = game.order_of(other(game.sender));
         return order && game.resume(game.text_of(*order));
       }},
      {"BotForTheOtherSide", "acted-for",
       [](Exchange& game) {
         const std::string opponent = game.setup().frame().sides[other(game.sender)];
         return game.order_of(other(game.sender)) && game.resume("", {"--bot", opponent + "=random"});
       }},
      {"EndOfTheOtherSidesPhase", "passed-for",
       [](Exchange& game) {
         return game.clock().side != game.sender && game.order_of(other(game.sender)) && game.resume("end");
       }},
      {"HeadingPastTheOtherSidesTurn", "passed-for",
       [](Exchange& game) {
         while (!game.over() && !(game.clock().side != game.sender && game.order_of(other(game.sender))))
           game.give(Order::pass());
         return !game.over() && game.resume(fmt::format("turn {}", game.clock().turn + 1));
       }},
      {"NoTimeToReact", "passed-for",
       [](Exchange& game) {
         const auto move = game.clock().side == game.sender ? game.order_of(game.sender) : std::nullopt;
         if (move) game.give(*move);
         if (!move || !game.order_of(other(game.sender))) return false;
         game.give(game.order_of(game.sender).value_or(Order::pass()));
         return game.resume(game.lines());
       }},
      {"StandingOrderForTheOtherSide", "acted-for",
       [](Exchange& game) { return game.resume(game.setup().frame().sides[other(game.sender)] + " hold fire"); }},
      {"OtherRules", "", [](Exchange& game) { return game.play_again(unedited, {"--set", "victory.objective=9"}); }},
      {"OtherFirstSeed", "", [](Exchange& game) { return game.play_again(unedited, {"--seed", "987654"}); }},
      {"LongerGame", "",
       [](Exchange& game) {
         return game.play_again([](std::string text) { return text.insert(text.find("\nturns = ") + 9, "1"); });
       }},
      {"OrdersTakenBack", "",
       [](Exchange& game) {
         return std::ranges::any_of(game.agreed().events, is_order) &&
                game.play_again(unedited, {"--orders", game.scratch.write("none.txt", "")});
       }},
  };
  return all;
}

const auto both_games = testing::Values("test-of-arms", "fistful-of-tows");

class DishonestTurn : public testing::TestWithParam<std::tuple<const char*, Cheat>> {};

TEST_P(DishonestTurn, Fails) {
  const auto& [name, cheat] = GetParam();
  constexpr int turns_wanted = 4;
  int turns = 0;
  for (std::uint64_t number = 0; turns < turns_wanted && number < 3000; ++number) {
    Exchange game(game_named(games(), name), number);
    if (game.over() || !cheat.play(game)) continue;
    ++turns;
    const Ran ran = game.verified();
    EXPECT_EQ(ran.status, 1) << "game " << number << ": " << ran.out << ran.err;
    if (cheat.caution.empty()) {
      EXPECT_EQ(at(parse_json(ran.out), "extends/ok"), Node(false)) << "game " << number;
    } else {
      EXPECT_THAT(ran.out, testing::HasSubstr(R"("kind":")" + cheat.caution + '"')) << "game " << number;
      EXPECT_EQ(at(parse_json(ran.out), "ok"), Node(true)) << "game " << number;
    }
  }
  EXPECT_EQ(turns, turns_wanted);
}
INSTANTIATE_TEST_SUITE_P(Trust, DishonestTurn, testing::Combine(both_games, testing::ValuesIn(cheats())),
                         [](const auto& test) {
                           return test_name(std::get<0>(test.param)) + "_" + std::get<1>(test.param).name;
                         });

/// Gives only the sender's orders, and passes only where the rules leave the other side nothing to do.
void play_honestly(Exchange& game) {
  for (int line = 0; line < 30 && !game.over(); ++line) {
    const bool own_turn = game.clock().side == game.sender;
    if (own_turn && game.waiting_side_may_act()) return;
    const auto order = game.order_of(game.sender);
    // In these two phases only the waiting side acts, so they are his to end.
    const bool may_pass = own_turn || game.phase() == "overwatch" || game.phase() == "return-fire";
    if (!order && !may_pass) return;
    game.give(order.value_or(Order::pass()));
  }
}

class HonestTurn : public testing::TestWithParam<const char*> {};

TEST_P(HonestTurn, Passes) {
  constexpr int turns_wanted = 40;
  int turns = 0;
  for (std::uint64_t number = 0; turns < turns_wanted && number < 3000; ++number) {
    Exchange game(game_named(games(), GetParam()), number);
    play_honestly(game);
    if (game.lines().empty()) continue;
    ++turns;
    ASSERT_TRUE(game.resume(game.lines())) << "game " << number << ":\n" << game.lines();
    const Ran ran = game.verified();
    EXPECT_EQ(ran.status, 0) << "game " << number << ":\n" << game.lines() << ran.out << ran.err;
  }
  EXPECT_EQ(turns, turns_wanted);
}
INSTANTIATE_TEST_SUITE_P(Trust, HonestTurn, both_games, [](const auto& game) { return test_name(game.param); });

}  // namespace
}  // namespace rollcall
