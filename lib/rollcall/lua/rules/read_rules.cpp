#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/book_draft.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

constexpr auto keys_of_every_rule = names("id", "text", "standing", "words", "phase", "tell");

Reach reach_of(const ScriptRule& rule) {
  const bool rules =
      rule.acts() || rule.modifier || !rule.waivers.empty() || rule.score != Function{} || rule.ends_game != Function{};
  if (rules || rule.id == "victory") return Reach::ruling;
  return rule.forbids != Function{} || rule.id == "turn.sequence" ? Reach::refusal : Reach::outside;
}

/// Ids may have dots, as `fire.range` has.
std::string read_rule_id(const Entry& entry) {
  std::string id = entry.name();
  if (id.find_first_of(" ,") != std::string::npos)
    entry.complain(fmt::format("an id has no spaces or commas, and {} has", in_quotes(id)));
  return id;
}

/// What every rule has.
ScriptRule begin_rule(BookDraft& draft, const Entry& table) {
  const bool is_house = draft.part() == Part::house;
  ScriptRule rule{.id = read_rule_id(table.required("id")),
                  .text = table.required("text").text(),
                  .standing = is_house ? Standing::house : table["standing"].choice(Standing::stand_in),
                  .part = draft.part(),
                  .origin = table.origin(),
                  .tell = read_function(table["tell"])};
  if (is_house && table["standing"]) table.complain("a script's rule is always a house rule; leave out `standing`");
  if (rule.standing == Standing::rulebook)
    table.complain("the standing \"rulebook\" is for values that an owner copies; use \"published\"");
  if (rule.text.find("[[") != std::string::npos) table.complain("`text` cannot hold [[");
  rule.words.push_back(draft.word(rule.id));
  for (const Entry& word : table["words"].items(static_cast<int>(limits::legend_entries)))
    rule.words.push_back(draft.word(word.name()));
  for (const Entry& phase : table["phase"].items(static_cast<int>(limits::legend_entries)))
    rule.phases.push_back(static_cast<PhaseId>(phase.choice(phase_names(draft.book))));
  for (std::size_t phase = 0; !table["phase"] && phase < draft.book.phases.size(); ++phase)
    rule.phases.push_back(static_cast<PhaseId>(phase));
  return rule;
}

void finish_rule(BookDraft& draft, ScriptRule rule, const Entry& table) {
  const std::optional<RuleId> taken = draft.find_rule(rule.id);
  // A game may word the two rules that it has without asking.
  const bool rewords = taken && draft.part() == Part::game && draft.declared.rule(*taken) == nullptr;
  if (taken && !rewords)
    table.complain(fmt::format("there is already a rule {}; choose another id", in_quotes(rule.id)));
  rule.number = draft.add_rule(rule.id, rule.text, rule.standing, reach_of(rule));
  if (rewords) {
    draft.texts->catalogue[index(*taken)] = draft.texts->catalogue.back();
    draft.texts->catalogue.pop_back();
    rule.number = *taken;
  }

  std::vector<Word> outcomes(rule.words.begin() + 1, rule.words.end());
  outcomes.insert(outcomes.end(), {draft.word("miss"), draft.word("hit")});
  if (rule.acts()) draft.book.modified_rolls.push_back({rule.words.front(), {Effect::plus, Effect::dice}, outcomes});
  outcomes.push_back(draft.word("applies"));
  if (rule.part == Part::house) outcomes.insert(outcomes.end(), {house::waived, house::rolls_again});
  if (rule.id == "victory") outcomes.insert(outcomes.end(), {word::win, word::draw});
  draft.book.outcomes.push_back({rule.number, std::move(outcomes)});
  if (rule.part == Part::game && (rule.forbids != Function{} || (rule.order && rule.order->forbids != Function{})))
    draft.book.waivable.push_back(rule.number);
  draft.declared.rules.push_back(std::move(rule));
}

void read_waivers(const BookDraft& draft, const Entry& allows, ScriptRule& rule) {
  if (allows && draft.part() == Part::game)
    return allows.complain("`allows` is for a house rule; a game says what it means in `forbids`");
  std::vector<std::string_view> known;
  for (const RuleId waivable : draft.book.waivable) known.push_back(draft.texts->catalogue[index(waivable)].id);
  for (const Entry& member : allows.members()) {
    if (const auto place = place_of_word(member.key(), known)) {
      rule.waivers.push_back({draft.book.waivable[*place],
                              read_function(member.node() != nullptr ? member : allows.required(member.key()))});
    } else {
      member.complain(fmt::format("a script cannot waive {} in this game{}", in_quotes(member.key()),
                                  suggestion(member.key(), known)));
    }
  }
}

void read_rule(BookDraft& draft, const Entry& table) {
  table.allow_only(keys_of_every_rule, names("allows", "forbids", "forbids_setup", "on_order", "on_ruling", "on_change",
                                             "on_phase", "on_phase_end", "score", "ends_game"));
  ScriptRule rule = begin_rule(draft, table);
  read_waivers(draft, table["allows"], rule);
  rule.forbids = read_function(table["forbids"]);
  rule.forbids_setup = read_function(table["forbids_setup"]);
  rule.on_order = read_function(table["on_order"]);
  rule.on_ruling = read_function(table["on_ruling"]);
  rule.on_change = read_function(table["on_change"]);
  rule.on_phase = read_function(table["on_phase"]);
  rule.on_phase_end = read_function(table["on_phase_end"]);
  rule.score = read_function(table["score"]);
  rule.ends_game = read_function(table["ends_game"]);
  finish_rule(draft, std::move(rule), table);
}

void read_argument(BookDraft& draft, const Entry& given, OrderForm& order) {
  using Is = OrderForm::Argument::Is;
  const auto add = [&](OrderForm::Argument argument, Slot slot, std::string_view usage) {
    order.arguments.push_back(argument);
    order.slots.push_back(std::move(slot));
    order.usage += fmt::format(" {}", usage);
  };
  if (given && given.node()->get<Node::List>() != nullptr) {
    const std::vector<std::string> choices = read_words(given);
    Slot slot{ValueType::word};
    for (const std::string& choice : choices) slot.words.push_back(draft.word(choice));
    return add({Is::word}, std::move(slot), joined(choices, "|"));
  }
  if (given && given.node()->get<Node::Table>() != nullptr) {
    given.allow_only({"least", "most"});
    const int least = given.required("least").number({-limits::number, limits::number});
    return add({Is::number, {least, given.required("most").number({least, limits::number}, least)}},
               {ValueType::number}, "N");
  }
  const auto is = static_cast<Is>(given.choice(names("unit", "friend", "enemy", "place")));
  if (is != Is::place) return add({is}, {ValueType::entity}, "T");
  const ValueType type = draft.declared.place_type;
  if (type == ValueType::none) given.complain("this game has no board, and so no places");
  add({is}, {type}, type == ValueType::hex ? "HEX" : "X,Y");
}

void read_order(BookDraft& draft, const Entry& table) {
  constexpr int most_arguments = 3;
  table.allow_only(keys_of_every_rule, names("verb", "arguments", "by", "joint", "within", "forbids", "does", "tries"));
  ScriptRule rule = begin_rule(draft, table);
  const std::string verb = read_word(table["verb"] ? table["verb"] : table["id"]);
  const auto is_this = [&](const Verb& other) { return same_word(draft.text_of(other.word), verb); };
  if (std::ranges::any_of(draft.book.verbs, is_this) ||
      place_of_word(verb, names("end", "resolve", "roll", "seed", "umpire")))
    table.complain(fmt::format("orders already have the word {}; give this one another `verb`", in_quotes(verb)));
  OrderForm order{.verb = draft.word(verb),
                  .usage = (table["joint"].flag() ? "U[+V...] " : "U ") + verb,
                  .by = table["by"].choice(OrderForm::By::active),
                  .is_joint = table["joint"].flag(),
                  .forbids = read_function(table["forbids"]),
                  .does = read_function(table.required("does")),
                  .within = read_function(table["within"]),
                  .tries = read_function(table["tries"])};
  for (const Entry& argument : table["arguments"].items(most_arguments)) read_argument(draft, argument, order);
  if (order.within != Function{} && draft.declared.place_type == ValueType::none)
    table.complain("this game has no board, and so no use for `within`");

  std::vector<PhaseInfo>& phases = draft.book.phases;
  if (rule.part == Part::house && !table["phase"])
    std::erase_if(rule.phases, [&](PhaseId phase) { return !phases[index(phase)].waits; });
  for (const PhaseId phase : rule.phases) {
    if (rule.part == Part::house && !phases[index(phase)].waits)
      table.complain(fmt::format("the phase {} runs by itself, and takes no orders", phases[index(phase)].name));
    phases[index(phase)].waits = true;
  }
  draft.book.verbs.push_back({.word = order.verb,
                              .usage = draft.keep(order.usage),
                              .actors = order.is_joint ? Verb::Actors::group : Verb::Actors::one,
                              .slots = order.slots,
                              .phases = rule.phases});
  rule.order = std::move(order);
  finish_rule(draft, std::move(rule), table);
}

std::vector<Item> read_effects(const Entry& table, Word label, RuleId rule) {
  constexpr Bounds amount{-Modified::most_amount, Modified::most_amount};
  std::vector<Item> items;
  for (const Effect effect : {Effect::times, Effect::shift, Effect::plus, Effect::dice}) {
    const Entry given = table[name_of(effect)];
    if (given && given.node()->get<Node::Table>() != nullptr) {
      given.complain(fmt::format("`{}` is a fixed number; for each other number, add a modifier with its own `when`",
                                 name_of(effect)));
    } else if (given) {
      items.push_back({.rule = rule,
                       .label = label,
                       .effect = effect,
                       .value = effect == Effect::times ? Value(read_multiplier(given)) : Value(given.number(amount))});
    }
  }
  return items;
}

/// Has a modifier apply to one roll, if that can take all that it does.
void attach_modifier(const BookDraft& draft, const Entry& table, const ModifiedRoll& roll, Modifier& modifier) {
  const std::string_view purpose = draft.text_of(roll.purpose);
  std::vector<std::string> taken;
  for (const Effect effect : roll.effects) taken.emplace_back(name_of(effect));
  if (!roll.outcomes.empty()) taken.emplace_back("reroll");
  for (const std::string_view key : names("times", "shift", "plus", "dice", "reroll")) {
    if (table[key] && std::ranges::count(taken, key) == 0)
      table[key].complain(fmt::format("the {} roll takes {}, and not `{}`", purpose, listed(taken, "or"), key));
  }
  modifier.purposes.push_back(roll.purpose);
  std::vector<std::string_view> outcomes;
  for (const Word outcome : roll.outcomes) outcomes.push_back(draft.text_of(outcome));
  if (table["reroll"] && !outcomes.empty()) modifier.rerolls.push_back(roll.outcomes[table["reroll"].choice(outcomes)]);
}

void read_modifier(BookDraft& draft, const Entry& table) {
  if (draft.part() == Part::game)
    return table.complain("add_modifier is for a house rule; a game works its own modifiers into its rolls");
  table.allow_only({"id", "text", "why", "on", "when", "shift", "times", "plus", "dice", "reroll"});
  ScriptRule rule = begin_rule(draft, table);
  const auto number = static_cast<RuleId>(draft.texts->catalogue.size());
  Modifier modifier{.when = read_function(table["when"]), .items = read_effects(table, rule.words.front(), number)};
  if (modifier.items.empty() && !table["reroll"])
    table.complain(
        fmt::format("the modifier {} does nothing: give it shift, times, plus, dice or reroll", in_quotes(rule.id)));
  std::vector<std::string_view> known;
  for (const ModifiedRoll& roll : draft.book.modified_rolls) known.push_back(draft.text_of(roll.purpose));
  const std::vector<std::string> purposes = listed_names(table.required("on"));
  if (purposes.empty() && table["on"]) table["on"].complain("`on` should name a roll" + suggestion("", known));
  for (const std::string& purpose : purposes) {
    if (const auto place = place_of_word(purpose, known)) {
      attach_modifier(draft, table, draft.book.modified_rolls[*place], modifier);
    } else {
      table["on"].complain(
          fmt::format("this game has no roll {} to modify{}", in_quotes(purpose), suggestion(purpose, known)));
    }
  }
  rule.modifier = std::move(modifier);
  finish_rule(draft, std::move(rule), table);
}

void read_invariant(BookDraft& draft, const Entry& table) {
  table.allow_only({"id", "text", "on_order", "on_ruling", "on_change", "on_settled"});
  ScriptInvariant invariant{.name = read_word(table.required("id")),
                            .text = table.required("text").text(),
                            .part = draft.part(),
                            .origin = table.origin(),
                            .on_order = read_function(table["on_order"]),
                            .on_ruling = read_function(table["on_ruling"]),
                            .on_change = read_function(table["on_change"]),
                            .on_settled = read_function(table["on_settled"])};
  if (std::ranges::count(draft.declared.invariants, invariant.name, &ScriptInvariant::name) > 0)
    table.complain(fmt::format("there is already an invariant {}", in_quotes(invariant.name)));
  draft.declared.invariants.push_back(std::move(invariant));
}

}  // namespace

void read_rules(BookDraft& draft, std::span<const Declared> all) {
  for (const Declared& call : all) {
    if (call.part == draft.part() && call.what == "add_rule") read_rule(draft, Entry(call.table, draft.problems));
    if (call.part == draft.part() && call.what == "add_order") read_order(draft, Entry(call.table, draft.problems));
  }
  // Last, since they may be on the rolls of the others.
  for (const Entry& table : draft.calls_of(all, "add_modifier")) read_modifier(draft, table);
  for (const Entry& table : draft.calls_of(all, "add_invariant")) read_invariant(draft, table);

  const auto opens_phases = [&](const ScriptRule& rule) {
    return rule.part == draft.part() && rule.on_phase != Function{};
  };
  if (std::ranges::none_of(draft.declared.rules, opens_phases)) return;
  Property begun{.name = "begun",
                 .type = ValueType::flag,
                 .part = draft.part(),
                 .resets = Property::Reset::phase,
                 .of_battle = true};
  add_to_battle(draft, begun);
  draft.declared.begun.push_back(std::move(begun));
  if (draft.part() == Part::game) draft.book.scenario_keys.emplace_back("begun");
}

}  // namespace rollcall::lua_rules
