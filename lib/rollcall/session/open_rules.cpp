#include "rollcall/session/open_rules.h"

#include "rollcall/engine/rule_files.h"

namespace rollcall {

SharedRules open_rules(Host& host, const Game& game, const RuleOptions& options) {
  const SharedRules named =
      load_rules(game.book(), options.rules.value_or(""), {}, Origin::in("--rules"), host.files());
  SharedRules rules = with_assignments(*named, options.assignments, "--set", host.files());
  host.note_remarks(rules->remarks());
  return rules;
}

SharedRules open_second_rules(Host& host, const RuleSet& first, const RuleOptions& against) {
  if (!changes_rules(against)) return nullptr;
  const SharedRules named =
      against.rules ? load_rules(first.book(), *against.rules, {}, Origin::in("--against"), host.files()) : nullptr;
  SharedRules rules = with_assignments(named ? *named : first, against.assignments, "--against-set", host.files());
  host.note_remarks(std::span(rules->remarks()).subspan(named ? 0 : first.remarks().size()));
  return rules;
}

}  // namespace rollcall
