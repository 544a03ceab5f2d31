#include "rollcall/view/text/game_diff.h"

#include <algorithm>

#include "rollcall/core/chance.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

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

void print_side_by_side(const TwoGames& games, const Divergence& divergence, Printer& out) {
  const std::size_t column_width = out.is_command_line() ? 47 : std::string::npos;
  TableRows rows{{{}, {games.names[0], Tone::strong}, {games.names[1], Tone::strong}}};
  for (const auto& [texts, differs, row] : sides_of(divergence)) {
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
    for (const auto& [texts, differs, row] : sides) {
      if (differs && !texts[game].empty())
        rows.push_back({{rows.size() == before ? games.names[game] : "", Tone::faint}, {texts[game]}});
    }
    if (rows.size() == before) rows.push_back({{games.names[game], Tone::faint}, {"-"}});
  }
  out.table(rows, 4, true);
}

std::string_view where_listed(const Printer& out) { return out.is_command_line() ? ", which --json lists" : ""; }

void print_values(std::string_view title, std::span<const RuleDifference> differences, Printer& out) {
  constexpr std::size_t most_shown = 16;
  if (differences.empty()) return;
  out.line("{}", title);
  TableRows rows;
  for (const RuleDifference& difference : differences.first(std::min(differences.size(), most_shown)))
    rows.push_back({{difference.path}, {from_and_to(difference)}});
  out.table(rows, 2, true);
  if (differences.size() > most_shown)
    out.line("  and {} more{}", with_commas(differences.size() - most_shown), where_listed(out));
}

void print_causes(const Causes& causes, std::size_t indent, Printer& out) {
  if (!causes.changes.empty()) out.paragraph(causes_sentence(causes), indent, Tone::warning);
}

void print_first_divergence(const TwoGames& games, std::span<const Divergence> divergences,
                            std::span<const Causes> causes, Printer& out) {
  out.line(Tone::strong, "First difference, at {}", heading_of(divergences.front()));
  print_side_by_side(games, divergences.front(), out);
  if (!causes.empty()) print_causes(causes.front(), 0, out);
  if (causes.size() == 1 && !causes.front().others.empty()) out.paragraph(other_causes_sentence(causes.front()));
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

void print_fates(const TwoGames& games, const LogDiff& diff, bool whole_game, Printer& out) {
  const TableRows rows = fates_table(games, diff, whole_game);
  if (rows.size() == 1) return;
  out.line();
  out.table(rows);
  if (whole_game) out.line("{}", other_fates_sentence(diff));
}

std::string share_of_seeds(std::size_t seeds, const Shares& shares) {
  if (seeds == 0 || seeds == shares.seeds) return seeds == 0 ? "with no seed" : "with every seed";
  return uncertain_percentage(static_cast<double>(seeds) / static_cast<double>(shares.seeds));
}

void print_shares(const Frame& frame, const Shares& shares, const WhatIfOptions& options, Printer& out) {
  out.line();
  out.paragraph(
      fmt::format("The table's dice do not decide all of that: --seed {} decided the rest. Over seeds 0 to {}:",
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
            fmt::format("{} {}", shares.statuses[static_cast<Status>(status)], share_of_seeds(seeds[status], shares)));
    }
    rows.push_back({{name}, {joined(parts, ", ")}});
  }
  out.table(rows, 2);
}

}  // namespace

void print_log_diff(const TwoGames& games, const LogDiff& diff, std::span<const Causes> causes, Printer& out) {
  print_values("The rules differ:", diff.rules, out);
  print_values("The set-ups differ:", diff.setup, out);
  const std::string seeds = seeds_sentence(games);
  if (!seeds.empty()) out.line("{}", seeds);
  if (!diff.rules.empty() || !diff.setup.empty() || !seeds.empty()) out.line();

  if (diff.same()) return out.paragraph(sameness_sentence(games), 0, Tone::good);
  if (diff.beginning) {
    out.paragraph(beginning_sentence(games, *diff.beginning), 0, Tone::strong);
  } else {
    print_first_divergence(games, diff.divergences, causes, out);
    if (diff.divergences.size() > 1)
      out.line("Later, they differ in {}{}.",
               counted(diff.divergences.size() - 1, "more order or phase", "more orders or phases"), where_listed(out));
    if (const std::string refusals = refusals_sentence(games, diff); !refusals.empty()) out.paragraph(refusals);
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
  if (diff.same()) return out.line(Tone::good, "No difference: every order, die and result is the same.");
  print_first_divergence(games, diff.divergences, what_if.causes, out);
  print_fates(games, diff, !options.each, out);
  if (!options.each && is_over(diff.endings[0]) && !is_over(diff.endings[1]))
    out.line("The game would go on, but the log has no more orders.");
  if (what_if.shares.seeds > 0) print_shares(what_if.log.header.frame, what_if.shares, options, out);
  print_later_divergences(games, diff.divergences, what_if.causes, out);
}

}  // namespace rollcall
