#include "rollcall/audit/game_words.h"

#include <cstdint>
#include <span>

#include "rollcall/engine/scenario.h"

namespace rollcall {
namespace {

/// Enough for each kind of unit, and each factor, to turn up.
constexpr std::uint64_t scenarios_sampled = 60;

template <class Range>
void add_words(Words& words, const Range& more) {
  for (const auto& word : more) words.emplace(word);
}

}  // namespace

GameWords::GameWords(const GameData& game, const Setup* setup) {
  for (std::size_t number = 0; number <= index(Holder::ids); ++number) {
    const auto holder = static_cast<Holder>(number);
    add_words(keys_[holder], GameData::keys_of(holder));
  }
  for (const Piece& piece : game.frame().pieces) keys_[Holder::ids].insert(piece.name);
  add_vocabulary(game.vocabulary(), game.frame());
  add_pieces(game);
  if (setup != nullptr) add_game(*setup);

  add_words(keys_[Holder::setup], keys_[Holder::entity]);
  for (const auto& [holder, keys] : keys_) add_words(all_, keys);
  for (const WordsByName* values : {&of_events_, &of_entities_}) {
    for (const auto& [key, words] : *values) add_words(all_, words);
  }
}

const Words* GameWords::values_of(Holder holder, std::string_view key) const {
  if (holder > Holder::entity) return nullptr;
  const WordsByName& values = holder == Holder::entity ? of_entities_ : of_events_;
  const auto found = values.find(key);
  return found != values.end() ? &found->second : nullptr;
}

const Words* GameWords::values_under(std::string_view topic) const {
  const auto found = under_topics_.find(topic);
  return found != under_topics_.end() ? &found->second : nullptr;
}

void GameWords::add_vocabulary(const Vocabulary& vocabulary, const Frame& frame) {
  for (const char* key : {"outcome", "verb", "purpose", "label"})
    add_words(of_events_[key], std::span(vocabulary.words).subspan(1));
  for (const char* key : {"side", "by"}) add_words(of_events_[key], frame.sides.items);
  for (const RuleInfo& rule : vocabulary.rules) of_events_["rule"].insert(rule.id);
  add_words(of_events_["phase"], vocabulary.phases);
  add_words(of_events_["kind"], GameData::event_kinds);
  add_words(of_events_["action"], GameData::actions);
  add_words(of_events_["effect"], GameData::effects);
  add_words(of_events_["authority"], names_of(Authority{}));
  add_words(of_events_["standing"], names_of(Standing{}));
  add_words(of_entities_["side"], frame.sides.items);
  for (const KindInfo& kind : vocabulary.kinds) {
    for (const char* key : {"class", "kind"}) of_entities_[key].insert(kind.name);
    for (const FieldInfo& field : kind.fields) {
      keys_[Holder::entity].insert(field.name);
      of_events_["field"].insert(field.name);
      if (field.type != ValueType::choice && field.type != ValueType::side) continue;
      Words& choices = of_entities_[field.name];
      add_words(choices, field.choices);
      if (field.type == ValueType::side) add_words(choices, frame.sides.items);
      under_topics_[field.name] = choices;
    }
  }
}

void GameWords::add_pieces(const GameData& game) {
  add_setup_keys(game.setup());
  for (const Piece& piece : game.frame().pieces) {
    add_words(keys_[Holder::kinds], game.kinds_of(piece));
    of_entities_["kind"].insert(piece.sort);
    for (const auto& [key, value] : *game.factors_of(piece).get<Node::Table>()) {
      keys_[Holder::entity].insert(key);
      const auto* text = value.get<std::string>();
      if (text != nullptr && key != "id" && key != "side") of_entities_[key].insert(*text);
    }
  }
}

void GameWords::add_setup_keys(const Node& node) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  if (const auto* items = node.get<Node::List>()) {
    for (const Node& item : *items) add_setup_keys(item);
  } else if (const auto* members = node.get<Node::Table>()) {
    for (const auto& [key, value] : *members) {
      keys_[Holder::setup].insert(key);
      add_setup_keys(value);
    }
  }
}

void GameWords::add_game(const Setup& setup) {
  const Game& game = setup.game();
  add_words(keys_[Holder::setup], game.book().scenario_keys);
  Words outcomes;
  for (const auto& [rule, words] : game.book().outcomes) {
    for (const Word outcome : words) {
      under_topics_[game.vocabulary()[rule].id].insert(game.vocabulary()[outcome]);
      outcomes.insert(game.vocabulary()[outcome]);
    }
  }
  if (!outcomes.empty()) of_events_["outcome"] = outcomes;
  of_events_["verb"] = {game.vocabulary()[word::end]};
  for (const Verb& verb : game.book().verbs) of_events_["verb"].insert(game.vocabulary()[verb.word]);

  for (std::uint64_t number = 0; number < scenarios_sampled; ++number) {
    KeyedChoices choices(number);
    const Node tree = game.generate(choices, setup.rule_set());
    if (tree.is_null()) return;
    const SharedSetup sample = read_scenario(tree, setup.shared_rules()).setup;
    add_pieces(GameData(*sample));
    for (const Piece& piece : sample->frame().pieces) {
      const Node factors = sample->factors_of(piece.entity);
      for (const Node::Member& factor : *factors.get<Node::Table>()) keys_[Holder::entity].insert(factor.key);
    }
  }
}

}  // namespace rollcall
