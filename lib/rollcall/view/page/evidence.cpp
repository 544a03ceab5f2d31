#include "rollcall/view/page/evidence.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/view/page/markup.h"
#include "rollcall/view/text/cautions.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::page {
namespace {

/// A side's page does not know its log's name.
std::string command_for(const PageGame& game_shown) {
  return element("code",
                 verify_command_for(game_shown.evidence ? game_shown.evidence->name : "LOG", game_shown.invariants));
}

std::string findings_list(std::span<const Finding> findings) {
  std::string rows;
  for (const Finding& finding : findings) {
    rows += element("dt", finding.topic) + element("dd", finding.text, finding.tone);
    if (finding.details.empty()) continue;
    rows += "<dd class='details'>";
    for (const std::string& detail : finding.details) rows += element("p", detail);
    rows += "</dd>";
  }
  return fmt::format("<dl class='findings'>{}</dl>\n", rows);
}

std::string evidence_for_a_side(const PageGame& game_shown) {
  const Header& header = game_shown.log.header;
  std::string markup = fmt::format(
      "<p>This is what {} could know. The log holds both sides' secrets, so it is not in this page, and events have "
      "this view's own numbers. Whoever keeps the log can check it.</p>\n"
      "<p>The log {} {} when this page was made.</p>\n",
      svg::escaped(header.frame.sides[header.seen_by.value()]),
      game_shown.passed ? "passed" : element("strong", "FAILED", Tone::bad), command_for(game_shown));
  if (game_shown.cautions.empty()) return markup;
  const Finding cautions{"cautions", Tone::warning,
                         with_commas(game_shown.cautions.count()) + " that this side could know of",
                         lines_of(game_shown.cautions, Cautions::most_kept_of_a_kind)};
  return markup + findings_list({&cautions, 1});
}

std::string evidence_with_log(const PageGame& game_shown, const Evidence& evidence) {
  const std::string verdict = !game_shown.passed ? "FAILED verification"
                              : game_shown.cautions.empty()
                                  ? "verified"
                                  : "verified, with " + counted(game_shown.cautions.count(), "caution");
  return element("h3", fmt::format("{}: {}", game_shown.label, verdict)) +
         findings_list(findings_of(evidence.verified, game_shown.log.header.edition)) +
         fmt::format(
             "<p>To check this, save the log and run {2}.</p>\n"
             "<p><a class='save' download='{0}' href='data:application/octet-stream;base64,{1}'>Save {0}</a></p>\n",
             svg::escaped(evidence.name), base64(evidence.bytes), command_for(game_shown));
}

std::string warning(std::string_view tone, std::string_view headline, std::string_view markup) {
  return fmt::format("<a class='lead {}' href='#evidence'><span>{} {}</span></a>\n", tone, element("strong", headline),
                     markup);
}

}  // namespace

std::string badge_of(std::span<const PageGame> games_shown) {
  const auto badge = [](std::string_view tone, std::string_view words, std::string_view more = {}) {
    return fmt::format("<a class='badge {}' href='#evidence'>{}{}</a>", tone, svg::escaped(words), more);
  };
  std::uint64_t count = 0;
  for (const PageGame& game_shown : games_shown) count += game_shown.cautions.count();
  const std::string cautions = counted(count, "caution");
  if (!std::ranges::all_of(games_shown, &PageGame::passed))
    return badge("bad", count == 0 ? "✗ FAILED verification" : "✗ FAILED verification; " + cautions);
  const PageGame& first = games_shown.front();
  if (!first.evidence)
    return count == 0 ? badge("", "One side's view") : badge("warning", "⚠ One side's view; " + cautions);
  const std::string digest =
      games_shown.size() == 1 ? " " + element("code", to_string(first.evidence->verified.digest).substr(0, 16)) : "";
  return count == 0 ? badge("sound", "✓ Verified", digest) : badge("warning", "⚠ " + cautions, digest);
}

std::string warnings_of(std::span<const PageGame> games_shown) {
  constexpr std::size_t most_of_a_kind = 2;
  std::string markup;
  for (const PageGame& game_shown : games_shown) {
    const std::string whose = games_shown.size() > 1 ? game_shown.label + ": " : "";
    if (!game_shown.passed) {
      // Which invariant is broken may be a secret, so a side is told only what was checked.
      const std::string why = game_shown.evidence ? failure_of(game_shown.evidence->verified) : "FAILED verification";
      markup += warning("bad", fmt::format("✗ {}{}.", whose, why), command_for(game_shown) + " says why.");
    }
    if (!game_shown.cautions.empty()) {
      markup += warning("warning", fmt::format("⚠ {}{}.", whose, summary_of(game_shown.cautions)),
                        svg::escaped(joined(lines_of(game_shown.cautions, most_of_a_kind), " · ")));
    }
  }
  return markup;
}

std::string evidence_of(std::span<const PageGame> games_shown) {
  std::string markup;
  for (const PageGame& game_shown : games_shown) {
    if (!game_shown.evidence && games_shown.size() > 1) markup += element("h3", game_shown.label);
    markup +=
        game_shown.evidence ? evidence_with_log(game_shown, *game_shown.evidence) : evidence_for_a_side(game_shown);
  }
  return markup;
}

}  // namespace rollcall::page
