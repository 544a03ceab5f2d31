#include "rollcall/log/header.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"

namespace rollcall {

int Calendar::ordinal(Clock clock) const {
  const int player_turns = ((clock.turn - 1) * 2) + static_cast<int>(clock.side);
  const auto phases = static_cast<int>(std::ranges::find(sequence, clock.phase) - sequence.begin());
  return (player_turns * static_cast<int>(sequence.size())) + phases;
}

Clock Calendar::at(int ordinal) const {
  const auto phases = static_cast<int>(sequence.size());
  const int player_turns = ordinal / phases;
  return {(player_turns / 2) + 1, static_cast<Side>(player_turns % 2),
          sequence.at(static_cast<std::size_t>(ordinal % phases))};
}

void Roster::add(Piece piece) {
  Run& run = runs_.at(index(piece.entity.kind));
  if (piece.entity.row != run.count || (!pieces_.empty() && piece.entity < pieces_.back().entity)) {
    throw Bug("pieces must join the roster in the order of their entities");
  }
  if (run.count++ == 0) run.first = pieces_.size();
  pieces_.push_back(std::move(piece));
}

const Piece* Roster::find(Entity entity) const {
  if (index(entity.kind) >= runs_.size()) return nullptr;
  const Run& run = runs_[index(entity.kind)];
  return entity.row < run.count ? &pieces_[run.first + entity.row] : nullptr;
}

const Piece* Roster::find(std::string_view name) const {
  const auto found = std::ranges::find(pieces_, name, &Piece::name);
  return found == pieces_.end() ? nullptr : &*found;
}

const Piece& Roster::operator[](Entity entity) const {
  const Piece* piece = find(entity);
  if (piece == nullptr) throw Bug("an entity that is no piece was taken for one");
  return *piece;
}

Standing OwnersRulebook::standing(std::string_view rule, Standing ours) const {
  const bool is_guess = ours == Standing::interpretation || ours == Standing::stand_in;
  return is_guess && std::ranges::binary_search(confirmed, rule) ? Standing::rulebook : ours;
}

Name name_for(std::string_view text) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return static_cast<Name>(hash);
}

const std::string* NameList::find(Name name) const {
  const auto found = std::ranges::find(listed_, name, &Listed::name);
  return found != listed_.end() ? &found->text : nullptr;
}

std::string_view NameList::operator[](Name name) const {
  const std::string* text = find(name);
  return text != nullptr ? std::string_view(*text) : "?";
}

void Recorder::hear(std::span<const Event> events) {
  if (events_->size() + events.size() > limits::events_in_memory) {
    throw InputError(source_, fmt::format("this command holds a game in memory, and takes at most {}",
                                          counted(limits::events_in_memory, "event")));
  }
  events_->insert(events_->end(), events.begin(), events.end());
}

}  // namespace rollcall
