#include "rollcall/study/compare/comparable_events.h"

#include <algorithm>
#include <ranges>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/standing_order.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

void add_clause(std::string& text, std::string_view more, std::string_view separator = "; ") {
  if (more.empty()) return;
  if (!text.empty()) text += separator;
  text += more;
}

bool has_a_place(const KindInfo& kind) { return std::ranges::count(kind.fields, "at", &FieldInfo::name) > 0; }

/// The comparable event that an event belongs to: that of its cause, or else the latest before it.
ComparableEvent& event_for(const Event& event, ComparableEpisode& passage) {
  const Seq wanted = event.get<Change>() != nullptr && event.cause >= passage.seq ? event.cause : event.seq;
  return *std::prev(std::ranges::upper_bound(passage.events_compared, wanted, {}, &ComparableEvent::seq));
}

class EpisodeReader {
 public:
  explicit EpisodeReader(const Header& header) : header_(header), wording_(header) {}

  ComparableEpisode read(std::span<const Event> episode) const {
    const Event& head = episode.front();
    ComparableEpisode passage{.seq = head.seq, .last = episode.back().seq, .events_compared{{.seq = head.seq}}};
    if (const auto* given = head.get<Given>()) {
      passage.clock = given->clock;
      passage.order = wording_.of(given->order);
      passage.is_order = !given->order.is_pass();
    } else {
      passage.clock = head.get<Phase>()->clock;
    }
    for (const Event& event : episode) {
      if (const auto* ruling = event.get<Ruling>())
        passage.events_compared.push_back(comparable_event_of(event, *ruling, episode));
      if (const auto* change = event.get<Change>()) add_clause(event_for(event, passage).changes, visible(*change));
    }
    return passage;
  }

 private:
  /// Markers are numbered by how many others there are, so only pieces are named.
  std::string_view name(Entity entity) const {
    const Piece* piece = header_.frame.pieces.find(entity);
    return piece != nullptr ? std::string_view(piece->name) : std::string_view();
  }

  ComparableEvent comparable_event_of(const Event& event, const Ruling& ruling, std::span<const Event> episode) const {
    const Vocabulary& words = header_.vocabulary;
    ComparableEvent compared{event.seq, words[ruling.rule].id, ruling.standing, std::string(name(ruling.subject))};
    const Roll* roll = roll_of(episode, event);
    if (roll == nullptr) return compared;
    const Die& die = roll->asked.die;
    compared.roll = event.cause;
    compared.dice = words[roll->asked.purpose];
    add_clause(compared.dice, name(roll->asked.who), " ");
    compared.result = fmt::format("{}d{}", die.paired ? "2" : "", die.sides);
    for (const int score : scores_of(die, roll->faces)) {
      add_clause(compared.result, std::to_string(score), ", ");
      add_clause(compared.result, words[die.outcome_of(score)], " ");
    }
    add_clause(compared.result, words[ruling.outcome]);
    compared.chances = wording_.of(die);
    for (const Item& item : ruling.items) {
      if (item.value.type != ValueType::none) add_clause(compared.figures, wording_.of(item));
    }
    return compared;
  }

  std::string visible(const Change& change) const {
    const Kind kind = change.entity.kind;
    if (change.action != Change::Action::set) return visible_change_of_marker(header_, change);
    const KindInfo& info = header_.vocabulary[kind];
    if (!is<Ending>(change.entity) && !is_visible(info, change.field)) return {};
    const std::string_view piece = name(change.entity);
    return fmt::format("{}: {} {}", piece.empty() ? info.name : piece, info.fields[index(change.field)].name,
                       wording_.of(kind, change.field, change.after));
  }

  const Header& header_;
  Wording wording_;
};

/// A roll is told with the ruling that follows it.
ComparableEvent& comparable_event_for(const Event& event, ComparableEpisode& passage) {
  const auto rests_on_it = std::ranges::find(passage.events_compared, event.seq, &ComparableEvent::roll);
  return rests_on_it != passage.events_compared.end() ? *rests_on_it : event_for(event, passage);
}

}  // namespace

bool alike(const ComparableEvent& a, const ComparableEvent& b) {
  if (a.changes != b.changes || a.dice != b.dice) return false;
  if (a.dice.empty()) return true;
  return a.subject == b.subject && a.result == b.result && (a.chances == b.chances || a.figures == b.figures);
}

bool alike(std::span<const ComparableEvent> a, std::span<const ComparableEvent> b) {
  const auto loud = std::views::filter([](const ComparableEvent& compared) { return !compared.quiet(); });
  return std::ranges::equal(a | loud, b | loud,
                            [](const ComparableEvent& one, const ComparableEvent& two) { return alike(one, two); });
}

bool is_visible(const KindInfo& kind, FieldId field) {
  const FieldInfo& info = kind.fields.at(index(field));
  if (kind.lifetime == Lifetime::marker)
    return info.type != ValueType::flag && info.name != "secret" && has_a_place(kind);
  return info.name == "status" || info.name == "at" || info.name == "secret";
}

std::string visible_marker(const Header& header, Kind kind, std::span<const Cell> row) {
  const KindInfo& info = header.vocabulary[kind];
  std::string cells;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const auto field = static_cast<FieldId>(column);
    if (!is_visible(info, field) || (row[column] == 0 && info.fields[column].type == ValueType::entity)) continue;
    add_clause(cells, info.fields[column].name + ' ' + Wording(header).of(kind, field, row[column]), ", ");
  }
  return cells.empty() ? cells : fmt::format("{} ({})", info.name, cells);
}

std::string visible_change_of_marker(const Header& header, const Change& change) {
  const std::string marker = visible_marker(header, change.entity.kind, {change.row.data(), change.row.size()});
  return marker.empty() ? marker : marker + (change.action == Change::Action::create ? " appears" : " is removed");
}

std::vector<ComparableEpisode> comparable_episodes_of(const Header& header, std::span<const Event> events) {
  const EpisodeReader reader(header);
  std::vector<ComparableEpisode> episodes;
  for_each_episode(events, [&](std::span<const Event> episode) {
    if (!is_standing_order(episode.front())) episodes.push_back(reader.read(episode));
  });
  return episodes;
}

void tell_episodes(std::span<ComparableEpisode> episodes, const Header& header, const Setup* setup, Position position,
                   std::span<const Event> events) {
  const Wording wording(header);
  for (ComparableEpisode& passage : episodes) {
    const auto episode =
        events.subspan(index(passage.seq) - index(events.front().seq), index(passage.last) - index(passage.seq) + 1);
    for (const Event& event : episode) {
      const auto* change = event.get<Change>();
      const bool games_own = !event.begins_episode() && (change == nullptr || !is<Ending>(change->entity));
      std::string& words = comparable_event_for(event, passage).words;
      if (setup != nullptr && games_own) add_clause(words, setup->tell({event, episode, position}), " ");
      apply(event, position);
      if (change != nullptr && change->sets(ending::over))
        words = fmt::format("The game ends: {}.", ending_of(header.frame, position));
    }
    for (ComparableEvent& compared : passage.events_compared) {
      if (!compared.words.empty()) continue;
      if (compared.roll != Seq{}) compared.words = wording.of(*find_event(episode, compared.roll));
      if (compared.seq != passage.seq) add_clause(compared.words, wording.of(*find_event(episode, compared.seq)));
      add_clause(compared.words, compared.changes);
    }
  }
}

}  // namespace rollcall
