#include "rollcall/audit/invariant_list.h"

#include "rollcall/audit/invariant_selection.h"

namespace rollcall {

std::vector<ListedInvariant> invariants_under(const SharedRules& rules) {
  const Game& game = *rules->book().game;
  // What is claimed depends on the rules alone, so an empty table will do.
  const Node nothing = Node::table();
  Problems ignored = Problems::ignored();
  const auto setup =
      game.set_up(Entry(nothing, ignored), {&game, rules, {.sides{{"blue", "red"}}, .calendar{1, rules->sequence()}}});
  const InvariantSelection claims(*setup);
  std::vector<ListedInvariant> listed;
  for (const Claim& claim : claims.all()) listed.push_back({claim.name, claim.sentence, claim.claimed});
  return listed;
}

}  // namespace rollcall
