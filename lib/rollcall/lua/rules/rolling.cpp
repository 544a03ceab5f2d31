#include <algorithm>
#include <lua.hpp>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/keys.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

constexpr int most_sides = 100;

/// One call of `roll`: it asks only as much of the dice as the script does, which keeps exact odds small.
class ScriptRoll {
 public:
  explicit ScriptRoll(lua_State* state)
      : state_(state), call_(Call::of(state)), cause_(call_.before_roll()), ruling_(call_.draft()) {
    allow_only_keys(state, 1, "roll", names("dice", "sides", "needs", "results", "table", "odds", "shift", "by", "on"));
    LuaSandbox::charge(state, 200);
    read_parties(state, ruling_);
    is_pool_ = push_key(state, "dice");
    if (is_pool_) dice_ = number_at(state, -1, {-limits::dice_in_a_pool, limits::dice_in_a_pool}, "`dice`");
    if (push_key(state, "needs")) needs_ = number_at(state, -1, {-limits::number, limits::number}, "`needs`");
    if (push_key(state, "results")) read_results();
    if (push_key(state, "table")) read_table();
    if (!table_ && (push_key(state, "odds") || push_key(state, "shift")))
      throw InputError("`odds` and `shift` go with `table`");
    if (push_key(state, "sides")) sides_ = number_at(state, -1, {2, most_sides}, "`sides`");
    if (!results_.empty() && (needs_ || std::cmp_not_equal(sides_, results_.size())))
      throw InputError("`results` has one word for each face, and goes without `needs`");
  }

  int make() && {
    const Word purpose = call_.rule().words.front();
    modified_ = call_.ledger().modify(purpose, ruling_);
    if (table_ && !find_column(*table_)) {
      ruling_.outcome = call_.word("miss");
      call_.after_roll(std::move(ruling_), cause_);
      return 0;
    }
    dice_ = std::max(0, dice_ + modified_.dice);
    const Entity subject = call_.battle().is_in_play(call_.position(), ruling_.subject) ? ruling_.subject : Entity{};
    const Throw asked{purpose, ruling_.actor ? ruling_.actor : subject, subject, die(), dice_};
    SmallVector<int, 8> tally(asked.die.bands.size());
    if (dice_ > 0) {
      const Rolled rolled = call_.ledger().roll(asked, modified_, cause_);
      for (std::size_t band = 0; band < tally.size(); ++band) tally[band] = rolled.count_in(band);
      cause_ = rolled.seq();
    }
    const std::span<const int> counts(tally.data(), tally.size());
    const int given = needs_             ? give_hits(asked.die, counts)
                      : results_.empty() ? give_faces(counts)
                                         : give_results(asked.die, counts);
    call_.after_roll(std::move(ruling_), cause_);
    return given;
  }

 private:
  void read_results() {
    if (!lua_istable(state_, -1))
      throw InputError(fmt::format("`results` should be a list of words, not {}", type_at(state_, -1)));
    for (lua_Integer face = 1; face <= most_sides && lua_geti(state_, -1, face) != LUA_TNIL; ++face) {
      if (lua_type(state_, -1) != LUA_TSTRING)
        throw InputError(fmt::format("each of `results` should be a word, not {}", type_at(state_, -1)));
      results_.push_back(call_.word(text_at(state_, -1)));
      lua_pop(state_, 1);
    }
    if (results_.size() < 2) throw InputError("`results` needs a word for each face of the die");
    sides_ = static_cast<int>(results_.size());
  }

  void read_table() {
    const RuleSet& rules = call_.rules();
    const std::string_view path = text_at(state_, -1);
    std::vector<std::string_view> known;
    for (const Setting& setting : rules.book().settings) {
      if (setting.type == Setting::Type::table) known.push_back(setting.path);
    }
    if (std::ranges::count(known, path) == 0)
      throw InputError(
          fmt::format("the rules have no table {} whose columns are odds{}", in_quotes(path), suggestion(path, known)));
    if (needs_ || !results_.empty() || push_key(state_, "sides"))
      throw InputError("`table` goes without `needs`, `results` and `sides`");
    table_ = rules.table(path);
    LuaSandbox::charge(state_, static_cast<double>(table_->columns.size() * table_->columns.front().cells.size()));
    if (!push_key(state_, "odds") || !lua_istable(state_, -1))
      throw InputError("`table` needs the attack and the defence, as odds = { 7, 3 }");
    for (const auto& [place, term] : {std::pair(1, &attack_), std::pair(2, &defence_)}) {
      lua_geti(state_, -place, place);
      *term = length_at(state_, -1, "each of `odds`");
      if (term->hundredths < 0) throw InputError("`odds` cannot be negative");
    }
    if (push_key(state_, "shift")) shift_ = number_at(state_, -1, {-most_sides, most_sides}, "`shift`");
  }

  /// The odds are rounded down to a column, and then shifted. False if that is left of the first.
  bool find_column(const ResultTable& table) {
    const std::int64_t attack = std::int64_t{attack_.hundredths} * modified_.times.over;
    const std::int64_t defence = std::int64_t{defence_.hundredths} * modified_.times.under;
    const auto is_reached = [&](const ResultTable::Column& column) {
      return attack > 0 && attack * column.odds.under >= defence * column.odds.over;
    };
    const std::ptrdiff_t reached = std::ranges::count_if(table.columns, is_reached);
    const std::ptrdiff_t shifted = std::min(reached + shift_ + modified_.shift, std::ssize(table.columns));
    ruling_.fact(ruling_.rule, call_.word("attack"), whole_or_length(attack_))
        .fact(ruling_.rule, call_.word("defence"), whole_or_length(defence_));
    if (shift_ != 0) ruling_.fact(ruling_.rule, call_.word("shift"), shift_);
    if (reached == 0 || shifted < 1) return false;
    const ResultTable::Column& column = table.columns[static_cast<std::size_t>(shifted - 1)];
    ruling_.fact(ruling_.rule, call_.word("column"), column.odds, column.source);
    for (const std::size_t cell : column.cells) results_.push_back(call_.word(table.results[cell]));
    sides_ = static_cast<int>(results_.size());
    if (modified_.plus == 0 && table.first_row == 1) column_ = column.source;
    return true;
  }

  Die die() const {
    Die die(sides_);
    die.table = column_;
    if (needs_) return die.up_to(*needs_ - 1 - modified_.plus, call_.word("miss")).otherwise(call_.word("hit"));
    for (int face = 1; face <= sides_; ++face) {
      if (results_.empty()) {
        die.bands.push_back({static_cast<std::uint16_t>(face)});
      } else {
        die.up_to(face, results_[static_cast<std::size_t>(std::clamp(face + modified_.plus, 1, sides_) - 1)]);
      }
    }
    return die;
  }

  int give_hits(const Die& die, std::span<const int> tally) {
    const int hits = die.bands.back().outcome == call_.word("hit") ? tally.back() : 0;
    ruling_.outcome = call_.word(hits > 0 ? "hit" : "miss");
    ruling_.fact(ruling_.rule, call_.word("needs"), needs_.value_or(0));
    if (dice_ != 1) ruling_.fact(ruling_.rule, call_.word("hits"), hits);
    // To Lua 0 is true, so a number would make `if roll { needs = 4 }` always hold.
    is_pool_ ? lua_pushinteger(state_, hits) : lua_pushboolean(state_, hits);
    return 1;
  }

  /// The faces come highest first, since exact odds do not know in which order they fell.
  int give_faces(std::span<const int> tally) {
    int total = 0;
    lua_Integer place = 1;
    lua_createtable(state_, dice_, 0);
    for (int face = sides_; face >= 1; --face) {
      for (int die = 0; die < tally[static_cast<std::size_t>(face - 1)]; ++die) {
        total += face + modified_.plus;
        lua_pushinteger(state_, face + modified_.plus);
        lua_rawseti(state_, -2, place++);
      }
    }
    if (dice_ != 1 || modified_.plus != 0) ruling_.fact(ruling_.rule, call_.word("total"), total);
    lua_pushinteger(state_, total);
    lua_insert(state_, -2);
    return 2;
  }

  int give_results(const Die& die, std::span<const int> tally) {
    const Vocabulary& vocabulary = call_.battle().vocabulary();
    SmallVector<std::pair<Word, int>, 8> counts;
    for (const Word result : results_) {
      if (std::ranges::count(counts, result, &std::pair<Word, int>::first) == 0) counts.emplace_back(result, 0);
    }
    ruling_.outcome = results_.front();
    for (std::size_t band = 0; band < tally.size(); ++band) {
      std::ranges::find(counts, die.bands[band].outcome, &std::pair<Word, int>::first)->second += tally[band];
      if (tally[band] > 0) ruling_.outcome = die.bands[band].outcome;
    }
    push_text(state_, vocabulary[ruling_.outcome]);
    lua_createtable(state_, 0, static_cast<int>(counts.size()));
    for (const auto& [result, count] : counts) {
      lua_pushinteger(state_, count);
      lua_setfield(state_, -2, vocabulary[result].c_str());
    }
    return 2;
  }

  lua_State* state_;
  Call& call_;
  Seq cause_;
  Ruling ruling_;
  bool is_pool_ = false;
  int dice_ = 1;
  int sides_ = 6;
  std::optional<int> needs_;
  SmallVector<Word, 10> results_;
  std::optional<ResultTable> table_;
  Length attack_;
  Length defence_;
  int shift_ = 0;
  ValueId column_{};
  Modified modified_;
};

int act_roll(lua_State* state) { return ScriptRoll(state).make(); }

}  // namespace

void offer_rolling(lua_State* state) { offer<act_roll>(state, "roll"); }

}  // namespace rollcall::lua_rules
