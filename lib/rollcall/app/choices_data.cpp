#include "rollcall/app/choices_data.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/text/odds.h"

namespace rollcall::app {
namespace {

std::string_view how_given(ValueType type) {
  switch (type) {
    case ValueType::entity: return "piece";
    case ValueType::hex:
    case ValueType::point: return "place";
    case ValueType::number: return "number";
    case ValueType::length: return "length";
    default: return "word";
  }
}

/// Odds are chosen among the columns of the rules' first table.
std::vector<std::string> words_for(const Slot& slot, const Setup& setup) {
  std::vector<std::string> words;
  for (const Word word : slot.words) words.push_back(setup.game().vocabulary()[word]);
  if (slot.type == ValueType::name) {
    for (const NameList::Listed& name : setup.frame().names) words.push_back(name.text);
  }
  const std::vector<Setting>& settings = setup.game().book().settings;
  const auto table = std::ranges::find(settings, Setting::Type::table, &Setting::type);
  if (slot.type == ValueType::ratio && table != settings.end()) {
    for (const ResultTable::Column& column : setup.rule_set().table(table->path).columns)
      words.push_back(to_string(column.odds));
  }
  return words;
}

Node slot_data(const Slot& slot, const Setup& setup) {
  return Node::Table{{"takes", how_given(slot.type)},
                     {"required", slot.is_required()},
                     {"several", slot.count == Slot::Count::some || slot.count == Slot::Count::any},
                     {"keyword", setup.game().vocabulary()[slot.keyword]},
                     {"vouches", slot.vouches},
                     {"words", texts_node(words_for(slot, setup))}};
}

/// The words before the first argument that is left to give, and the slots for the rest.
Node verb_data(const Verb& verb, const PartOfOrder& part, const Setup& setup) {
  const Wording wording(setup.game().vocabulary(), setup.frame());
  const std::string& word = setup.game().vocabulary()[verb.word];
  std::vector<std::string> actors(part.actors.size());
  std::ranges::transform(part.actors, actors.begin(), [&](Entity actor) { return wording.in_orders(actor); });
  const bool is_umpires = verb.actors == Verb::Actors::umpire;
  Node data = Node::Table{{"name", word},
                          {"lead", is_umpires ? fmt::format("umpire {} {}", word, actors.front())
                                              : fmt::format("{} {}", joined(actors, "+"), word)},
                          {"together", verb.actors == Verb::Actors::group},
                          {"slots", Node::list()}};
  for (const Slot& slot : std::span(verb.slots).subspan(is_umpires && !verb.slots.empty() ? 1 : 0))
    data["slots"].push(slot_data(slot, setup));
  return data;
}

/// A sentence for each piece that the dice decide on, and the chance that the target is lost.
void add_odds(const ExactOdds& odds, const Frame& frame, std::string_view target, Node& option) {
  for (const StatusOdds& fate : odds.status_odds) {
    const std::string& name = frame.pieces[fate.piece].name;
    if (std::ranges::count(odds.rolled_for, fate.piece) == 0 && fate.certain() && name != target) continue;
    if (odds.rolled_for.empty()) return;
    option["odds"].push(fmt::format("{}: {}", name, in_words(fate)));
    if (!odds.before_checks.empty()) option["withChecks"] = true;
    std::vector<Status> losses = fate.statuses->all();
    std::erase_if(losses, [&](Status status) { return !fate.statuses->out_of_play(status); });
    if (name == target && losses.size() == 1) option["loss"] = percentage(fate[losses.front()]);
  }
}

}  // namespace

PartOfOrder part_of_order(const Fields& request, const Frame& frame) {
  PartOfOrder part{{}, request.text_if_given("verb"), request.texts("given"), request.text_if_given("when")};
  for (const std::string& name : request.texts("actors")) {
    const Piece* piece = frame.pieces.find(name);
    if (piece == nullptr) throw InputError("there is no unit " + in_quotes(name));
    part.actors.push_back(piece->entity);
  }
  return part;
}

Node choices_data(const Setup& setup, const PartOfOrder& part, const OrderChoices& choices, const OddsSource& odds) {
  const Wording wording(setup.game().vocabulary(), setup.frame());
  Node data = Node::Table{{"verbs", Node::list()}, {"options", Node::list()}, {"moment", choices.moment}};
  for (const Position& moment : choices.moments) data["moments"].push(wording.of(moment.clock));
  for (const auto& [verb, legal_at] : choices.verbs) {
    data["verbs"].push(Node::Table{{"name", setup.game().vocabulary()[verb->word]},
                                   {"legal", legal_at.has_value()},
                                   {"umpire", verb->actors == Verb::Actors::umpire}});
  }
  if (choices.verb == nullptr) return data;

  data["verb"] = verb_data(*choices.verb, part, setup);
  data["sampled"] = choices.completeness.grid.has_value();
  for (const auto& [next, order] : choices.options) {
    const std::string at = wording.of(next);
    Node& option = data["options"].push(Node::Table{{"at", at}});
    if (!order) continue;
    option["order"] = wording.of(*order);
    // There are hundreds of places, and going to one seldom calls for a die.
    if (to_place(next)) continue;
    if (const std::optional<ExactOdds> found = odds.odds_of(*order)) add_odds(*found, *odds.frame, at, option);
  }
  return data;
}

}  // namespace rollcall::app
