#include "rollcall/view/text/odds.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/study/odds/statistics.h"

namespace rollcall {
namespace {

double share_of_samples(const Estimate& estimate, std::uint64_t count) {
  return static_cast<double>(count) / static_cast<double>(estimate.samples);
}

std::string estimate_in_words(const Estimate& estimate, std::uint64_t count) {
  const Interval interval = wilson_interval(count, estimate.samples);
  const std::string low = uncertain_percentage(interval.low);
  const std::string high = uncertain_percentage(interval.high);
  const double share = share_of_samples(estimate, count);
  const std::string about = uncertain_percentage(share);
  // At either end a count says more than a rounded share does.
  const std::string middle = count == estimate.samples       ? "in every sample"
                             : is_ascii_digit(about.front()) ? "about " + about
                                                             : fmt::format("in {} of the samples", with_commas(count));
  return fmt::format("{} ({})", middle, low == high ? low : low + " to " + high);
}

void add_odds_rows(const Piece& piece, std::size_t place, std::span<const ChanceColumn> columns,
                   std::vector<std::vector<Toned>>& rows) {
  bool named = false;
  for (const Status status : all_statuses) {
    const auto text_in = [&](const ChanceColumn& column) { return column.pieces[place][index(status)].text; };
    if (std::ranges::all_of(columns, &std::string::empty, text_in)) continue;
    rows.push_back({{named ? "" : piece.name, tone_of(piece.side)}, {std::string(name_of(status)), tone_of(status)}});
    for (const ChanceColumn& column : columns) rows.back().push_back({text_in(column).empty() ? "-" : text_in(column)});
    named = true;
  }
}

}  // namespace

std::string readable(const Chance& chance) {
  constexpr std::size_t longest_fraction = 13;
  return chance.fraction.size() <= longest_fraction ? to_string(chance) : percentage(chance);
}

std::string in_words(const StatusOdds& status_odds) {
  if (const auto status = status_odds.certain()) return std::string(name_of(*status));
  std::vector<std::string> parts;
  for (const Status status : all_statuses) {
    if (!status_odds[status].impossible())
      parts.push_back(fmt::format("{} {}", name_of(status), readable(status_odds[status])));
  }
  return joined(parts, ", ");
}

Node odds_data(const StatusOdds& status_odds) {
  Node odds = Node::table();
  for (const Status status : all_statuses) {
    if (!status_odds[status].impossible()) odds[name_of(status)] = status_odds[status].fraction;
  }
  return odds;
}

Node odds_data(const Frame& frame, std::span<const StatusOdds> all) {
  Node::Table units;
  for (const StatusOdds& status_odds : all)
    units.push_back({frame.pieces[status_odds.piece].name, odds_data(status_odds)});
  return units;
}

ChanceColumn column_of(std::string heading, std::span<const StatusOdds> all) {
  ChanceColumn column{std::move(heading)};
  for (const StatusOdds& status_odds : all) {
    std::ranges::transform(status_odds.chances, column.pieces.emplace_back().begin(), [](const Chance& chance) {
      return ChanceColumn::Entry{chance.impossible() ? "" : to_string(chance), chance.certain()};
    });
  }
  return column;
}

ChanceColumn column_of(std::string heading, const Estimate& estimate) {
  ChanceColumn column{std::move(heading)};
  for (const auto& counts : estimate.counts) {
    std::ranges::transform(counts, column.pieces.emplace_back().begin(), [&](std::uint64_t count) {
      if (count == 0) return ChanceColumn::Entry{};
      return ChanceColumn::Entry{estimate_in_words(estimate, count), count == estimate.samples};
    });
  }
  return column;
}

Node estimate_data(const Frame& frame, const Estimate& estimate) {
  Node::Table units;
  for (const Piece& piece : frame.pieces) {
    Node shares = Node::table();
    for (const Status status : all_statuses) {
      const std::uint64_t count = estimate.counts[frame.pieces.place_of(piece)][index(status)];
      if (count == 0) continue;
      const Interval interval = wilson_interval(count, estimate.samples);
      shares[name_of(status)] = Node::Table{{"count", count},
                                            {"share", Node::real(share_of_samples(estimate, count))},
                                            {"low", Node::real(interval.low)},
                                            {"high", Node::real(interval.high)}};
    }
    units.push_back({piece.name, std::move(shares)});
  }
  return units;
}

void print_odds(const Setup& setup, const Position& before, std::span<const ChanceColumn> columns, Printer& out) {
  const Roster& pieces = setup.frame().pieces;
  std::vector<std::vector<Toned>> rows;
  if (columns.size() > 1) {
    rows.emplace_back(2);
    for (const ChanceColumn& column : columns) rows.back().push_back({column.heading, Tone::strong});
  }
  std::vector<std::string> unchanged;
  for (const Piece& piece : pieces) {
    const std::size_t place = pieces.place_of(piece);
    const Status status = setup.game().common_fields().status(before, piece.entity);
    if (std::ranges::all_of(columns,
                            [&](const ChanceColumn& column) { return column.pieces[place][index(status)].always; })) {
      unchanged.push_back(status == Status::ok ? piece.name : fmt::format("{} ({})", piece.name, name_of(status)));
    } else {
      add_odds_rows(piece, place, columns, rows);
    }
  }
  if (unchanged.size() == pieces.size()) return out.line("No unit's status changes.");
  out.table(rows, 2);
  if (unchanged.empty()) return;
  out.line();
  out.paragraph(fmt::format("Unchanged: {}.", listed(unchanged)));
}

}  // namespace rollcall
