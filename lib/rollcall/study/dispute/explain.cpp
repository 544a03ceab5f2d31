#include "rollcall/study/dispute/explain.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"

namespace rollcall {
namespace {

/// Gathers all that some events rest on.
class Tracer {
 public:
  explicit Tracer(const Log& log) : log_(&log), fields_(log.header.vocabulary), earlier_(log.events.size()) {
    index_sources();
  }

  /// Takes in an event and all behind it.
  void trace(const Event& from) {
    for (waiting_.push_back(&from); !waiting_.empty();) {
      const Event& event = *waiting_.back();
      waiting_.pop_back();
      if (!seen_.insert(event.seq).second || event.begins_episode()) continue;
      if (const Event* cause = cause_of(log_->events, event)) waiting_.push_back(cause);
      if (const auto* ruling = event.get<Ruling>()) look_behind(event, *ruling);
    }
  }

  bool has(const Event& event) const { return seen_.contains(event.seq); }
  bool changes_status(const Change& change) const {
    return change.action == Change::Action::set && change.field == fields_.status_field(change.entity.kind);
  }
  /// Something done to a piece, rather than by it.
  bool is_attack_on(const Event& event, Entity piece) const {
    const auto* ruling = event.get<Ruling>();
    if (ruling == nullptr || ruling->subject != piece) return false;
    return (ruling->actor && ruling->actor != piece) || roll_of(log_->events, event) != nullptr;
  }

  Story finish() && {
    story.events.assign(seen_.begin(), seen_.end());
    return std::move(story);
  }

  Story story;

 private:
  bool is_marker(Entity entity) const { return log_->header.vocabulary[entity.kind].lifetime == Lifetime::marker; }
  const Event* earlier(const Event& event) const { return find_event(log_->events, earlier_[index(event.seq) - 1]); }

  /// Links each change of a cell to the one before it, and each ruling by a marker to the change that made that.
  void index_sources() {
    std::map<std::pair<Entity, FieldId>, Seq> last_set;
    // Rows move up as markers are removed, so their makers are kept in rows that do the same.
    std::vector<std::vector<Seq>> makers;
    const Position& opening = log_->header.opening;
    for (std::size_t kind = 0; kind < opening.kinds(); ++kind)
      makers.emplace_back(opening.rows(static_cast<Kind>(kind)));
    for (const Event& event : log_->events) {
      Seq& source = earlier_[index(event.seq) - 1];
      if (const auto* ruling = event.get<Ruling>(); ruling != nullptr && is_marker(ruling->actor)) {
        const std::vector<Seq>& rows = makers.at(index(ruling->actor.kind));
        if (ruling->actor.row < rows.size()) source = rows[ruling->actor.row];
      }
      const auto* change = event.get<Change>();
      if (change == nullptr) continue;
      std::vector<Seq>& rows = makers.at(index(change->entity.kind));
      switch (change->action) {
        case Change::Action::set: source = std::exchange(last_set[{change->entity, change->field}], event.seq); break;
        case Change::Action::create: rows.insert(rows.begin() + change->entity.row, event.seq); break;
        case Change::Action::remove: rows.erase(rows.begin() + change->entity.row); break;
      }
    }
  }

  void look_behind(const Event& event, const Ruling& ruling) {
    if (is_marker(ruling.actor)) {
      const Event* made = earlier(event);
      if (made != nullptr) waiting_.push_back(made);
      story.rests_on_setup |= made == nullptr;
    }
    if (!ruling.subject) return;
    for (const Event& later : std::span(log_->events).subspan(index(event.seq))) {
      if (later.begins_episode()) break;
      const auto* change = later.get<Change>();
      if (change == nullptr || later.cause != event.seq || change->entity != ruling.subject) continue;
      if (changes_status(*change)) seen_.insert(later.seq);
      if (change->action == Change::Action::set) follow_cell(later, ruling.subject);
    }
  }

  /// A ruling that changes a cell which was not clear rests on the blows that filled it: a first pin, unchecked hits.
  void follow_cell(const Event& from, Entity piece) {
    const bool is_status = changes_status(*from.get<Change>());
    for (const Event* change = &from; change->get<Change>()->before != 0;) {
      change = earlier(*change);
      if (change == nullptr) {
        story.rests_on_setup |= is_status;
        return;
      }
      const Event* cause = cause_of(log_->events, *change);
      if (cause == nullptr || !(is_status || is_attack_on(*cause, piece))) continue;
      waiting_.push_back(cause);  // which looks further back in its turn
      return;
    }
  }

  const Log* log_;
  CommonFields fields_;
  std::vector<Seq> earlier_;  ///< for each event
  std::set<Seq> seen_;
  std::vector<const Event*> waiting_;
};

}  // namespace

Story story_of(const Log& log, Entity piece) {
  Tracer tracer(log);
  const Event* fate = nullptr;
  for (const Event& event : log.events) {
    const auto* change = event.get<Change>();
    if (change != nullptr && change->entity == piece && tracer.changes_status(*change)) fate = &event;
  }
  if (fate != nullptr) {
    tracer.story.crux = fate->seq;
    tracer.trace(*fate);
  }
  const bool harmed = fate != nullptr && Codec<Status>::decode(fate->get<Change>()->after) != Status::ok;
  for (const Event& event : log.events) {
    if (!tracer.is_attack_on(event, piece) || tracer.has(event)) continue;
    harmed ? tracer.story.other_attacks.push_back(event.seq) : tracer.trace(event);
  }
  return std::move(tracer).finish();
}

Story story_of(const Log& log, Seq seq) {
  Tracer tracer(log);
  tracer.story.crux = seq;
  tracer.trace(log.events.at(index(seq) - 1));
  std::set<Seq> following{seq};
  for (const Event& event : episode_at(log, seq)) {
    if (!following.contains(event.cause) || event.begins_episode()) continue;
    following.insert(event.seq);
    if (event.get<Ruling>() != nullptr) tracer.trace(event);
  }
  return std::move(tracer).finish();
}

std::map<Seq, ExactOdds> attacks_in(const Story& story, const Log& log, const Setup& setup) {
  const auto is_its_roll = [&](const Event& event) {
    return event.get<Roll>() != nullptr && std::ranges::binary_search(story.events, event.seq);
  };
  std::map<Seq, ExactOdds> attacks;
  Position position = log.header.opening;
  for_each_episode(log.events, [&](std::span<const Event> episode) {
    if (std::ranges::any_of(episode, is_its_roll)) {
      if (auto attack = odds_of_attack(setup, position, episode.front()))
        attacks.emplace(episode.front().seq, *std::move(attack));
    }
    for (const Event& event : episode) apply(event, position);
  });
  return attacks;
}

std::span<const Event> episode_at(const Log& log, Seq seq) {
  auto first = log.events.begin() + static_cast<std::ptrdiff_t>(index(seq) - 1);
  while (first != log.events.begin() && !first->begins_episode()) --first;
  return {first, std::ranges::find_if(first + 1, log.events.end(), &Event::begins_episode)};
}

}  // namespace rollcall
