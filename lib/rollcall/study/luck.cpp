#include "rollcall/study/luck.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rollcall/core/text.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

void count_face(FaceCounts& counts, int sides, int face) {
  counts.resize(static_cast<std::size_t>(sides));
  ++counts.at(static_cast<std::size_t>(face - 1));
}

/// Without the checks that follow, which are weighed in their own turn.
std::optional<Forecast> immediate_prospects(const Setup& setup, const Position& before, const Event& first) try {
  return forecast({&setup, before, Question::Episode{first, false}}, budget_of_one_attack);
} catch (const InputError&) {
  return std::nullopt;
}

std::string episode_in_words(const Wording& wording, const Event& first) {
  const auto* given = first.get<Given>();
  if (given == nullptr) return wording.of(first);
  const std::string clock = wording.of(given->clock);
  return given->order.is_pass() ? "the end of " + clock : fmt::format("`{}` in {}", wording.of(given->order), clock);
}

}  // namespace

Fairness fairness_of(FaceCounts counts, std::size_t tests) {
  const std::uint64_t rolls = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  const double level = Fairness::level / static_cast<double>(tests);
  const ChiSquare test = test_of_evenness(counts);
  Fairness::Verdict verdict = test.p < level ? Fairness::Verdict::suspect : Fairness::Verdict::no_sign;
  if (rolls < Fairness::least_expected * counts.size()) verdict = Fairness::Verdict::too_few;
  const std::optional<double> detectable = detectable_share(static_cast<int>(counts.size()), rolls, level);
  return {std::move(counts), rolls, test, verdict, detectable};
}

void Luck::add(const Log& log, const Setup* setup, const std::string& file) {
  Position position = log.header.opening;
  for_each_episode(log.events, [&](std::span<const Event> episode) {
    const bool rolls = std::ranges::any_of(episode, [](const Event& event) { return event.get<Roll>() != nullptr; });
    const bool weighed = rolls && setup != nullptr;
    const std::optional<Forecast> attack =
        weighed ? immediate_prospects(*setup, position, episode.front()) : std::nullopt;
    for (const Event& event : episode) {
      if (const auto* roll = event.get<Roll>()) count(log.header, *roll);
      apply(event, position);
    }
    if (attack) weigh(log.header, episode, *attack, position, file);
    if (weighed && !attack) ++unweighed;
  });
}

Remarks Luck::add(const ThrownFaces& faces, int sides) {
  Problems problems;
  Remarks remarks;
  std::uint64_t forgotten = 0;
  for (const ThrownFace& written : faces) {
    try {
      const std::optional<int> face = face_on(written, sides);
      face ? count_face(dice[sides], sides, *face) : void(++forgotten);
      if (written.value == 0 && remarks.empty()) remarks.push_back({written.origin, "a 0 on a d10 is read as 10"});
    } catch (const InputError& error) {
      problems.add(error);
    }
  }
  problems.throw_if_any();
  thrown += faces.size() - forgotten;
  if (forgotten > 0)
    remarks.push_back({{}, fmt::format("{} written as ? and left out", counted(forgotten, "face is", "faces are"))});
  return remarks;
}

void Luck::count(const Header& header, const Roll& roll) {
  const Die& die = roll.asked.die;
  const Piece* owner = header.frame.pieces.find(roll.asked.who);
  for (const Face& face : roll.faces) {
    if (!die.has(face.value)) continue;
    ++(face.thrown ? thrown : seeded);
    count_face(dice[die.sides], die.sides, face.value);
    if (owner != nullptr) count_face(by_side[{die.sides, header.frame.sides[owner->side]}], die.sides, face.value);
  }
  if (owner == nullptr) return;
  const Vocabulary& words = header.vocabulary;
  const auto result = [&](Word outcome) -> Expected& {
    return results[{header.frame.sides[owner->side], words[roll.asked.purpose], words[outcome]}];
  };
  for (std::size_t band = 0; band < die.bands.size(); ++band) {
    result(die.bands[band].outcome).expected += static_cast<double>(roll.faces.size()) * die.width(band) / die.sides;
  }
  for (const Face& face : roll.faces) {
    if (const Word outcome = die.outcome_of(face.value); outcome != word::none) ++result(outcome).happened;
  }
}

void Luck::weigh(const Header& header, std::span<const Event> episode, const Forecast& attack, const Position& after,
                 const std::string& file) {
  const CommonFields fields(header.vocabulary);
  Swing swing{file, episode.front().seq};
  double for_first_side = 0;
  double greatest = 0;
  for (const Prospects& prospects : attack.prospects) {
    const Chance& chance = prospects[Status::destroyed];
    if (chance.impossible() || chance.certain()) continue;
    const Piece& piece = header.frame.pieces[prospects.piece];
    const bool destroyed = fields.status(after, piece.entity) == Status::destroyed;
    Expected& lost = losses[header.frame.sides[piece.side]];
    lost.happened += destroyed ? 1 : 0;
    lost.expected += chance.value;
    const double surprise = (destroyed ? 1 : 0) - chance.value;
    for_first_side += piece.side == Side::first ? -surprise : surprise;
    if (std::abs(surprise) <= greatest) continue;
    greatest = std::abs(surprise);
    swing.piece = piece.name;
    swing.destroyed = destroyed;
    swing.chance_of_loss = chance;
  }
  swing.units = std::abs(for_first_side);
  if (swing.units == 0) return;
  swing.gainer = header.frame.sides[for_first_side > 0 ? Side::first : Side::second];
  swing.what = episode_in_words(Wording(header), episode.front());
  for (const Event& event : episode) {
    if (const auto* roll = event.get<Roll>()) swing.faces.push_back(to_string(roll->faces));
  }
  const auto place = std::ranges::upper_bound(swings, swing.units, std::greater{}, &Swing::units);
  swings.insert(place, std::move(swing));
  if (swings.size() > swings_kept) swings.pop_back();
}

}  // namespace rollcall
