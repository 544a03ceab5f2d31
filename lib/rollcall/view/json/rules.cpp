#include "rollcall/view/json/rules.h"

#include "rollcall/engine/rule_sentence.h"

namespace rollcall {

Node rules_data(const RulesResult& found) {
  const RuleSet& rules = *found.rule_set;
  const Rulebook& book = rules.book();
  Node data = Node::Table{{"game", book.name},     {"name", rules.name()},   {"edition", rules.edition()},
                          {"rules", Node::list()}, {"values", Node::list()}, {"invariants", Node::list()}};
  for (const RuleId id : found.rules) {
    const Rule& rule = book.catalogue[index(id)];
    data["rules"].push(Node::Table{
        {"id", rule.id}, {"standing", name_of(rules.standing(id))}, {"sentence", sentence_under(rules, rule)}});
  }
  for (const RuleValue* value : found.values) {
    const Setting& setting = *setting_for(book, value->path);
    Node& entry = data["values"].push(Node::Table{{"path", value->path},
                                                  {"value", value->text},
                                                  {"standing", name_of(value->standing)},
                                                  {"rule", setting.rule},
                                                  {"switch", setting.is_switch()}});
    for (const Option& option : setting.options) entry["options"].push(option.name);
  }
  for (const auto& [name, sentence, claimed] : found.invariants) {
    data["invariants"].push(Node::Table{{"name", name}, {"claimed", claimed}, {"sentence", sentence}});
  }
  return data;
}

Node games_data(const Games& games) {
  Node all = Node::list();
  for (const auto& game : games) {
    const Rulebook& book = game->book();
    Node& data = all.push(Node::Table{{"name", book.name}, {"title", book.title}, {"revision", book.revision}});
    for (const Edition& edition : book.editions) data["editions"].push(edition.name);
  }
  return Node::Table{{"games", all}};
}

}  // namespace rollcall
