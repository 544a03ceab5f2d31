#include "rollcall/lua/rules/call.h"

#include <algorithm>
#include <lua.hpp>
#include <typeinfo>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {

Call::Call(const ScriptedBattle& battle, const Position& position, std::string_view name, const Origin& origin)
    : rules_(&battle.base().rule_set()), name_(name), origin_(&origin), battle_(&battle), position_(&position) {}

Call::Call(const ScriptedBattle& battle, Ledger& ledger, const ScriptRule& rule, Seq cause)
    : Call(battle, ledger.position(), rule) {
  ledger_ = &ledger;
  rule_ = &rule;
  cause_ = cause;
}

Call& Call::of(lua_State* state) { return **static_cast<Call**>(lua_getextraspace(state)); }

void Call::attach(lua_State* state) { *static_cast<Call**>(lua_getextraspace(state)) = this; }

void Call::fail(lua_State* state, const std::exception* error) {
  // One with a place of its own, such as a thrown face that its die does not have, is no fault of the script's.
  const bool is_scripts = error != nullptr && typeid(*error) == typeid(InputError) &&
                          !dynamic_cast<const InputError&>(*error).problems().front().origin.file;
  if (!is_scripts) of(state).thrown_ = std::current_exception();
  push_text(state, error != nullptr ? error->what() : "");
  lua_error(state);
  throw Bug("Lua has returned from an error");
}

void Call::rethrow(const LuaError& error) const {
  if (thrown_) std::rethrow_exception(thrown_);
  if (origin_ == nullptr) throw LuaError(error.problems());
  const auto& [origin, message] = error.problems().front();
  throw LuaError(origin.line > 0 ? origin : *origin_, message).during(fmt::format("in `{}`", name_));
}

const RuleSet& Call::rules() const {
  if (rules_ == nullptr) throw InputError("there are no rules yet: ask inside a function");
  return *rules_;
}

const ScriptedBattle& Call::battle() const {
  if (battle_ == nullptr) throw InputError("there is no battle yet: ask inside a function of a rule");
  return *battle_;
}

const Position& Call::position() const {
  battle();
  return *position_;
}

Ledger& Call::ledger() const {
  if (ledger_ == nullptr) {
    throw InputError("this may only look: roll, rule and change in an order's `does`, or in a rule's `on_` functions");
  }
  return *ledger_;
}

const ScriptRule& Call::rule() const {
  ledger();
  return *rule_;
}

std::span<const Property> Call::house_values() const {
  return battle_ != nullptr ? battle_->declared().house_values : std::span<const Property>();
}

Word Call::word(std::string_view text) const {
  const Vocabulary& vocabulary = battle_->vocabulary();
  for (const Word known : rule().words) {
    if (vocabulary[known] == text) return known;
  }
  if (const auto given = battle_->word(text, rule_->part); given && std::ranges::count(given_words, text) > 0)
    return *given;
  std::vector<std::string_view> known(given_words.begin(), given_words.end());
  for (const Word own : rule_->words) known.emplace_back(vocabulary[own]);
  const std::string hint = suggestion(text, known);
  throw InputError(fmt::format("{} is not among this rule's `words`{}", in_quotes(text),
                               hint.ends_with('?') ? hint : "; add it there"));
}

void Call::cite(std::string_view label, Value value, ValueId source) {
  constexpr std::size_t most_cited = 16;
  if (ledger_ == nullptr || cited_.size() == most_cited || std::ranges::count(cited_, source, &Item::source) > 0)
    return;
  const std::optional<Word> own = battle_->word(label, Part::game);
  cited_.push_back({.rule = rule_->number, .label = own ? *own : word("rule value"), .source = source, .value = value});
}

Seq Call::before_roll() {
  if (drafts_roll_) make_ruling();
  return last_ruling_.value_or(cause_);
}

void Call::after_roll(Ruling ruling, Seq roll) {
  draft_ = std::move(ruling);
  drafts_roll_ = roll;
}

Ruling& Call::draft() {
  if (!draft_) draft_ = Ruling{.rule = rule().number, .actor = actor, .subject = subject, .outcome = word("applies")};
  return *draft_;
}

void Call::make_ruling() {
  Ruling ruling = std::move(draft());
  ruling.items.insert(ruling.items.end(), cited_.begin(), cited_.end());
  last_ruling_ = ledger_->rule(std::move(ruling), drafts_roll_.value_or(last_ruling_.value_or(cause_)));
  draft_.reset();
  drafts_roll_.reset();
  cited_.clear();
}

Seq Call::cause_of_change() {
  if (drafts_roll_ || !last_ruling_) make_ruling();
  return last_ruling_.value_or(cause_);
}

void Call::finish() {
  if (drafts_roll_) make_ruling();
}

}  // namespace rollcall::lua_rules
