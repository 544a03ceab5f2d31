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
std::string command_for(const Exhibit& exhibit) {
  return element("code", verify_command_for(exhibit.evidence ? exhibit.evidence->name : "LOG", exhibit.invariants));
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

std::string evidence_for_a_side(const Exhibit& exhibit) {
  const Header& header = exhibit.log.header;
  std::string markup = fmt::format(
      "<p>This is what {} could know. The log holds both sides' secrets, so it is not in this page, and events have "
      "this view's own numbers. Whoever keeps the log can check it.</p>\n"
      "<p>The log {} {} when this page was made.</p>\n",
      svg::escaped(header.frame.sides[header.seen_by.value()]),
      exhibit.passed ? "passed" : element("strong", "FAILED", Tone::bad), command_for(exhibit));
  if (exhibit.cautions.empty()) return markup;
  const Finding cautions{"cautions", Tone::warning,
                         with_commas(exhibit.cautions.count()) + " that this side could know of",
                         lines_of(exhibit.cautions, Cautions::most_kept_of_a_kind)};
  return markup + findings_list({&cautions, 1});
}

std::string evidence_with_log(const Exhibit& exhibit, const Evidence& evidence) {
  const std::string verdict = !exhibit.passed ? "FAILED verification"
                              : exhibit.cautions.empty()
                                  ? "verified"
                                  : "verified, with " + counted(exhibit.cautions.count(), "caution");
  return element("h3", fmt::format("{}: {}", exhibit.label, verdict)) +
         findings_list(findings_of(evidence.verified, exhibit.log.header.edition)) +
         fmt::format(
             "<p>To check this, save the log and run {2}.</p>\n"
             "<p><a class='save' download='{0}' href='data:application/octet-stream;base64,{1}'>Save {0}</a></p>\n",
             svg::escaped(evidence.name), base64(evidence.bytes), command_for(exhibit));
}

std::string warning(std::string_view tone, std::string_view headline, std::string_view markup) {
  return fmt::format("<a class='lead {}' href='#evidence'><span>{} {}</span></a>\n", tone, element("strong", headline),
                     markup);
}

}  // namespace

std::string seal_of(std::span<const Exhibit> exhibits) {
  const auto seal = [](std::string_view tone, std::string_view words, std::string_view more = {}) {
    return fmt::format("<a class='seal {}' href='#evidence'>{}{}</a>", tone, svg::escaped(words), more);
  };
  std::uint64_t count = 0;
  for (const Exhibit& exhibit : exhibits) count += exhibit.cautions.count();
  const std::string cautions = counted(count, "caution");
  if (!std::ranges::all_of(exhibits, &Exhibit::passed))
    return seal("bad", count == 0 ? "✗ FAILED verification" : "✗ FAILED verification; " + cautions);
  const Exhibit& first = exhibits.front();
  if (!first.evidence)
    return count == 0 ? seal("", "One side's view") : seal("warning", "⚠ One side's view; " + cautions);
  const std::string digest =
      exhibits.size() == 1 ? " " + element("code", to_string(first.evidence->verified.digest).substr(0, 16)) : "";
  return count == 0 ? seal("sound", "✓ Verified", digest) : seal("warning", "⚠ " + cautions, digest);
}

std::string warnings_of(std::span<const Exhibit> exhibits) {
  constexpr std::size_t most_of_a_kind = 2;
  std::string markup;
  for (const Exhibit& exhibit : exhibits) {
    const std::string whose = exhibits.size() > 1 ? exhibit.label + ": " : "";
    if (!exhibit.passed) {
      // Which invariant is broken may be a secret, so a side is told only what was checked.
      const std::string why = exhibit.evidence ? failure_of(exhibit.evidence->verified) : "FAILED verification";
      markup += warning("bad", fmt::format("✗ {}{}.", whose, why), command_for(exhibit) + " says why.");
    }
    if (!exhibit.cautions.empty()) {
      markup += warning("warning", fmt::format("⚠ {}{}.", whose, summary_of(exhibit.cautions)),
                        svg::escaped(joined(lines_of(exhibit.cautions, most_of_a_kind), " · ")));
    }
  }
  return markup;
}

std::string evidence_of(std::span<const Exhibit> exhibits) {
  std::string markup;
  for (const Exhibit& exhibit : exhibits) {
    if (!exhibit.evidence && exhibits.size() > 1) markup += element("h3", exhibit.label);
    markup += exhibit.evidence ? evidence_with_log(exhibit, *exhibit.evidence) : evidence_for_a_side(exhibit);
  }
  return markup;
}

}  // namespace rollcall::page
