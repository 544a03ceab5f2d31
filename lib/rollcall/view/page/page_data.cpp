#include "rollcall/view/page/page_data.h"

#include <algorithm>
#include <limits>

#include "rollcall/core/text.h"
#include "rollcall/log/episodes.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/page/account.h"
#include "rollcall/view/text/account.h"

namespace rollcall::page {
namespace {

/// Keeps, of each picture, only what differs from the last.
class FrameRecorder {
 public:
  explicit FrameRecorder(Texts& texts) : texts_(texts) {}

  void expose(Seq seq, svg::Sprites& sprites) {
    for (const std::size_t slot : sprites.take_changed()) {
      const std::optional<svg::Sprite>& sprite = sprites[slot];
      changes_.push_back(sprite ? change_of(seq, slot, *sprite) : Node::List{to_node(seq), slot});
      if (sprite) widen_focus(*sprite);
    }
  }

  Node take_changes() { return std::move(changes_); }
  /// The corners of the part of the board where counters ever stand; null if none does.
  Node focus() const { return least_.x > most_.x ? Node() : Node::List{least_.x, least_.y, most_.x, most_.y}; }

 private:
  Node change_of(Seq seq, std::size_t slot, const svg::Sprite& sprite) {
    Node::List change{to_node(seq),
                      slot,
                      index(sprite.layer),
                      sprite.at.x,
                      sprite.at.y,
                      sprite.percent,
                      texts_.number_of(sprite.caption),
                      texts_.number_of(sprite.status),
                      texts_.number_of(sprite.place)};
    for (const std::string& part : sprite.parts) change.emplace_back(texts_.number_of(part));
    return change;
  }

  void widen_focus(const svg::Sprite& sprite) {
    if (sprite.place.empty()) return;
    least_ = {std::min(least_.x, sprite.at.x), std::min(least_.y, sprite.at.y)};
    most_ = {std::max(most_.x, sprite.at.x), std::max(most_.y, sprite.at.y)};
  }

  Texts& texts_;
  Node::List changes_;
  svg::Xy least_{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  svg::Xy most_;
};

Node phase_data(const Header& header, Seq seq, Clock clock, Texts& texts) {
  return Node::List{to_node(seq), clock.turn, index(clock.side), texts.number_of(header.vocabulary[clock.phase])};
}

/// In the roster's order; null for a piece that is never drawn.
Node units_data(const Frame& frame, const Scene& last, svg::Sprites& sprites) {
  Node::List units(frame.pieces.size());
  for (const Scene::Counter& counter : last.counters) {
    const Piece& piece = frame.pieces[counter.entity];
    units[frame.pieces.place_of(piece)] =
        Node::Table{{"name", piece.name},
                    {"side", index(piece.side)},
                    {"about", counter.factors.empty() ? counter.type : counter.type + ", " + counter.factors},
                    {"slot", sprites.slot_of(svg::key_of(piece))}};
  }
  return units;
}

Node sides_data(const Frame& frame) {
  Node sides;
  for (const Side side : both_sides)
    sides.push(Node::Table{{"name", frame.sides[side]}, {"colour", svg::style_of(frame, side).name}});
  return sides;
}

Node rules_data(const Header& header, Texts& texts) {
  Node rules = Node::list();
  for (const RuleInfo& rule : header.vocabulary.rules)
    rules.push(Node::List{texts.number_of(rule.id), texts.number_of(rule.sentence)});
  return rules;
}

Node breaches_data(const PageGame& game_shown) {
  if (!game_shown.evidence) return Node::list();
  const Verification& verified = game_shown.evidence->verified;
  Node breaches = Node::list();
  const auto add = [&](Seq seq, std::string text) {
    breaches.push(Node::Table{{"seq", std::min(index(seq), game_shown.log.events.size())}, {"text", std::move(text)}});
  };
  for (const Violation& violation : verified.violations)
    add(violation.seq, fmt::format("Broken invariant [{}]: {}", violation.invariant, violation.what));
  if (verified.parting) add(verified.parting->seq, "The re-run differs from the log here: " + verified.parting->what);
  if (verified.damage) add(static_cast<Seq>(game_shown.log.events.size()), "The file is damaged from here on.");
  return breaches;
}

}  // namespace

PageData page_data_of(const PageGame& game_shown, const std::set<Seq>& differing, Texts& texts,
                      const PageProgress& progress, std::optional<Latest> only) {
  const Header& header = game_shown.log.header;
  svg::Painter painter(header, game_shown.setup.get());
  const std::span events(game_shown.log.events);
  const std::size_t skipped = only ? index(only->after) : 0;
  painter.skip(events.first(skipped));
  FrameRecorder film(texts);
  film.expose(Seq{}, painter.sprites());
  PageData page_data{.layout = painter.layout()};
  Node::List phases{phase_data(header, Seq{}, painter.position().clock, texts)};
  Node::List lines;
  for_each_episode(events.subspan(skipped), [&](std::span<const Event> episode) {
    Node::List told = account_of(game_shown, episode, painter.position(), differing, texts);
    for (const Event& event : episode) {
      painter.follow(event);
      if (!only || &event == &events.back()) film.expose(event.seq, painter.sprites());
    }
    const Event& first = episode.front();
    const Clock clock = painter.position().clock;
    if (first.get<Phase>() != nullptr && first.seq != Seq{1})
      phases.push_back(phase_data(header, first.seq, clock, texts));
    const auto* given = first.get<Given>();
    if (!told.empty() || (given != nullptr && !given->order.is_pass()))
      page_data.timeline_marks.push_back({clock, episode.back().seq});
    std::ranges::move(told, std::back_inserter(lines));
    if (progress) progress(episode.back().seq);
  });

  page_data.final_sprites = painter.sprites().layers();
  page_data.ground = painter.ground();
  page_data.key = painter.key();
  Node& data = page_data.data;
  data["events"] = game_shown.log.events.size();
  data["size"] = Node::List{page_data.layout.size().x, page_data.layout.size().y};
  data["focus"] = film.focus();
  data["conditions"] = joined(painter.scene().conditions, ", ");
  data["ending"] = is_over(painter.position()) ? ending_of(header.frame, painter.position()) : "";
  data["sides"] = sides_data(header.frame);
  data["units"] = units_data(header.frame, painter.scene(), painter.sprites());
  data["rules"] = rules_data(header, texts);
  data["breaches"] = breaches_data(game_shown);
  data["phases"] = std::move(phases);
  data["lines"] = std::move(lines);
  data["changes"] = film.take_changes();
  return page_data;
}

}  // namespace rollcall::page
