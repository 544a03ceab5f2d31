#include "rollcall/session/commands/rules.h"

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_paths.h"

namespace rollcall {

RulesResult answer(Host& host, const RulesRequest& request) {
  const SharedRules rules = open_rules(host, *open_game(host, request.game), request.rules);
  const std::optional<std::string>& id = request.id;
  const Rulebook& book = rules->book();
  const auto wanted = [&](std::string_view name) {
    return !id || same_keyword(name, *id) ||
           (name.size() > id->size() && name[id->size()] == '.' && same_keyword(name.substr(0, id->size()), *id));
  };
  RulesResult found{rules};
  std::vector<std::string_view> known;
  for (std::size_t number = 0; number < book.catalogue.size(); ++number) {
    if (book.catalogue[number].id.empty()) continue;
    if (wanted(known.emplace_back(book.catalogue[number].id))) found.rules.push_back(static_cast<RuleId>(number));
  }
  for (const RuleValue& value : rules->values()) {
    const Setting& setting = *setting_for(book, value.path);
    if (wanted(known.emplace_back(value.path)) ||
        wanted(setting.is_house() ? last_step(path_above(value.path)) : setting.rule))
      found.values.push_back(&value);
  }
  const std::vector<ListedInvariant> invariants = invariants_under(rules);
  for (const ListedInvariant& invariant : invariants) {
    if (wanted(known.emplace_back(invariant.name))) found.invariants.push_back(invariant);
  }
  if (found.rules.empty() && found.values.empty() && found.invariants.empty()) {
    throw InputError(
        fmt::format("{} has no rule, value or invariant \"{}\"{}", book.title, *id, suggestion(*id, known)));
  }
  return found;
}

}  // namespace rollcall
