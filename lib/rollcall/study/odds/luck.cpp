#include "rollcall/study/odds/luck.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

void count_face(FaceCounts& counts, int sides, int face) {
  counts.resize(static_cast<std::size_t>(sides));
  ++counts.at(static_cast<std::size_t>(face - 1));
}

std::string episode_in_words(const Wording& wording, const Event& first) {
  const auto* given = first.get<Given>();
  if (given == nullptr) return wording.of(first);
  const std::string clock = wording.of(given->clock);
  return given->order.is_pass() ? "the end of " + clock : fmt::format("`{}` in {}", wording.of(given->order), clock);
}

Fairness::Verdict verdict_at(double p, std::size_t sides, std::uint64_t rolls, std::size_t tests) {
  if (rolls < Fairness::least_expected * sides) return Fairness::Verdict::too_few;
  return p < Fairness::level / static_cast<double>(tests) ? Fairness::Verdict::suspect : Fairness::Verdict::no_sign;
}

RunsTest runs_test_of(const Runs& runs, int sides, std::size_t tests) {
  const double p = test_of_runs(sides, runs.rolls, runs.count);
  const double expected = runs.rolls > 0 ? 1 + (static_cast<double>(runs.rolls - 1) * (sides - 1) / sides) : 0;
  return {runs, expected, p, verdict_at(p, static_cast<std::size_t>(sides), runs.rolls, tests)};
}

}  // namespace

Fairness fairness_of(FaceCounts counts, std::size_t tests) {
  const std::uint64_t rolls = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  const double level = Fairness::level / static_cast<double>(tests);
  const ChiSquare test = test_of_evenness(counts);
  const Fairness::Verdict verdict = verdict_at(test.p, counts.size(), rolls, tests);
  const std::optional<double> detectable = detectable_share(static_cast<int>(counts.size()), rolls, level);
  return {std::move(counts), rolls, test, verdict, detectable};
}

void Runs::add(int face) {
  ++rolls;
  if (face != last_face) {
    ++count;
    last_length = 0;
  }
  last_face = face;
  longest = std::max(longest, ++last_length);
}

Fairness::Verdict DieTests::verdict() const {
  return order && order->verdict == Fairness::Verdict::suspect ? order->verdict : overall.verdict;
}

void Luck::add(const Log& log, const Setup* setup, const std::string& file) {
  for (const Event& event : log.events) {
    if (const auto* roll = event.get<Roll>()) count(log.header, *roll);
  }
  if (setup == nullptr) return;
  for_each_rolled_step(*setup, log, [&](const RolledStep& step) { weigh(log.header, step, file); });
}

Remarks Luck::add(const WrittenRolls& rolls) {
  Problems problems;
  Remarks remarks;
  std::uint64_t forgotten = 0;
  std::uint64_t of_no_size = 0;
  Origin first_of_no_size;
  const std::uint64_t thrown_before = thrown;
  for (const WrittenRoll& roll : rolls) {
    for (const ThrownFace& written : roll.faces) {
      if (written.sides == 0) {
        if (of_no_size++ == 0) first_of_no_size = written.origin;
        continue;
      }
      try {
        const std::optional<int> face = face_on(written, written.sides);
        face ? count(roll, written, *face) : void(++forgotten);
        if (written.value == 0 && remarks.empty()) remarks.push_back({written.origin, "a 0 on a d10 is read as 10"});
      } catch (const InputError& error) {
        problems.add(error);
      }
    }
  }
  if (of_no_size > 0 && thrown == thrown_before)
    problems.add(first_of_no_size, "nothing says what die this is; choose the die, or give --sides, such as --sides 6");
  problems.throw_if_any();
  if (of_no_size > 0) {
    remarks.push_back(
        {first_of_no_size, fmt::format("nothing says what die this is, so {} left out; give --sides to count them",
                                       counted(of_no_size, "such face is", "such faces are"))});
  }
  if (forgotten > 0)
    remarks.push_back({{}, fmt::format("{} written as ? and left out", counted(forgotten, "face is", "faces are"))});
  return remarks;
}

std::size_t Luck::tests() const {
  const auto is_further = [&](const auto& whose) { return whose.second != dice.at(whose.first.first); };
  const auto has_order = [](const auto& die) { return die.second.rolls > 1; };
  return dice.size() + static_cast<std::size_t>(std::ranges::count_if(by_side, is_further) +
                                                std::ranges::count_if(by_player, is_further) +
                                                std::ranges::count_if(runs, has_order));
}

std::vector<DieTests> Luck::test() const {
  const std::size_t sharing = tests();
  std::vector<DieTests> all;
  for (const auto& [sides, counts] : dice) {
    DieTests& die = all.emplace_back(DieTests{sides, fairness_of(counts, sharing)});
    if (const auto found = runs.find(sides); found != runs.end())
      die.order = runs_test_of(found->second, sides, sharing);
    for (const auto& [whose, own] : by_side) {
      if (whose.first == sides) die.by_side.emplace_back(whose.second, fairness_of(own, sharing));
    }
    for (const auto& [whose, own] : by_player) {
      if (whose.first == sides) die.by_player.emplace_back(whose.second, fairness_of(own, sharing));
    }
  }
  return all;
}

void Luck::count(const WrittenRoll& roll, const ThrownFace& written, int face) {
  const int sides = written.sides;
  if (sides > most_sides_of_a_die)
    throw InputError(written.origin,
                     fmt::format("a d{} is over the limit of {} sides", sides, with_commas(most_sides_of_a_die)));
  if (!roll.player.empty()) {
    if (by_player.size() == most_players && !by_player.contains({sides, roll.player}))
      throw InputError(written.origin.at(0),
                       fmt::format("the dice are over the limit of {} players", with_commas(most_players)));
    count_face(by_player[{sides, roll.player}], sides, face);
  }
  ++thrown;
  count_face(dice[sides], sides, face);
  roll.may_be_sorted ? void(++runs[sides].left_out) : runs[sides].add(face);
}

void Luck::count(const Header& header, const Roll& roll) {
  const Die& die = roll.asked.die;
  const Piece* owner = header.frame.pieces.find(roll.asked.who);
  for (const Face& face : roll.faces) {
    if (!die.has(face.value)) continue;
    ++(face.thrown ? thrown : seeded);
    count_face(dice[die.sides], die.sides, face.value);
    // Dice that a table throws together fall in no order, and are often written down by size.
    face.thrown&& roll.faces.size() > 1 ? void(++runs[die.sides].left_out) : runs[die.sides].add(face.value);
    if (owner != nullptr) count_face(by_side[{die.sides, header.frame.sides[owner->side]}], die.sides, face.value);
  }
  if (owner == nullptr) return;
  const Vocabulary& words = header.vocabulary;
  const auto result = [&](Word outcome) -> Expected& {
    return results[{header.frame.sides[owner->side], words[roll.asked.purpose], words[outcome]}];
  };
  const auto scores = scores_of(die, roll.faces);
  int score = die.lowest();
  for (const Band& band : die.bands) {
    std::int64_t ways = 0;
    for (; score <= band.up_to; ++score) ways += die.ways_to(score);
    result(band.outcome).expected += static_cast<double>(std::ssize(scores) * ways) / static_cast<double>(die.ways());
  }
  for (const int made : scores) {
    if (const Word outcome = die.outcome_of(made); outcome != word::none) ++result(outcome).happened;
  }
}

void Luck::weigh(const Header& header, const RolledStep& step, const std::string& file) {
  if (!step.risks) {
    ++unweighed;
    return;
  }
  Swing swing{file, step.episode->seq};
  double for_first_side = 0;
  double greatest = 0;
  for (const auto& [entity, chance, destroyed] : *step.risks) {
    const Piece& piece = header.frame.pieces[entity];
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
  swing.what = episode_in_words(Wording(header), *step.episode);
  for (const Event& event : step.events) {
    if (const auto* roll = event.get<Roll>()) swing.faces.push_back(to_string(roll->faces));
  }
  const auto place = std::ranges::upper_bound(swings, swing.units, std::greater{}, &Swing::units);
  swings.insert(place, std::move(swing));
  if (swings.size() > swings_kept) swings.pop_back();
}

}  // namespace rollcall
