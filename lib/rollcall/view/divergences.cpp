#include "rollcall/view/divergences.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/account.h"

namespace rollcall {
namespace {

using TableRows = std::vector<std::vector<Toned>>;

std::vector<std::string> broken_to_width(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split_words(text)) {
    if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > width) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

/// What one game has in a row of a divergence.
std::string words_in(const Divergence::Row& row, std::size_t game, bool in_detail) {
  const std::optional<Beat>& beat = row.beats[game];
  if (!beat || beat->words.empty()) return {};
  std::string words = beat->words;
  if (const auto& other = row.beats[1 - game]; in_detail && row.differs && other) {
    words += fmt::format(" ({})", beat->changes != other->changes ? beat->changes : beat->chances);
  }
  if (beat->source == FaceSource::supplied) words += " (Never thrown: rolled from --seed.)";
  if (beat->source == FaceSource::placed) words += " (Thrown on another die: placed by --seed.)";
  return beat->rule.empty() ? words : fmt::format("{} [{}, {}]", words, beat->rule, name_of(beat->standing));
}

bool is_told_differently(const Divergence::Row& row) {
  const auto& [first, second] = row.beats;
  return row.differs && (first ? first->words : "") != (second ? second->words : "");
}

/// What each game has at one point.
struct SideBySide {
  std::array<std::string, 2> texts;
  bool differs = true;
};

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
                    all_differ || (in_detail ? row.differs : is_told_differently(row))};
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

void print_side_by_side(const TwoGames& games, const Divergence& divergence, Printer& out) {
  constexpr std::size_t column_width = 47;
  TableRows rows{{{}, {games.names[0], Tone::strong}, {games.names[1], Tone::strong}}};
  for (const auto& [texts, differs] : sides_of(divergence)) {
    std::array columns{broken_to_width(texts[0].empty() ? "-" : texts[0], column_width),
                       broken_to_width(texts[1].empty() ? "-" : texts[1], column_width)};
    const std::size_t height = std::max(columns[0].size(), columns[1].size());
    for (auto& column : columns) column.resize(height);
    const Tone tone = differs ? Tone::plain : Tone::faint;
    for (std::size_t line = 0; line < height; ++line) {
      rows.push_back(
          {{differs && line == 0 ? "*" : "", Tone::warning}, {columns[0][line], tone}, {columns[1][line], tone}});
    }
  }
  if (rows.size() > 1) out.table(rows);
}

void print_briefly(const TwoGames& games, const Divergence& divergence, Printer& out) {
  out.line(Tone::strong, "  {}", heading_of(divergence));
  const std::vector<SideBySide> sides = sides_of(divergence);
  TableRows rows;
  for (const std::size_t game : {0U, 1U}) {
    const std::size_t before = rows.size();
    for (const auto& [texts, differs] : sides) {
      if (differs && !texts[game].empty())
        rows.push_back({{rows.size() == before ? games.names[game] : "", Tone::faint}, {texts[game]}});
    }
    if (rows.size() == before) rows.push_back({{games.names[game], Tone::faint}, {"-"}});
  }
  out.table(rows, 4, true);
}

void print_values(std::string_view title, std::span<const RuleDifference> differences, Printer& out) {
  constexpr std::size_t most_shown = 16;
  if (differences.empty()) return;
  out.line("{}", title);
  TableRows rows;
  for (const auto& [path, first, second] : differences.first(std::min(differences.size(), most_shown))) {
    rows.push_back({{path}, {fmt::format("{} → {}", first.value_or("(none)"), second.value_or("(none)"))}});
  }
  out.table(rows, 2, true);
  if (differences.size() > most_shown)
    out.line("  and {} more, which --json lists", with_commas(differences.size() - most_shown));
}

std::string changes_in_words(std::span<const RuleChange> changes, std::string_view conjunction) {
  std::vector<std::string> words;
  for (const RuleChange& change : changes) words.push_back(to_string(change));
  return listed(words, conjunction);
}

void print_causes(const Causes& causes, std::size_t indent, Printer& out) {
  if (causes.changes.empty()) return;
  const std::string_view how = causes.together ? ", together" : causes.changes.size() > 1 ? "; each is enough" : "";
  out.paragraph(fmt::format("Caused by {}{}.", changes_in_words(causes.changes, "and"), how), indent, Tone::warning);
}

void print_first_divergence(const TwoGames& games, std::span<const Divergence> divergences,
                            std::span<const Causes> causes, Printer& out) {
  out.line(Tone::strong, "First difference, at {}", heading_of(divergences.front()));
  print_side_by_side(games, divergences.front(), out);
  if (!causes.empty()) print_causes(causes.front(), 0, out);
  if (causes.size() == 1 && !causes.front().others.empty()) {
    out.paragraph(
        fmt::format("The game would also change under {}, made alone.", changes_in_words(causes.front().others, "or")));
  }
}

void print_later_divergences(const TwoGames& games, std::span<const Divergence> divergences,
                             std::span<const Causes> causes, Printer& out) {
  if (divergences.size() == 1) return;
  out.line();
  out.line(Tone::strong, "{}:", counted(divergences.size() - 1, "later difference"));
  for (std::size_t number = 1; number < divergences.size(); ++number) {
    print_briefly(games, divergences[number], out);
    if (number < causes.size()) print_causes(causes[number], 4, out);
  }
}

std::string end_of_game(const Header& header, const Position& ending) {
  if (!is_over(ending)) return "stands at " + Wording(header).of(ending.clock);
  return fmt::format("{}, in turn {}", ending_of(header.frame, ending), ending.clock.turn);
}

Toned fate_in(const Fate& fate, std::size_t game) {
  const std::optional<Status> status = fate.status[game];
  if (!status) return {"not in the game", Tone::faint};
  const bool moved = !fate.place[0].empty() && !fate.place[1].empty() && fate.place[0] != fate.place[1];
  return {fmt::format("{}{}", name_of(*status), moved ? " at " + fate.place[game] : ""), tone_of(*status)};
}

void print_fates(const TwoGames& games, const LogDiff& diff, bool whole_game, Printer& out) {
  TableRows rows{{{whole_game ? "How they end" : "After the order", Tone::strong},
                  {games.names[0], Tone::strong},
                  {games.names[1], Tone::strong}}};
  if (whole_game)
    rows.push_back({{"the game"},
                    {end_of_game(games.logs[0]->header, diff.endings[0])},
                    {end_of_game(games.logs[1]->header, diff.endings[1])}});
  for (const Fate& fate : diff.fates) rows.push_back({{fate.name}, fate_in(fate, 0), fate_in(fate, 1)});
  if (rows.size() == 1) return;
  out.line();
  out.table(rows);
  if (whole_game) out.line("Every {}unit ends alike.", diff.fates.empty() ? "" : "other ");
}

std::string share_of_seeds(std::size_t seeds, const Shares& shares) {
  return fmt::format("{:.1f}%", 100.0 * static_cast<double>(seeds) / static_cast<double>(shares.seeds));
}

void print_shares(const Frame& frame, const Shares& shares, const WhatIfOptions& options, Printer& out) {
  out.line();
  out.paragraph(fmt::format("The table's dice do not settle all of that: --seed {} had a say. Over seeds 0 to {}:",
                            index(options.spare), shares.seeds - 1));
  TableRows rows{{{"every unit as played"}, {share_of_seeds(shares.unchanged, shares)}}};
  for (const Side side : both_sides) {
    if (shares.wins[side] > 0)
      rows.push_back({{frame.sides[side] + " wins"}, {share_of_seeds(shares.wins[side], shares)}});
  }
  if (shares.draws > 0) rows.push_back({{"a draw"}, {share_of_seeds(shares.draws, shares)}});
  for (const auto& [name, seeds] : shares.pieces) {
    std::vector<std::string> parts;
    for (std::size_t status = 0; status < seeds.size(); ++status) {
      if (seeds[status] > 0)
        parts.push_back(
            fmt::format("{} {}", name_of(static_cast<Status>(status)), share_of_seeds(seeds[status], shares)));
    }
    rows.push_back({{name}, {joined(parts, ", ")}});
  }
  out.table(rows, 2);
}

std::optional<Seed> first_seed_of(const Log& log) {
  return log.events.empty() ? std::nullopt : log.events.front().get<Phase>()->seed;
}

}  // namespace

void print_log_diff(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes, Printer& out) {
  print_values("The rules differ:", diff.rules, out);
  print_values("The set-ups differ:", diff.setup, out);
  const std::array seeds{first_seed_of(*games.logs[0]), first_seed_of(*games.logs[1])};
  const auto seed_text = [&](std::size_t game) { return seeds[game] ? std::to_string(index(*seeds[game])) : "none"; };
  if (seeds[0] != seeds[1]) out.line("The seeds differ: {} and {}.", seed_text(0), seed_text(1));
  if (!diff.rules.empty() || !diff.setup.empty() || seeds[0] != seeds[1]) out.line();

  if (diff.same()) {
    const bool to_the_letter = games.logs[0]->events == games.logs[1]->events;
    out.paragraph(fmt::format("The same game: the same orders, dice and results{}.",
                              to_the_letter ? "" : ". The logs differ only in details that change none of them"),
                  0, Tone::good);
    return;
  }
  if (const auto shorter = diff.beginning) {
    out.paragraph(fmt::format("{} is the beginning of {}, which goes on after event {}.", games.names[*shorter],
                              games.names[1 - *shorter], games.logs[*shorter]->events.size()),
                  0, Tone::strong);
  } else {
    print_first_divergence(games, diff.divergences, causes, out);
    if (diff.divergences.size() > 1)
      out.line("Later, they differ in {}, which --json lists.",
               counted(diff.divergences.size() - 1, "more order or phase", "more orders or phases"));
  }
  print_fates(games, diff, true, out);
}

void print_what_if(const TwoGames& games, const WhatIf& what_if, const WhatIfOptions& options, Printer& out) {
  const LogDiff& diff = what_if.diff;
  out.line(Tone::strong, "{}",
           options.each ? "In this game, with each order judged from the position that was played"
                        : "In this game, with the same orders and dice");
  print_values(fmt::format("The rules that differ, {} → {}:", games.names[0], games.names[1]), diff.rules, out);
  print_values("They read the set-up differently:", diff.setup, out);
  if (diff.rules.empty()) out.line("The two rule sets are the same.");
  out.line();
  if (diff.same()) return out.line(Tone::good, "No difference: every order, die and result stands.");
  print_first_divergence(games, diff.divergences, what_if.causes, out);
  print_fates(games, diff, !options.each, out);
  if (!options.each && is_over(diff.endings[0]) && !is_over(diff.endings[1]))
    out.line("The game would go on, but the log has no more orders.");
  if (what_if.shares.seeds > 0) print_shares(what_if.log.header.frame, what_if.shares, options, out);
  print_later_divergences(games, diff.divergences, what_if.causes, out);
}

}  // namespace rollcall
