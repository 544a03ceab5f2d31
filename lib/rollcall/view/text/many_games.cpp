#include "rollcall/view/text/many_games.h"

#include <algorithm>
#include <cmath>

#include "rollcall/core/chance.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

void print_pairing_gain(const Comparison& comparison, Printer& out) {
  const VariantResult& second = comparison.variants[1];
  if (second.same_as_baseline)
    return out.line("The two are the same in every respect, so each difference is exactly zero.");
  const auto is_starred = [](const Figure& figure) { return figure.difference.surely_not(0); };
  if (std::ranges::any_of(std::span(comparison.variants).subspan(1), [&](const VariantResult& variant) {
        return std::ranges::any_of(variant.figures, is_starred);
      }))
    out.line("* The interval excludes zero. One line in twenty may do so by chance.");
  const auto paired =
      std::ranges::find_if(second.figures, [](const Figure& figure) { return figure.pairing_gain.has_value(); });
  if (paired == second.figures.end() || *paired->pairing_gain <= 1) return;
  const double games = std::round(*paired->pairing_gain * static_cast<double>(comparison.games));
  out.paragraph(fmt::format(
      "Without common dice it would take {} of each to know \"{}\" as well.",
      counted(static_cast<std::uint64_t>(games), "game"),
      metric_name(comparison.metrics[static_cast<std::size_t>(paired - second.figures.begin())], comparison)));
}

void print_each_change(const Comparison& comparison, Printer& out) {
  std::vector<std::vector<Toned>> rows{{{"Each change alone", Tone::strong}}};
  for (const VariantResult& variant : std::span(comparison.variants).subspan(2)) rows.push_back({{variant.name}});
  for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
    const Metric& metric = comparison.metrics[number];
    if (!is_headline(metric) || metric.of == Metric::Of::draws) continue;
    rows.front().push_back({metric_name(metric, comparison), Tone::strong});
    for (std::size_t row = 1; row < rows.size(); ++row)
      rows[row].push_back(difference_with_reach(metric, comparison.variants[row + 1].figures[number].difference));
  }
  out.line();
  out.table(rows);
}

}  // namespace

std::string amount_of(const Metric& metric, double amount, bool is_difference) {
  if (is_difference && amount == 0) return "0";
  if (metric.is_share() && !is_difference && amount > 0 && amount < 1) return uncertain_percentage(amount);
  const std::string_view sign = is_difference && amount > 0 ? "+" : "";
  return metric.is_share() ? fmt::format("{}{:.1f}%", sign, 100 * amount) : fmt::format("{}{:.2f}", sign, amount);
}

Toned difference_with_reach(const Metric& metric, const Average& difference) {
  const double reach = std::max(difference.interval.high - difference.mean, difference.mean - difference.interval.low);
  const bool sure = difference.surely_not(0);
  return {fmt::format("{} ±{}{}", amount_of(metric, difference.mean, true), amount_of(metric, reach), sure ? " *" : ""),
          sure ? Tone::strong : Tone::plain};
}

std::string metric_name(const Metric& metric, const Comparison& comparison) {
  if (!metric.side) return std::string(name_of(metric.of));
  return fmt::format("{} {}{}{}", comparison.sides[*metric.side], name_of(metric.of), metric.sort.empty() ? "" : ": ",
                     metric.sort);
}

void print_comparison_terms(const Comparison& comparison, Printer& out) {
  out.line("Over many games: {} of each, with common dice from seed {}.", with_commas(comparison.games),
           index(comparison.seed));
  out.line("Bots: {}. The figures depend on them, and on the rules that are stand-ins.",
           bots_in_words(comparison.sides, comparison.bots));
}

void print_comparison(const Comparison& comparison, Printer& out) {
  const VariantResult& first = comparison.variants[0];
  const VariantResult& second = comparison.variants[1];
  std::vector<std::vector<Toned>> rows{{{},
                                        {first.name, Tone::strong},
                                        {second.name, Tone::strong},
                                        {"difference", Tone::strong},
                                        {"95% interval", Tone::strong}}};
  for (std::size_t number = 0; number < comparison.metrics.size(); ++number) {
    const Metric& metric = comparison.metrics[number];
    const auto& [own, difference, twice, gain] = second.figures[number];
    const bool sure = difference.surely_not(0);
    rows.push_back({{metric.sort.empty() ? metric_name(metric, comparison) : "  " + metric.sort},
                    {amount_of(metric, first.figures[number].own.mean)},
                    {amount_of(metric, own.mean)},
                    {amount_of(metric, difference.mean, true), sure ? Tone::strong : Tone::plain},
                    {fmt::format("{} to {}{}", amount_of(metric, difference.interval.low, true),
                                 amount_of(metric, difference.interval.high, true), sure ? " *" : "")}});
  }
  out.table(rows);
  print_pairing_gain(comparison, out);
  if (comparison.variants.size() > 2) print_each_change(comparison, out);
}

void print_skipped_lines(const Comparison& comparison, Printer& out) {
  for (const VariantResult& variant : comparison.variants) {
    for (const auto& [refusal, games] : variant.skipped) {
      out.paragraph(fmt::format("Skipped in {} of {}: {}", counted(games, "game"), variant.name, refusal.message()), 0,
                    Tone::warning);
    }
  }
}

}  // namespace rollcall
