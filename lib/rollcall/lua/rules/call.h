#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "rollcall/engine/game.h"
#include "rollcall/lua/rules/declarations.h"

struct lua_State;

namespace rollcall::lua_rules {

class ScriptedBattle;

/// One call of a script's function: what it may see and do, and what it has yet to say in a ruling.
class Call {
 public:
  using Declare = std::function<void(std::string_view what, Node table)>;

  /// While a file is being read.
  explicit Call(Declare declare) : declare_(std::move(declare)) {}
  /// With no battle, and perhaps no rules. The name and the origin say whose function it is, and must outlive the call.
  Call(const RuleSet* rules, std::string_view name, const Origin& origin)
      : rules_(rules), name_(name), origin_(&origin) {}
  /// It may look.
  Call(const ScriptedBattle& battle, const Position& position, std::string_view name, const Origin& origin);
  Call(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule)
      : Call(battle, position, rule.id, rule.origin) {}
  /// It may also roll, rule and change. The ledger must be keeping its events.
  Call(const ScriptedBattle& battle, Ledger& ledger, const ScriptRule& rule, Seq cause);

  static Call& of(lua_State* state);
  void attach(lua_State* state);
  /// Runs our own code inside Lua. An `InputError` becomes a fault of the running line. Lua would swallow anything
  /// else, so that is held for `rethrow`.
  template <class Code>
  static auto guard(lua_State* state, Code code) try {
    return code();
  } catch (const std::exception& error) {
    fail(state, &error);
  } catch (const ShortOfDice&) {
    fail(state, nullptr);
  }
  [[noreturn]] void rethrow(const LuaError& error) const;

  bool is_declaring() const { return static_cast<bool>(declare_); }
  void declare(std::string_view what, Node table) const { declare_(what, std::move(table)); }

  // Each of these throws `InputError` where a script has no such thing.
  const RuleSet& rules() const;
  const ScriptedBattle& battle() const;
  const Position& position() const;
  Ledger& ledger() const;
  const ScriptRule& rule() const;

  std::span<const Property> house_values() const;

  /// The events by which markers may have moved up since the script was given them.
  std::span<const Event> events() const { return ledger_ != nullptr ? ledger_->pending() : std::span<const Event>(); }
  Seq latest() const { return events().empty() ? Seq{} : events().back().seq; }

  /// One of `given_words`, or of the words of its rule.
  Word word(std::string_view text) const;
  /// Has the next ruling cite a value of the rule set.
  void cite(std::string_view label, Value value, ValueId source);

  /// The cause of a roll that is about to be made. Rules on the last one first, if the script has not.
  Seq before_roll();
  /// What is to be said of a roll, unless the script adds to it.
  void after_roll(Ruling ruling, Seq roll);
  /// The ruling that is due: on the last roll, or else a blank one.
  Ruling& draft();
  void make_ruling();
  /// The ruling that a change follows from, which is made if need be.
  Seq cause_of_change();
  /// Rules on what is left unsaid.
  void finish();

  Entity actor;                ///< of its rulings, unless it says otherwise
  Entity subject;              ///< likewise
  Watch* watch = nullptr;      ///< for an invariant
  Choices* choices = nullptr;  ///< for making up a scenario

 private:
  [[noreturn]] static void fail(lua_State* state, const std::exception* error);

  Declare declare_;
  const RuleSet* rules_ = nullptr;
  std::string_view name_;
  const Origin* origin_ = nullptr;
  const ScriptedBattle* battle_ = nullptr;
  const Position* position_ = nullptr;
  Ledger* ledger_ = nullptr;
  const ScriptRule* rule_ = nullptr;
  Seq cause_{};
  std::optional<Seq> last_ruling_;
  std::optional<Ruling> draft_;
  std::optional<Seq> drafts_roll_;
  SmallVector<Item, 4> cited_;
  std::exception_ptr thrown_;
};

}  // namespace rollcall::lua_rules
