#include "rollcall/view/text/claim_warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

/// Those that the line looks for come first, so that a long list cannot hide them.
std::string values_in_words(const ClaimWarnings::Read& read) {
  constexpr std::size_t most_shown = 8;
  const ValuesRead& values = read.values;
  std::vector<std::string> texts(values.texts.begin(), values.texts.end());
  std::ranges::stable_partition(texts, [&](const std::string& text) { return read.sought.contains(text); });
  std::vector<std::string> shown;
  if (const auto range = values.numbers) {
    shown.push_back(range->first == range->second ? fmt::format("{}", range->first)
                                                  : fmt::format("{} to {}", range->first, range->second));
  }
  if (values.was_true) shown.emplace_back("true");
  if (values.was_false) shown.emplace_back("false");
  if (values.was_table) shown.emplace_back("a table");
  if (values.was_nil) shown.emplace_back("nil");
  const std::size_t count = texts.size() <= most_shown + 1 ? texts.size() : most_shown;
  for (std::size_t number = 0; number < count; ++number) shown.push_back(fmt::format("\"{}\"", texts[number]));

  std::string words = joined(shown, ", ");
  if (count < texts.size())
    words += fmt::format(" and {}{} more", values.more_texts ? "over " : "", texts.size() - count);
  std::vector<std::string> unmet;
  for (const std::string& text : read.sought) {
    if (!values.more_texts && !values.texts.contains(text)) unmet.push_back(fmt::format("\"{}\"", text));
  }
  return unmet.empty() ? words : fmt::format("{}; never {}", words, listed(unmet, "or"));
}

}  // namespace

std::string warning_text(const Problem& warning) { return warning.origin.locate("warning: " + warning.message); }

void print_claim_warnings(const ClaimWarnings& review, Printer& out) {
  const bool lists_values = !review.broken && !review.reads.empty();
  if (lists_values || !review.warnings.empty()) out.line();
  if (lists_values) {
    out.line(Tone::strong, "The values that {} read:", review.name);
    std::vector<std::vector<Toned>> rows;
    for (const ClaimWarnings::Read& read : review.reads)
      rows.push_back({{fmt::format("line {}", read.line), Tone::faint}, {read.key}, {values_in_words(read)}});
    out.table(rows, 2, true);
  }
  for (const Problem& warning : review.warnings) out.line(Tone::warning, "{}", warning_text(warning));
}

}  // namespace rollcall
