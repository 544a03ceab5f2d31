#include "rollcall/view/text/odds.h"

#include <algorithm>
#include <iterator>

#include "rollcall/core/text.h"
#include "rollcall/study/odds/statistics.h"
#include "rollcall/view/text/account.h"

namespace rollcall {
namespace {

std::string estimate_in_words(const Estimate& estimate, std::uint64_t count) {
  const Interval interval = wilson_interval(count, estimate.samples);
  const std::string low = uncertain_percentage(interval.low);
  const std::string high = uncertain_percentage(interval.high);
  const double share = estimate.share(count);
  const std::string about = uncertain_percentage(share);
  // At either end a count says more than a rounded share does.
  const std::string middle = count == estimate.samples       ? "in every sample"
                             : is_ascii_digit(about.front()) ? "about " + about
                                                             : fmt::format("in {} of the samples", with_commas(count));
  return fmt::format("{} ({})", middle, low == high ? low : low + " to " + high);
}

/// The fractions of a whole turn can have hundreds of digits. JSON has them.
std::string in_a_column(const Chance& chance) {
  constexpr std::size_t longest_fraction = 60;
  return chance.fraction.size() <= longest_fraction ? to_string(chance) : percentage(chance);
}

void add_odds_rows(const Piece& piece, std::size_t place, const Statuses& statuses,
                   std::span<const ChanceColumn> columns, std::vector<std::vector<Toned>>& rows) {
  bool named = false;
  for (const Status status : statuses.all()) {
    const auto text_in = [&](const ChanceColumn& column) { return column.pieces[place][index(status)].text; };
    if (std::ranges::all_of(columns, &std::string::empty, text_in)) continue;
    rows.push_back(
        {{named ? "" : piece.name, tone_of(piece.side)}, {statuses[status], tone_of(statuses.harm(status))}});
    for (const ChanceColumn& column : columns) rows.back().push_back({text_in(column).empty() ? "-" : text_in(column)});
    named = true;
  }
}

void print_field_odds(std::span<const FieldOdds> fields, const Frame& frame, std::string_view under, Printer& out) {
  if (fields.empty()) return;
  std::vector<std::vector<Toned>> rows;
  for (const auto& [unit, field, outcomes] : fields) {
    for (const FieldOdds::Outcome& outcome : outcomes) {
      const Piece& piece = frame.pieces[unit];
      rows.push_back({{&outcome == &outcomes.front() ? piece.name : "", tone_of(piece.side)},
                      {field + ' ' + outcome.value},
                      {to_string(outcome.chance)}});
    }
  }
  out.line(Tone::strong, "\nFields that the dice decide{}:", under);
  out.table(rows, 2);
}

/// What `odds` prints: the columns of its table, and the remarks below it.
struct OddsSheet {
  bool has_one_rule_set = true;
  std::vector<ChanceColumn> columns;
  std::vector<std::string> remarks;

  void add(const ExactOdds& odds, const std::string& heading, const Setup& setup) {
    const bool checked = !odds.before_checks.empty();
    if (checked && has_one_rule_set) columns.push_back(column_of("at once", odds.before_checks));
    columns.push_back(column_of(checked && has_one_rule_set ? "after the check" : heading, odds.status_odds));

    if (checked && remarks.empty())
      remarks.emplace_back(
          "This includes the check that follows, with any hits taken before but with no further fire.");
    if (!odds.still_to_come.empty()) {
      const std::string remark = fmt::format("That is not all: {}.", odds.still_to_come);
      if (std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
    }
    for (const ExactOdds::SkippableOrder& order : odds.skippable) {
      remarks.push_back(fmt::format("Line {}, `{}`, is skipped where the dice have made it illegal{}{}.",
                                    order.line->origin.line, to_string(Line{order.line->says}, setup),
                                    order.skipped ? ": " + readable(*order.skipped) : "",
                                    has_one_rule_set ? "" : ", " + heading));
    }
  }

  void add(const Estimate& estimate, const std::string& heading, Seed seed) {
    columns.push_back(column_of(heading, estimate));
    if (!remarks.empty()) return;
    remarks.push_back(
        fmt::format("This is an estimate, not exact: {} from seed {}, with 95% intervals. What no sample shows may "
                    "still be possible.",
                    counted(estimate.samples, "sample"), index(seed)));
    if (estimate.with_checks) remarks.emplace_back("It includes the check that follows.");
  }

  /// Into the last column.
  void fill_in(const ExactOdds& odds, const Estimate& estimate, const Frame& frame, Seed seed) {
    const ChanceColumn estimated = column_of({}, estimate);
    std::vector<std::string> names;
    for (const Entity entity : odds.not_exact) {
      const std::size_t place = frame.pieces.place_of(frame.pieces[entity]);
      columns.back().pieces[place] = estimated.pieces[place];
      for (ChanceColumn::Entry& entry : columns.back().pieces[place]) entry.always = false;
      names.push_back(frame.pieces[entity].name);
    }
    remarks.insert(remarks.begin(),
                   fmt::format("Too many rolls depend on each other for exact odds on {}{}. Those are estimates: {} "
                               "from seed {}, with 95% intervals.",
                               listed(names), has_one_rule_set ? "" : ", under " + columns.back().heading,
                               counted(estimate.samples, "sample"), index(seed)));
  }
};

}  // namespace

std::string readable(const Chance& chance) {
  constexpr std::size_t longest_fraction = 13;
  return chance.fraction.size() <= longest_fraction ? to_string(chance) : percentage(chance);
}

std::string in_words(const StatusOdds& status_odds) {
  const Statuses& statuses = *status_odds.statuses;
  if (const auto status = status_odds.certain()) return statuses[*status];
  std::vector<std::string> parts;
  for (const Status status : statuses.all()) {
    if (!status_odds[status].impossible())
      parts.push_back(fmt::format("{} {}", statuses[status], readable(status_odds[status])));
  }
  return joined(parts, ", ");
}

ChanceColumn column_of(std::string heading, std::span<const StatusOdds> all) {
  ChanceColumn column{std::move(heading)};
  for (const StatusOdds& status_odds : all) {
    std::ranges::transform(
        status_odds.chances, std::back_inserter(column.pieces.emplace_back()), [](const Chance& chance) {
          return ChanceColumn::Entry{chance.impossible() ? "" : in_a_column(chance), chance.certain()};
        });
  }
  return column;
}

ChanceColumn column_of(std::string heading, const Estimate& estimate) {
  ChanceColumn column{std::move(heading)};
  for (const auto& counts : estimate.counts) {
    std::ranges::transform(counts, std::back_inserter(column.pieces.emplace_back()), [&](std::uint64_t count) {
      if (count == 0) return ChanceColumn::Entry{};
      return ChanceColumn::Entry{estimate_in_words(estimate, count), count == estimate.samples};
    });
  }
  return column;
}

void print_odds(const Setup& setup, const Position& before, std::span<const ChanceColumn> columns, Printer& out) {
  const Roster& pieces = setup.frame().pieces;
  const Statuses& statuses = setup.game().statuses();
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
      unchanged.push_back(status == Status::ok ? piece.name : fmt::format("{} ({})", piece.name, statuses[status]));
    } else {
      add_odds_rows(piece, place, statuses, columns, rows);
    }
  }
  if (unchanged.size() == pieces.size()) return out.line("No unit's status changes.");
  out.table(rows, 2);
  if (unchanged.empty()) return;
  out.line();
  out.paragraph(fmt::format("Unchanged: {}.", listed(unchanged)));
}

void print_odds(const OddsResult& result, Printer& out) {
  OddsSheet sheet{.has_one_rule_set = result.answers.size() == 1};
  for (const auto& [heading, scenario, exact, estimate] : result.answers) {
    exact ? sheet.add(*exact, heading, *scenario->setup) : sheet.add(estimate.value(), heading, result.seed);
    if (exact && estimate) sheet.fill_in(*exact, *estimate, scenario->setup->frame(), result.seed);
  }

  const Scenario& first = *result.answers.front().scenario;
  const bool any_exact = std::ranges::any_of(result.answers, [](const auto& under) { return under.exact.has_value(); });
  const bool any_estimate =
      std::ranges::any_of(result.answers, [](const auto& under) { return under.estimate.has_value(); });
  const std::string_view how = !any_estimate ? "Exact" : any_exact ? "Exact and estimated" : "Estimated";
  print_heading(header_of(*first.setup, first.opening), first.setup.get(), out);
  out.line();
  out.paragraph(fmt::format("{} chances {}:", how, result.subject), 0, Tone::strong);
  print_odds(*first.setup, first.opening, sheet.columns, out);
  for (const auto& [heading, scenario, exact, estimate] : result.answers) {
    if (exact)
      print_field_odds(exact->fields, scenario->setup->frame(), sheet.has_one_rule_set ? "" : ", under " + heading,
                       out);
  }
  for (const std::string& remark : sheet.remarks) out.paragraph(remark);
}

}  // namespace rollcall
