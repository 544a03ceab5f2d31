#include "rollcall/log/side_view.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"

namespace rollcall {
namespace {

Entity entity_at(std::size_t kind, std::size_t row) {
  return {static_cast<Kind>(kind), static_cast<std::uint16_t>(row)};
}

/// Makes a view by folding the true position and the viewer's side by side.
class Censor {
 public:
  Censor(const Log& log, Side viewer)
      : log_(log), viewer_(viewer), fields_(log.header.vocabulary), truth_(log.header.opening) {}

  Log view() && {
    find_never_seen();
    censor_header();
    for_each_episode(log_.events, [&](std::span<const Event> episode) { censor(episode); });
    return std::move(view_);
  }

 private:
  bool is_marker(Entity entity) const { return log_.header.vocabulary[entity.kind].lifetime == Lifetime::marker; }
  bool secret(Entity entity) const { return fields_.secret(truth_, entity) == other(viewer_); }
  bool hidden(Entity entity) const { return secret(entity) && !shown_early_.contains(entity); }

  bool reveals(const Change& change) const {
    return change.action == Change::Action::set && change.field == fields_.secret_field(change.entity.kind) &&
           Codec<std::optional<Side>>::decode(change.after) != other(viewer_);
  }

  void find_never_seen() {
    for (const Piece& piece : log_.header.frame.pieces) {
      if (secret(piece.entity)) never_seen_.insert(piece.entity);
    }
    for (const Event& event : log_.events) {
      const auto* change = event.get<Change>();
      if (change != nullptr && reveals(*change) && never_seen_.erase(change->entity) > 0)
        revealed_.push_back(change->entity);
    }
  }

  /// An entity's number in the view, which must not tell how many are missing before it.
  Entity renumbered(Entity entity) const {
    Entity seen = entity;
    if (is_marker(entity)) {
      for (std::uint16_t row = 0; row < entity.row; ++row) seen.row -= secret({entity.kind, row}) ? 1 : 0;
    } else {
      seen.row -= static_cast<std::uint16_t>(
          std::distance(never_seen_.lower_bound({entity.kind, 0}), never_seen_.lower_bound(entity)));
    }
    return seen;
  }

  /// A true cell as the viewer has it.
  Cell seen_cell(Entity entity, std::size_t field) const {
    const Cell cell = truth_.row(entity)[field];
    if (static_cast<FieldId>(field) == fields_.secret_field(entity.kind))
      return shown_early_.contains(entity) ? 0 : cell;
    if (hidden(entity)) return 0;
    if (log_.header.vocabulary[entity.kind].fields[field].type != ValueType::entity) return cell;
    const Entity named = Codec<Entity>::decode(cell);
    return hidden(named) ? 0 : Codec<Entity>::encode(renumbered(named));
  }

  SmallVector<Cell, 8> seen_row(Entity entity) const {
    SmallVector<Cell, 8> row;
    for (std::size_t field = 0; field < truth_.width(entity.kind); ++field) row.push_back(seen_cell(entity, field));
    return row;
  }

  void censor_header() {
    Header& header = view_.header = log_.header;
    header.seen_by = viewer_;
    header.revealed.clear();
    for (const Entity piece : revealed_) header.revealed.push_back(renumbered(piece));
    header.frame.pieces = {};
    std::set<std::string_view> unknown;
    for (const Piece& piece : log_.header.frame.pieces) {
      if (never_seen_.contains(piece.entity)) {
        unknown.insert(piece.name);
      } else {
        header.frame.pieces.add({piece.name, piece.side, renumbered(piece.entity), piece.sort});
      }
    }
    drop_from_setup(unknown);

    seen_ = Position(header.vocabulary.kinds);
    seen_.erase({});
    seen_.clock = truth_.clock;
    for (std::size_t kind = 0; kind < truth_.kinds(); ++kind) {
      for (std::size_t row = 0; row < truth_.rows(static_cast<Kind>(kind)); ++row) {
        const Entity entity = entity_at(kind, row);
        if (is_marker(entity) ? secret(entity) : never_seen_.contains(entity)) continue;
        const auto cells = seen_row(entity);
        seen_.insert(entity_at(kind, seen_.rows(entity.kind)), {cells.data(), cells.size()});
      }
    }
    header.opening = seen_;
  }

  void drop_from_setup(const std::set<std::string_view>& pieces) {
    auto* members = view_.header.setup.get<Node::Table>();
    if (members == nullptr) return;
    const auto is_unknown = [&](const Node& item) {
      const Node* id = item.find("id");
      return id != nullptr && id->get<std::string>() != nullptr && pieces.contains(*id->get<std::string>());
    };
    for (Node::Member& member : *members) {
      if (auto* items = member.value.get<Node::List>()) std::erase_if(*items, is_unknown);
    }
    std::erase_if(*members, [](const Node::Member& member) { return member.value == Node::list(); });
  }

  void censor(std::span<const Event> episode) {
    show_actors(episode);
    causes_.clear();
    for (const Event& event : episode) {
      const Event* true_cause = cause_of(episode, event);
      cause_ = true_cause != nullptr ? causes_[index(true_cause->seq) - index(episode.front().seq)] : episode_;
      const std::size_t before = view_.events.size();
      std::visit([&](const auto& what) { pass_on(what); }, event.what);
      // What follows from an event that is left out follows, in the view, from that one's cause.
      causes_.push_back(view_.events.size() > before ? view_.events.back().seq : cause_);
    }
    for (const Entity actor : std::exchange(shown_early_, {})) catch_up(actor);
  }

  /// A hidden piece that gives itself away by an order is shown before the order, which would else name nobody.
  void show_actors(std::span<const Event> episode) {
    const auto* given = episode.front().get<Given>();
    if (given == nullptr) return;
    cause_ = episode_;
    for (const Event& event : episode) {
      const auto* change = event.get<Change>();
      if (change == nullptr || !reveals(*change) || std::ranges::count(given->order.actors, change->entity) == 0)
        continue;
      shown_early_.insert(change->entity);
      catch_up(change->entity);
    }
  }

  template <class What>
  void emit(Seq cause, What what) {
    view_.events.push_back({static_cast<Seq>(view_.events.size() + 1), cause, std::move(what)});
    apply(view_.events.back(), seen_);
    if (view_.events.back().begins_episode()) episode_ = view_.events.back().seq;
  }

  /// Brings the viewer's cells of an entity up to date.
  void catch_up(Entity entity) {
    if (never_seen_.contains(entity)) return;
    const Entity seen = renumbered(entity);
    for (std::size_t field = 0; field < truth_.width(entity.kind); ++field) {
      const Cell before = seen_.row(seen)[field];
      const Cell after = seen_cell(entity, field);
      if (before != after)
        emit(cause_, Change{.field = static_cast<FieldId>(field), .entity = seen, .before = before, .after = after});
    }
  }

  /// Renumbers an entity in place; false if the viewer may not hear of it.
  bool censor(Entity& entity) const {
    if (hidden(entity)) return false;
    entity = renumbered(entity);
    return true;
  }

  bool censor(Value& value) const {
    auto entity = value.get<Entity>();
    if (!entity) return true;
    const bool known = censor(*entity);
    value = *entity;
    return known;
  }

  void pass_on(const Phase& phase) {
    truth_.clock = phase.clock;
    emit(cause_, Phase{phase.clock});
  }

  void pass_on(Given given) {
    given.seed.reset();
    if (given.secret && given.by != viewer_) given.order.arguments.clear();
    const auto known = [&](auto& part) { return censor(part); };
    if (std::ranges::all_of(given.order.actors, known) && std::ranges::all_of(given.order.arguments, known)) {
      emit(Seq{}, std::move(given));
    }
  }

  void pass_on(Roll roll) {
    if (censor(roll.asked.who) && censor(roll.asked.subject)) emit(cause_, std::move(roll));
  }

  void pass_on(Ruling ruling) {
    if (!censor(ruling.actor) || !censor(ruling.subject)) return;
    for (Item item : std::exchange(ruling.items, {})) {
      if (censor(item.value)) ruling.items.push_back(item);
    }
    emit(cause_, std::move(ruling));
  }

  void pass_on(const Change& change) {
    const Entity entity = change.entity;
    if (!is_marker(entity)) {
      apply(change, truth_);
      return catch_up(entity);
    }
    const bool was_seen = change.action != Change::Action::create && !secret(entity);
    apply(change, truth_);
    const bool is_seen = change.action != Change::Action::remove && !secret(entity);
    if (was_seen && is_seen) return catch_up(entity);
    if (is_seen)
      emit(cause_, Change{.action = Change::Action::create, .entity = renumbered(entity), .row = seen_row(entity)});
    if (was_seen) {
      const std::span<const Cell> row = seen_.row(renumbered(entity));
      emit(cause_,
           Change{.action = Change::Action::remove, .entity = renumbered(entity), .row{row.begin(), row.end()}});
    }
  }

  const Log& log_;
  Side viewer_;
  CommonFields fields_;
  Position truth_;
  Position seen_;
  Log view_;
  std::set<Entity> never_seen_;
  std::vector<Entity> revealed_;
  std::set<Entity> shown_early_;
  std::vector<Seq> causes_;  ///< For each event of the episode so far, the cause to give what follows from it.
  Seq cause_{};
  Seq episode_{};
};

}  // namespace

Log side_view(const Log& log, Side viewer) { return Censor(log, viewer).view(); }

bool holds_secrets_from(Side viewer, const Position& position, const CommonFields& fields) {
  const Cell enemy = Codec<Side>::encode(other(viewer));
  for (const Kind kind : fields.secret_kinds()) {
    const FieldId secret = fields.secret_field(kind).value();
    for (Entity entity{kind}; position.has(entity); ++entity.row) {
      if (position.cell(entity, secret) == enemy) return true;
    }
  }
  return false;
}

void blank_secrets_from(Side viewer, Position& position, const Vocabulary& vocabulary, const CommonFields& fields) {
  const Cell enemy = Codec<Side>::encode(other(viewer));
  for (const Kind kind : fields.secret_kinds()) {
    const FieldId secret = fields.secret_field(kind).value();
    for (std::size_t row = index(kind) < position.kinds() ? position.rows(kind) : 0; row-- > 0;) {
      const Entity entity = entity_at(index(kind), row);
      if (position.cell(entity, secret) != enemy) continue;
      if (vocabulary[kind].lifetime == Lifetime::marker) {
        position.erase(entity);
      } else {
        std::fill_n(&position.cell(entity, FieldId{}), position.width(kind), 0);
        position.cell(entity, secret) = enemy;
      }
    }
  }
}

}  // namespace rollcall
