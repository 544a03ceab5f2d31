#include "rollcall/view/svg/scene.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/text/account.h"

namespace rollcall::svg {
namespace {

/// All that can change about a counter: `at 0505, pinned, fired`.
std::string caption_of(const Scene::Counter& counter, const StatusInfo& status, const Frame& frame) {
  std::vector<std::string> facts;
  if (const Piece* carrier = frame.pieces.find(counter.carrier)) facts.push_back("in " + carrier->name);
  if (counter.at) facts.push_back("at " + to_string(*counter.at));
  if (counter.status != Status::ok || facts.empty()) facts.push_back(status.name);
  if (counter.facing && !status.out_of_play) facts.push_back(fmt::format("facing {}°", *counter.facing));
  facts.insert(facts.end(), counter.notes.begin(), counter.notes.end());
  return joined(facts, ", ");
}

std::string trail_key(std::size_t number) { return fmt::format("trail {}", number); }
std::string shot_key(std::size_t number) { return fmt::format("shot {}", number); }

/// The painter looks counters up by entity and markers by mark, in whatever order a game gives them.
Scene sorted_scene(const Header& header, const Setup* setup, const Position& position) {
  Scene scene = scene_of(header, setup, position);
  if (!std::ranges::is_sorted(scene.counters, {}, &Scene::Counter::entity))
    std::ranges::sort(scene.counters, {}, &Scene::Counter::entity);
  std::ranges::stable_sort(scene.markers, {}, &Scene::Marker::mark);
  return scene;
}

Sprite counter_sprite(const Scene::Counter& counter, const StatusInfo& status, const Frame& frame, const Seat& seat,
                      const std::string& face) {
  const Piece& piece = frame.pieces[counter.entity];
  const bool lost = status.out_of_play;
  Sprite sprite{.key = key_of(piece),
                .layer = lost              ? Layer::wrecks
                         : counter.carrier ? Layer::passengers
                                           : Layer::counters,
                .at = seat.at,
                .percent = seat.percent,
                .parts{face},
                .caption = caption_of(counter, status, frame),
                .piece = &piece,
                .status = status.name,
                .place = counter.at ? to_string(*counter.at) : ""};
  if (lost) sprite.parts = {"<g opacity='.55'>", face, "</g>"};
  if (counter.status != Status::ok) sprite.parts.push_back(status_mark(status));
  if (lost) return sprite;
  if (counter.facing && counter.at) sprite.parts.push_back(facing_mark(*counter.facing));
  int worn = 0;
  for (const std::string_view note : badged_notes) {
    if (std::ranges::count(counter.notes, note) > 0) sprite.parts.push_back(badge(note, worn++));
  }
  return sprite;
}

/// In columns, from `top` down; gives the drawing and its foot.
std::pair<std::string, int> key_below(int top, int width, std::span<const Key::Entry> entries) {
  const int columns = std::max((width - 24) / 235, 1);
  const int pitch = (width - 24) / columns;
  std::string drawing;
  int number = 0;
  for (const auto& [icon, meaning] : entries) {
    const Xy at{36 + (number % columns * pitch), top + 24 + (number / columns * 42)};
    drawing +=
        placed(at, icon, 40) + text(at + Xy{28, 5}, meaning, {.size = 15, .anchor = "start", .room = pitch - 52});
    ++number;
  }
  return {drawing, top + ((number + columns - 1) / columns * 42) + 14};
}

}  // namespace

Painter::Painter(const Header& header, const Setup* setup)
    : header_(&header),
      setup_(setup),
      legend_(legend_of(header, setup)),
      position_(header.opening),
      scene_(sorted_scene(header, setup, position_)),
      layout_(scene_, header.frame),
      key_(legend_),
      placement_(layout_, header.frame, legend_),
      markers_(layout_, header.frame, legend_, sprites_) {
  key_.note_board(scene_);
  for (const Scene::Counter& counter : scene_.counters) stale_counters_.insert(counter.entity);
  mark_all_markers_stale();
}

void Painter::mark_all_markers_stale() {
  for (const Scene::Mark mark : legend_.marks()) stale_marks_.insert(mark);
}

Scene::Counter* Painter::counter_of(Entity entity) {
  const auto found = std::ranges::lower_bound(scene_.counters, entity, {}, &Scene::Counter::entity);
  return found != scene_.counters.end() && found->entity == entity ? &*found : nullptr;
}

const Scene& Painter::scene() {
  if (!std::exchange(scene_is_stale_, false)) return scene_;
  const Scene old = std::exchange(scene_, sorted_scene(*header_, setup_, position_));
  for (const Scene::Counter& was : old.counters) {
    const Scene::Counter* counter = counter_of(was.entity);
    if (counter == nullptr || *counter != was) stale_counters_.insert(was.entity);
  }
  for (const Scene::Counter& counter : scene_.counters) {
    if (!placement_.seats().contains(counter.entity)) stale_counters_.insert(counter.entity);
  }
  weather_is_stale_ = true;
  mark_all_markers_stale();
  return scene_;
}

void Painter::replace_markers(SceneUpdate::Markers markers) {
  const auto old = std::ranges::equal_range(scene_.markers, markers.mark, {}, &Scene::Marker::mark);
  const std::size_t first = std::min(markers.first, old.size());
  const auto from = old.begin() + static_cast<std::ptrdiff_t>(first);
  const auto to = from + static_cast<std::ptrdiff_t>(std::min(markers.count, old.size() - first));
  if (std::ranges::equal(std::span(from, to), markers.now)) return;
  scene_.markers.insert(scene_.markers.erase(from, to), std::make_move_iterator(markers.now.begin()),
                        std::make_move_iterator(markers.now.end()));
  stale_marks_.insert(markers.mark);
}

void Painter::update_scene(const Change& change) {
  std::optional<SceneUpdate> update;
  if (!scene_is_stale_) update = scene_update_of(*header_, setup_, position_, change);
  const auto is_new = [&](const Scene::Counter& counter) { return counter_of(counter.entity) == nullptr; };
  scene_is_stale_ = !update || std::ranges::any_of(update->counters, is_new);
  if (scene_is_stale_) return;
  for (Scene::Counter& counter : update->counters) {
    stale_counters_.insert(counter.entity);
    *counter_of(counter.entity) = std::move(counter);
  }
  if (update->markers) replace_markers(*std::move(update->markers));
}

void Painter::follow(const Event& event) {
  if (event.begins_episode()) clear_action();
  if (event.get<Roll>() != nullptr) last_roll_ = event.seq;
  if (const auto* ruling = event.get<Ruling>(); ruling != nullptr && last_roll_ != Seq{} && event.cause == last_roll_)
    note_shot(*ruling);
  const auto* change = event.get<Change>();
  if (change != nullptr) note_move(*change);
  apply(event, position_);
  if (change != nullptr) update_scene(*change);
  if (event.get<Phase>() != nullptr) scene_is_stale_ = true;
}

void Painter::skip(std::span<const Event> events) {
  for (const Event& event : events) apply(event, position_);
  scene_is_stale_ = true;
}

void Painter::clear_action() {
  for (std::size_t number = 0; number < trails_.size(); ++number) sprites_.erase(trail_key(number));
  for (std::size_t number = 0; number < shots_drawn_; ++number) sprites_.erase(shot_key(number));
  trails_.clear();
  shots_.clear();
  shots_drawn_ = 0;
}

void Painter::note_shot(const Ruling& ruling) {
  const Roster& pieces = header_->frame.pieces;
  if (pieces.find(ruling.subject) == nullptr) return;
  const Shot shot{pieces.find(ruling.actor) != nullptr ? ruling.actor : ruling.subject, ruling.subject};
  if (std::ranges::count(shots_, shot) == 0) shots_.push_back(shot);
}

void Painter::note_move(const Change& change) {
  if (change.action != Change::Action::set) return;
  const FieldInfo& field = header_->vocabulary[change.entity.kind].fields.at(index(change.field));
  if (field.name != "at" || (field.type != ValueType::hex && field.type != ValueType::point)) return;
  scene();
  const Scene::Counter* mover = counter_of(change.entity);
  // A piece that is being revealed comes from nowhere.
  if (mover == nullptr || mover->carrier || (header_->seen_by && change.before == 0)) return;
  const auto from = layout_.spot(mover->at);
  const auto to = layout_.spot(to_place({field.type, change.after}));
  if (!from || !to) return;
  std::vector<Xy>& path = trails_[change.entity];
  if (path.empty()) path.push_back(*from);
  path.push_back(*to);
  trails_are_stale_ = true;
}

void Painter::draw_counter(Entity entity) {
  const Frame& frame = header_->frame;
  const Piece& piece = frame.pieces[entity];
  const std::string tether_key = "tether " + piece.name;
  const Scene::Counter* counter = counter_of(entity);
  if (counter == nullptr) {
    sprites_.erase(key_of(piece));
    return sprites_.erase(tether_key);
  }
  const Seat& seat = placement_.seats().at(entity);
  const SideStyle& style = style_of(frame, piece.side);
  std::string& face = faces_[entity];
  if (face.empty()) face = counter_face(*counter, legend_, piece.name, style);
  key_.note(*counter);
  sprites_.put(counter_sprite(*counter, legend_[counter->status], frame, seat, face));
  if (!seat.moved_from) return sprites_.erase(tether_key);
  sprites_.put({.key = tether_key,
                .layer = Layer::trails,
                .at = seat.at,
                .parts{tether(*seat.moved_from - seat.at, style.line)}});
}

void Painter::draw_shot(std::size_t number) {
  const auto [firer, target] = shots_[number];
  if (counter_of(target) == nullptr) return sprites_.erase(shot_key(number));
  const Seat& seat = placement_.seats().at(target);
  Sprite sprite{.key = shot_key(number), .layer = Layer::shots, .at = seat.at, .parts{target_ring(seat.percent)}};
  if (const Scene::Counter* aiming = counter_of(firer);
      aiming != nullptr && (aiming->at || layout_.board().size == Xy{}))
    sprite.parts.push_back(line_of_fire(placement_.seats().at(firer).at - seat.at, seat.percent));
  sprites_.put(std::move(sprite));
}

void Painter::draw_action(const std::set<Entity>& moved) {
  const Frame& frame = header_->frame;
  if (std::exchange(trails_are_stale_, false)) {
    for (std::size_t number = 0; const auto& [mover, path] : trails_) {
      sprites_.put({.key = trail_key(number++),
                    .layer = Layer::trails,
                    .parts{trail(path, style_of(frame, frame.pieces[mover].side))}});
    }
  }
  for (std::size_t number = 0; !moved.empty() && number < shots_drawn_; ++number) {
    if (moved.contains(shots_[number].firer) || moved.contains(shots_[number].target)) draw_shot(number);
  }
  for (; shots_drawn_ < shots_.size(); ++shots_drawn_) draw_shot(shots_drawn_);
}

Sprites& Painter::sprites() {
  scene();
  if (std::exchange(weather_is_stale_, false))
    sprites_.put({.key = "weather", .layer = Layer::weather, .parts{weather(scene_, layout_)}});
  for (const Scene::Mark mark : std::exchange(stale_marks_, {})) {
    const auto markers = std::ranges::equal_range(scene_.markers, mark, {}, &Scene::Marker::mark);
    if (!markers.empty()) key_.note(markers.front());
    markers_.show(mark, markers);
  }
  for (const Entity entity : stale_counters_) {
    const Scene::Counter* counter = counter_of(entity);
    counter != nullptr ? placement_.place(*counter) : placement_.remove(entity);
  }
  const std::set<Entity> moved = placement_.settle();
  markers_.place_labels(placement_.seats(), moved);
  stale_counters_.insert(moved.begin(), moved.end());
  for (const Entity entity : std::exchange(stale_counters_, {})) draw_counter(entity);
  draw_action(moved);
  return sprites_;
}

std::string Painter::ground() const {
  return "<g aria-hidden='true'>" + svg::ground(scene_, layout_, header_->frame) + "</g>\n";
}

std::string picture_at(const Log& log, const Setup* setup, Seq seq) {
  const Header& header = log.header;
  Painter painter(header, setup);
  for (const Event& event : std::span(log.events).first(index(seq))) painter.follow(event);
  const std::string sprites = painter.sprites().layers();
  const std::string board = painter.ground() + sprites;

  constexpr int heading = 68;
  const Xy size = painter.layout().size();
  const std::string rules = rules_line(header, setup);
  const std::string& title = header.frame.title.empty() ? rules : header.frame.title;
  std::string body = definitions();
  body += placed({0, heading}, board);
  body += text({14, 36}, title, {.size = 28, .anchor = "start", .bold = true, .room = size.x - 28});
  const std::string moment = moment_line(header, painter.position(), seq);
  body += text({14, 60}, title == rules ? moment : rules + ". " + moment,
               {.size = 17, .fill = faint_ink, .anchor = "start", .room = size.x - 28});
  const auto [key, foot] = key_below(heading + size.y, size.x, painter.key());
  return document({size.x, foot}, title, body + key);
}

}  // namespace rollcall::svg
