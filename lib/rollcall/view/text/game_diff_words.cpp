#include "rollcall/view/text/game_diff_words.h"

#include <fmt/format.h>

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// What one game has in a row of a divergence.
std::string words_in(const Divergence::Row& row, std::size_t game, bool in_detail) {
  const std::optional<ComparableEvent>& compared = row.events_compared[game];
  if (!compared || compared->words.empty()) return {};
  std::string words = compared->words;
  if (const auto& other = row.events_compared[1 - game]; in_detail && row.differs && other) {
    words += fmt::format(" ({})", compared->changes != other->changes ? compared->changes : compared->chances);
  }
  if (compared->source == FaceSource::supplied) words += " (Never thrown: rolled from --seed.)";
  if (compared->source == FaceSource::placed) words += " (Thrown on another die: placed by --seed.)";
  return compared->rule.empty() ? words
                                : fmt::format("{} [{}, {}]", words, compared->rule, name_of(compared->standing));
}

bool is_told_differently(const Divergence::Row& row) {
  const auto& [first, second] = row.events_compared;
  return row.differs && (first ? first->words : "") != (second ? second->words : "");
}

std::string changes_in_words(std::span<const RuleChange> changes, std::string_view conjunction) {
  std::vector<std::string> words;
  for (const RuleChange& change : changes) words.push_back(to_string(change));
  return listed(words, conjunction);
}

std::string end_of_game(const Header& header, const Position& ending) {
  if (!is_over(ending)) return "is at " + Wording(header).of(ending.clock);
  return fmt::format("{}, in turn {}", ending_of(header.frame, ending), ending.clock.turn);
}

Toned fate_in(const Fate& fate, std::size_t game) {
  const std::optional<std::string>& status = fate.status[game];
  if (!status) return {"not in the game", Tone::faint};
  const bool moved = !fate.place[0].empty() && !fate.place[1].empty() && fate.place[0] != fate.place[1];
  return {fmt::format("{}{}", *status, moved ? " at " + fate.place[game] : ""), tone_of(fate.harm[game])};
}

std::optional<Seed> first_seed_of(const Log& log) {
  return log.events.empty() ? std::nullopt : log.events.front().get<Phase>()->seed;
}

}  // namespace

std::vector<SideBySide> sides_of(const Divergence& divergence) {
  std::vector<SideBySide> sides;
  if (const Verdict& refusal = divergence.refusal) {
    const bool of_order = divergence.begins[0] != Seq{};
    sides.push_back({{"Allowed.", fmt::format("Refused{}: {} [{}]", of_order ? ", and skipped" : "", refusal->reason,
                                              refusal->rule)}});
  } else if (divergence.orders[0] != divergence.orders[1]) {
    sides.push_back({divergence.orders});
  }
  const bool all_differ = !sides.empty();
  // The account does not tell every detail, and the whole difference may lie in one that it leaves out.
  const bool in_detail = std::ranges::none_of(divergence.rows, is_told_differently);
  for (const Divergence::Row& row : divergence.rows) {
    SideBySide side{{words_in(row, 0, in_detail), words_in(row, 1, in_detail)},
                    all_differ || (in_detail ? row.differs : is_told_differently(row)),
                    &row};
    if (!side.texts[0].empty() || !side.texts[1].empty()) sides.push_back(std::move(side));
  }
  return sides;
}

std::string heading_of(const Divergence& divergence) {
  std::string heading =
      divergence.seq != Seq{} ? fmt::format("event {}, {}", index(divergence.seq), divergence.when) : divergence.when;
  const auto& [first, second] = divergence.orders;
  if (!first.empty() && (first == second || divergence.refusal)) heading += ": " + first;
  return heading;
}

std::string from_and_to(const RuleDifference& difference) {
  return fmt::format("{} → {}", difference.first.value_or("(none)"), difference.second.value_or("(none)"));
}

TableRows fates_table(const TwoGames& games, const LogDiff& diff, bool whole_game) {
  TableRows rows{{{whole_game ? "How they end" : "After the order", Tone::strong},
                  {games.names[0], Tone::strong},
                  {games.names[1], Tone::strong}}};
  if (whole_game)
    rows.push_back({{"the game"},
                    {end_of_game(games.logs[0]->header, diff.endings[0])},
                    {end_of_game(games.logs[1]->header, diff.endings[1])}});
  for (const Fate& fate : diff.fates) rows.push_back({{fate.name}, fate_in(fate, 0), fate_in(fate, 1)});
  return rows;
}

std::string causes_sentence(const Causes& causes) {
  const std::string_view how = causes.together ? ", together" : causes.changes.size() > 1 ? "; each is enough" : "";
  return fmt::format("Caused by {}{}.", changes_in_words(causes.changes, "and"), how);
}

std::string other_causes_sentence(const Causes& causes) {
  return fmt::format("The game would also change under {}, with no other change.",
                     changes_in_words(causes.others, "or"));
}

std::string other_fates_sentence(const LogDiff& diff) {
  return fmt::format("Every {}unit ends alike.", diff.fates.empty() ? "" : "other ");
}

std::string sameness_sentence(const TwoGames& games) {
  const bool to_the_letter = games.logs[0]->events == games.logs[1]->events;
  return fmt::format("The same game: the same orders, dice and results{}.",
                     to_the_letter ? "" : ". The logs differ only in details that change none of them");
}

std::string beginning_sentence(const TwoGames& games, std::size_t shorter) {
  return fmt::format("{} is the beginning of {}, which goes on after event {}.", games.names[shorter],
                     games.names[1 - shorter], games.logs[shorter]->events.size());
}

std::string seeds_sentence(const TwoGames& games) {
  const std::array seeds{first_seed_of(*games.logs[0]), first_seed_of(*games.logs[1])};
  const auto text = [&](std::size_t game) { return seeds[game] ? std::to_string(index(*seeds[game])) : "none"; };
  return seeds[0] == seeds[1] ? "" : fmt::format("The seeds differ: {} and {}.", text(0), text(1));
}

std::string refusals_sentence(const TwoGames& games, const LogDiff& diff) {
  const auto refused =
      std::ranges::count_if(diff.divergences, [](const Divergence& each) { return each.refusal.has_value(); });
  if (refused == 0) return {};
  return fmt::format("{} refused, and skipped, in {}.",
                     counted(static_cast<std::uint64_t>(refused), "order is", "orders are"), games.names[1]);
}

}  // namespace rollcall
