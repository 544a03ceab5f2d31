#include "rollcall/view/json/explain.h"

#include "rollcall/view/json/log.h"
#include "rollcall/view/json/odds.h"
#include "rollcall/view/json/stand_ins.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/explain.h"

namespace rollcall {
namespace {

Node step_data(const ExplainResult& explanation, const Telling& telling) {
  const Header& header = explanation.log.header;
  Node step = event_data(header, telling.event, telling.position);
  if (const auto* roll = telling.event.get<Roll>()) step["chance"] = chance_of(*roll).exactly.fraction;
  if (telling.event.get<Ruling>() != nullptr) {
    step["account"] = sentence_for(header, explanation.setup.get(), telling);
    if (const auto chance = chance_of_ruling(telling.episode, telling.event)) step["chance"] = chance->fraction;
  }
  if (const auto attack = explanation.attacks.find(telling.event.seq); attack != explanation.attacks.end()) {
    step["odds"] = odds_data(header.frame, attack->second.status_odds);
  }
  return step;
}

}  // namespace

Node explanation_data(const ExplainResult& explanation) {
  const Header& header = explanation.log.header;
  Node data = Node::table();
  if (explanation.piece) {
    data["unit"] = header.frame.pieces[explanation.piece].name;
    data["status"] = explanation.status_at_end().first;
  }
  data["seq"] = explanation.story.crux ? to_node(*explanation.story.crux) : Node();
  for (const char* key : {"events", "other_attacks", "rules", "warnings"}) data[key] = Node::list();
  explanation.for_each_step([&](const Telling& telling) { data["events"].push(step_data(explanation, telling)); });
  for (const Seq seq : explanation.story.other_attacks) data["other_attacks"].push(to_node(seq));
  if (explanation.stand_ins) data["stand_ins"] = stand_ins_data(*explanation.stand_ins);
  const RuleCitations grounds = citations_of(explanation);
  for (const RuleId id : grounds.rules()) {
    const RuleInfo& rule = header.vocabulary[id];
    data["rules"].push(Node::Table{{"id", rule.id}, {"standing", name_of(rule.standing)}, {"sentence", rule.sentence}});
  }
  for (std::string& warning : grounds.warnings()) data["warnings"].push(std::move(warning));
  return data;
}

}  // namespace rollcall
