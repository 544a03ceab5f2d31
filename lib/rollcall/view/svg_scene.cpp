#include "rollcall/view/svg_scene.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/account.h"

namespace rollcall::svg {
namespace {

/// All that can change about a counter: `at 0505, pinned, fired`.
std::string caption_of(const Scene::Counter& counter, const Frame& frame) {
  std::vector<std::string> facts;
  if (const Piece* carrier = frame.pieces.find(counter.carrier)) facts.push_back("in " + carrier->name);
  if (counter.at) facts.push_back("at " + to_string(*counter.at));
  if (counter.status != Status::ok || facts.empty()) facts.emplace_back(name_of(counter.status));
  if (counter.facing && counter.status != Status::destroyed)
    facts.push_back(fmt::format("facing {}°", *counter.facing));
  facts.insert(facts.end(), counter.notes.begin(), counter.notes.end());
  return joined(facts, ", ");
}

std::string caption_of(const Scene::Marker& marker, const Frame& frame) {
  std::string caption = fmt::format("{} at {}", name_of(marker.mark), joined(place_names(marker), " "));
  if (marker.side) caption += fmt::format(" ({})", frame.sides[*marker.side]);
  if (!marker.label.empty()) caption += ", " + marker.label;
  if (marker.turns_left > 0)
    caption += fmt::format(", {} left", counted(static_cast<std::uint64_t>(marker.turns_left), "turn"));
  return caption;
}

std::string markup_of(const Sprite& sprite) {
  std::string drawing = placed(sprite.at, joined(sprite.parts, ""), sprite.percent);
  if (sprite.caption.empty()) return drawing;
  if (sprite.piece == nullptr) return fmt::format("<g><title>{}</title>{}</g>", escaped(sprite.caption), drawing);
  return fmt::format("<g data-unit='{0}' data-status='{1}' data-at='{2}'><title>{0}: {3}</title>{4}</g>",
                     escaped(sprite.piece->name), name_of(sprite.status), sprite.place, escaped(sprite.caption),
                     drawing);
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
      position_(header.opening),
      scene_(scene_of(header, setup, position_)),
      layout_(scene_, header.frame) {}

const Scene& Painter::scene() {
  if (std::exchange(scene_is_stale_, false)) scene_ = scene_of(*header_, setup_, position_);
  return scene_;
}

bool Painter::follow(const Event& event) {
  bool changed = false;
  if (event.begins_episode()) {
    changed = !trails_.empty() || !shots_.empty();
    trails_.clear();
    shots_.clear();
  }
  if (event.get<Roll>() != nullptr) last_roll_ = event.seq;
  if (const auto* ruling = event.get<Ruling>())
    changed = note_shot(*ruling, last_roll_ != Seq{} && event.cause == last_roll_);
  if (const auto* change = event.get<Change>()) note_move(*change);
  apply(event, position_);
  if (event.get<Change>() != nullptr || event.get<Phase>() != nullptr) changed = scene_is_stale_ = true;
  return changed;
}

bool Painter::note_shot(const Ruling& ruling, bool rolled) {
  const Roster& pieces = header_->frame.pieces;
  if (!rolled || pieces.find(ruling.subject) == nullptr) return false;
  const std::pair aimed{pieces.find(ruling.actor) != nullptr ? ruling.actor : ruling.subject, ruling.subject};
  if (std::ranges::count(shots_, aimed) > 0) return false;
  shots_.push_back(aimed);
  return true;
}

void Painter::note_move(const Change& change) {
  if (change.action != Change::Action::set) return;
  const FieldInfo& field = header_->vocabulary[change.entity.kind].fields.at(index(change.field));
  if (field.name != "at" || (field.type != ValueType::hex && field.type != ValueType::point)) return;
  const auto& counters = scene().counters;
  const auto mover = std::ranges::find(counters, change.entity, &Scene::Counter::entity);
  // A piece that is being revealed comes from nowhere.
  if (mover == counters.end() || mover->carrier || (header_->seen_by && change.before == 0)) return;
  const auto from = layout_.spot(mover->at);
  const auto to = layout_.spot(field.type == ValueType::hex ? Place(Codec<Hex>::decode(change.after))
                                                            : Place(Codec<Point>::decode(change.after)));
  if (!from || !to) return;
  std::vector<Xy>& path = trails_[change.entity];
  if (path.empty()) path.push_back(*from);
  path.push_back(*to);
}

Sprite Painter::counter_sprite(const Scene::Counter& counter, const Seat& seat) {
  const Frame& frame = header_->frame;
  const Piece& piece = frame.pieces[counter.entity];
  const bool lost = counter.status == Status::destroyed;
  std::string& face = faces_[counter.entity];
  if (face.empty()) face = counter_face(counter, piece.name, livery_of(frame, piece.side));
  Sprite sprite{.key = key_of(piece),
                .layer = lost              ? Layer::wrecks
                         : counter.carrier ? Layer::passengers
                                           : Layer::counters,
                .at = seat.at,
                .percent = seat.percent,
                .parts{face},
                .caption = caption_of(counter, frame),
                .piece = &piece,
                .status = counter.status,
                .place = counter.at ? to_string(*counter.at) : ""};
  if (lost) sprite.parts = {"<g opacity='.55'>", face, "</g>"};
  if (counter.status != Status::ok) sprite.parts.push_back(status_mark(counter.status));
  if (lost) return sprite;
  if (counter.facing && counter.at) sprite.parts.push_back(facing_mark(*counter.facing));
  int worn = 0;
  for (const std::string_view note : badged_notes) {
    if (std::ranges::count(counter.notes, note) > 0) sprite.parts.push_back(badge(note, worn++));
  }
  return sprite;
}

void Painter::add_markers(std::span<const Seat> seats, std::vector<Sprite>& sprites) const {
  sprites.push_back(
      {.key = "weather", .layer = Layer::weather, .parts{weather(scene_, layout_), degraded_ground(scene_, layout_)}});
  Signposts signposts(layout_.size(), seats);
  std::map<Scene::Mark, int> counts;
  for (const Scene::Marker& marker : scene_.markers) {
    MarkerArt art = marker_art(marker, layout_, marker.side ? &livery_of(header_->frame, *marker.side) : nullptr);
    if (art.drawing.empty()) continue;
    const std::string key = fmt::format("{} {}", name_of(marker.mark), ++counts[marker.mark]);
    sprites.push_back({.key = key,
                       .layer = Layer::markers,
                       .parts{std::move(art.drawing)},
                       .caption = caption_of(marker, header_->frame)});
    if (art.label.empty()) continue;
    const Xy at = signposts.place(art.anchor, art.label_size);
    sprites.push_back({.key = key + " label", .layer = Layer::labels, .at = at, .parts{std::move(art.label)}});
    if (at != art.anchor)
      sprites.push_back(
          {.key = key + " tether", .layer = Layer::trails, .at = at, .parts{tether(art.anchor - at, art.colour)}});
  }
}

void Painter::add_action(std::span<const Seat> seats, std::vector<Sprite>& sprites) const {
  const Frame& frame = header_->frame;
  std::map<Entity, Seat> seen;
  std::map<Entity, Xy> able_to_aim;
  for (std::size_t number = 0; number < seats.size(); ++number) {
    const Scene::Counter& counter = scene_.counters[number];
    const Seat& seat = seats[number];
    const Piece& piece = frame.pieces[counter.entity];
    seen[counter.entity] = seat;
    if (counter.at || layout_.board().size == Xy{}) able_to_aim[counter.entity] = seat.at;
    if (!seat.moved_from) continue;
    sprites.push_back({.key = "tether " + piece.name,
                       .layer = Layer::trails,
                       .at = seat.at,
                       .parts{tether(*seat.moved_from - seat.at, livery_of(frame, piece.side).line)}});
  }
  int number = 0;
  for (const auto& [mover, path] : trails_) {
    sprites.push_back({.key = fmt::format("trail {}", ++number),
                       .layer = Layer::trails,
                       .parts{trail(path, livery_of(frame, frame.pieces[mover].side))}});
  }
  number = 0;
  for (const auto& [firer, target] : shots_) {
    if (!seen.contains(target)) continue;
    const Seat& seat = seen[target];
    sprites.push_back({.key = fmt::format("shot {}", ++number),
                       .layer = Layer::shots,
                       .at = seat.at,
                       .parts{target_ring(seat.percent)}});
    if (able_to_aim.contains(firer))
      sprites.back().parts.push_back(line_of_fire(able_to_aim[firer] - seat.at, seat.percent));
  }
}

std::vector<Sprite> Painter::sprites() {
  key_.note(scene());
  const std::vector<Seat> seats = layout_.seats(scene_.counters);
  std::vector<Sprite> sprites;
  add_markers(seats, sprites);
  for (std::size_t number = 0; number < seats.size(); ++number)
    sprites.push_back(counter_sprite(scene_.counters[number], seats[number]));
  add_action(seats, sprites);
  return sprites;
}

std::string Painter::picture(std::span<const Sprite> sprites) const {
  std::array<std::string, layer_count> layers;
  for (const Sprite& sprite : sprites) layers.at(index(sprite.layer)) += markup_of(sprite) + "\n";
  std::string drawing = "<g aria-hidden='true'>" + ground(scene_, layout_, header_->frame) + "</g>\n";
  for (const std::string& layer : layers) drawing += "<g class='layer'>" + layer + "</g>";
  return drawing;
}

std::string still(const Log& log, const Setup* setup, Seq seq) {
  const Header& header = log.header;
  Painter painter(header, setup);
  for (const Event& event : std::span(log.events).first(index(seq))) painter.follow(event);
  const std::string board = painter.picture(painter.sprites());

  constexpr int heading = 68;
  const Xy size = painter.layout().size();
  const std::string rules = rules_line(header, setup);
  const std::string& title = header.frame.title.empty() ? rules : header.frame.title;
  std::string body(definitions());
  body += placed({0, heading}, board);
  body += text({14, 36}, title, {.size = 28, .anchor = "start", .bold = true, .room = size.x - 28});
  const std::string moment = moment_line(header, painter.position(), seq);
  body += text({14, 60}, title == rules ? moment : rules + ". " + moment,
               {.size = 17, .fill = faint_ink, .anchor = "start", .room = size.x - 28});
  const auto [key, foot] = key_below(heading + size.y, size.x, painter.key());
  return document({size.x, foot}, title, body + key);
}

}  // namespace rollcall::svg
