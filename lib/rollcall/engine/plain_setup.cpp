#include "rollcall/engine/plain_setup.h"

#include <algorithm>

namespace rollcall {
namespace {

constexpr int tries_at_an_order = 40;

bool must_be_filled(const Slot& slot) { return slot.count == Slot::Count::one || slot.count == Slot::Count::some; }

bool takes_only_pieces(const Verb& verb) {
  return verb.actors != Verb::Actors::umpire && std::ranges::all_of(verb.slots, [](const Slot& slot) {
           return !must_be_filled(slot) ||
                  (slot.type == ValueType::entity && slot.keyword == word::none && !slot.vouches);
         });
}

}  // namespace

Scene plain_scene(const Vocabulary& vocabulary, const Frame& frame, const Position& position) {
  const CommonFields fields(vocabulary);
  Scene scene;
  for (const Piece& piece : frame.pieces) {
    Scene::Counter counter{.entity = piece.entity, .type = piece.sort, .status = fields.status(position, piece.entity)};
    counter.at = to_place(fields.at(position, piece.entity));
    scene.counters.push_back(std::move(counter));
  }
  return scene;
}

BySide<int> PlainSetup::score(const Position& position) const {
  BySide<int> points;
  for (const Piece& piece : frame().pieces) points[other(piece.side)] += destroyed(position, piece.entity) ? 1 : 0;
  return points;
}

std::optional<Order> PlainSetup::random_order(const Position& view, Side side, Word verb, Choices& choices) const {
  const std::span<const Piece> pieces(frame().pieces.begin(), frame().pieces.end());
  const Verb& form = *game().verb(verb);
  if (side != view.clock.side || pieces.empty() || !takes_only_pieces(form)) return std::nullopt;
  const Refuse refuse(game().book(), Refuse::Reasons::unworded);
  for (int tries = 0; tries < tries_at_an_order; ++tries) {
    const Piece& actor = pieces[choices.below(pieces.size())];
    Order order{verb, {actor.entity}};
    for (const Slot& slot : form.slots) {
      if (must_be_filled(slot)) order.arguments.emplace_back(pieces[choices.below(pieces.size())].entity);
    }
    if (actor.side == side && !judge(view, order, refuse)) return order;
  }
  return std::nullopt;
}

std::optional<Order> PlainSetup::best_order(const Position& view, Side side, Stance /*stance*/,
                                            Choices& choices) const {
  for (const Verb& verb : game().book().without_house_rules().verbs) {
    if (auto order = random_order(view, side, verb.word, choices)) return order;
  }
  return std::nullopt;
}

Scene PlainSetup::scene(const Position& position) const { return plain_scene(game().vocabulary(), frame(), position); }

}  // namespace rollcall
