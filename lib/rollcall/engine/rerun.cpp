#include "rollcall/engine/rerun.h"

#include <algorithm>

#include "rollcall/dice/keyed.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

bool is_roll(const Event& event) { return event.get<Roll>() != nullptr; }

}  // namespace

void LoggedDice::load(std::span<const Event> events) {
  rest_ = events;
  const auto* given = events.front().get<Given>();
  const auto seed = given != nullptr ? given->seed : events.front().get<Phase>()->seed;
  if (seed) seed_ = seed;
}

Tally LoggedDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  const auto found = std::ranges::find_if(rest_, is_roll);
  const Faces none;
  const Faces& logged = found != rest_.end() ? found->get<Roll>()->faces : none;
  if (found != rest_.end()) rest_ = {found + 1, rest_.end()};
  for (int die = 0; die < asked.count; ++die) {
    const auto number = static_cast<std::size_t>(die);
    const Face face = number < logged.size() ? logged[number] : Face{};
    if (face.thrown && asked.die.has(face.value)) {
      faces.push_back(face);
    } else if (seed_) {
      faces.push_back(seeded_face(*seed_, key, die, asked.die.sides));
    } else {
      throw ShortOfDice{asked, asked.count - die};
    }
  }
  return tally_of(asked.die, faces);
}

Rerun::Rerun(const Setup& setup, Position opening, Listener* listener)
    : match_(setup, std::move(opening), dice_, listener) {}

std::optional<Parting> Rerun::follow(std::span<const Event> logged) {
  std::optional<Parting> parting = run(logged);
  parting ? match_.roll_back() : match_.commit();
  return parting;
}

std::optional<Parting> Rerun::run(std::span<const Event> logged) {
  const Seq first = logged.front().seq;
  const Wording wording(match_.setup().game().vocabulary(), match_.setup().frame());
  dice_.load(logged);
  if (dice_.seed()) match_.record_seed(*dice_.seed());
  try {
    if (const auto* given = logged.front().get<Given>(); given == nullptr) {
      match_.begin();
    } else if (const Verdict refusal = match_.give(given->order)) {
      return Parting{first,
                     fmt::format("the log has the order `{}`, but {}", wording.of(given->order), refusal->message())};
    }
  } catch (const ShortOfDice& shortage) {
    const std::size_t reached = match_.pending().size();
    if (auto parting = compare(logged); parting && index(parting->seq) < index(first) + reached) return parting;
    return Parting{
        static_cast<Seq>(index(first) + reached),
        fmt::format("the rules ask for {}, and the log has neither its faces nor a seed", wording.of(shortage.asked))};
  } catch (const LuaError&) {
    throw;
  } catch (const InputError& error) {
    return Parting{first, error.what()};
  }
  return compare(logged);
}

std::optional<Parting> Rerun::compare(std::span<const Event> logged) const {
  const std::span<const Event> run = match_.pending();
  const auto [in_log, in_run] = std::ranges::mismatch(logged, run);
  if (in_log == logged.end() && in_run == run.end()) return std::nullopt;
  const Wording wording(match_.setup().game().vocabulary(), match_.setup().frame());
  const auto describe = [&](const Event& event) { return fmt::format("the {} `{}`", event.kind(), wording.of(event)); };
  const std::string has = in_log != logged.end() ? describe(*in_log) : "nothing more";
  const std::string gives = in_run != run.end() ? describe(*in_run) : "nothing more";
  return Parting{in_log != logged.end() ? in_log->seq : in_run->seq,
                 has == gives ? fmt::format("{} has another cause, rule, standing or source than the rules give", has)
                              : fmt::format("the log has {}, but the rules give {}", has, gives)};
}

}  // namespace rollcall
