#include "rollcall/view/text/rules_diff.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

bool is_one_value(const RuleChange& change) {
  return change.values.size() == 1 && change.values.front().first && change.values.front().second;
}

}  // namespace

std::array<std::string, 2> labels_of_change(const RuleChange& change, const TwoRuleSets& sets) {
  constexpr std::size_t longest = 20;
  const RuleDifference& value = change.values.front();
  if (!is_one_value(change) || value.first->size() > longest || value.second->size() > longest) return sets.names;
  return {*value.first, *value.second};
}

std::vector<std::string> caveats_of(const Revision& revision, const TwoRuleSets& sets) {
  std::vector<std::string> caveats;
  for (const std::string& side : stand_in_sides(revision.change, sets)) {
    caveats.push_back(fmt::format("The side of \"{}\" is a stand-in, and not the publisher's rule.", side));
  }
  if (revision.search.position_found && revision.search.position_found->among_second)
    caveats.push_back(fmt::format("The position has the other values of \"{}\".", sets.names[1]));
  return caveats;
}

std::string difference_subject(const ExactDifference& contrast) {
  return fmt::format("{} ({})", contrast.subject, name_of(contrast.aspect));
}

std::vector<std::string> stand_in_sides(const RuleChange& change, const TwoRuleSets& sets) {
  std::vector<std::string> sides;
  for (const std::size_t side : {0U, 1U}) {
    if (standing_of(change, *sets.rules[side]) == Standing::stand_in) sides.push_back(sets.names[side]);
  }
  return sides;
}

std::string with_standings(const RuleChange& change, const TwoRuleSets& sets) {
  const auto standing = [&](std::size_t side) { return name_of(standing_of(change, *sets.rules[side])); };
  if (!is_one_value(change)) return to_string(change);
  const RuleDifference& value = change.values.front();
  return fmt::format("{}: {} ({}) → {} ({})", value.path, *value.first, standing(0), *value.second, standing(1));
}

std::vector<std::string> values_changed(const RuleChange& change) {
  std::vector<std::string> values;
  for (const auto& [path, first, second] : change.values) {
    const std::string_view name =
        std::string_view(path).substr(path.starts_with(change.path + '.') ? change.path.size() + 1 : 0);
    if (path == change.path) {
      values.push_back(first ? *first : *second);
      continue;
    }
    values.push_back(first && second ? fmt::format("{} {} → {}", name, *first, *second)
                                     : fmt::format("{} {} {}", name, first ? "was" : "is", first ? *first : *second));
  }
  std::erase_if(values, [](const std::string& value) { return value.starts_with("why "); });
  return values;
}

std::string_view why_of(const RuleChange& change, const TwoRuleSets& sets) {
  const std::string_view later = sets.rules[1]->why(change.path);
  return later.empty() ? sets.rules[0]->why(change.path) : later;
}

void print_revisions_heading(const TwoRuleSets& sets, std::span<const RuleChange> changes, Printer& out) {
  out.line(Tone::strong, "{}, {} against {}, in the smallest position", sets.rules[0]->book().title, sets.names[0],
           sets.names[1]);
  if (changes.empty()) return out.line(Tone::good, "The two rule sets are the same.");
  out.line("{}, each tried alone. Odds are exact, but depend on any other stand-ins in the rules.",
           counted(changes.size(), "difference"));
}

void print_revision(const TwoRuleSets& sets, const Revision& revision, Printer& out) {
  const RuleChange& change = revision.change;
  out.line();
  out.line(Tone::strong, "{}", with_standings(change, sets));
  if (!is_one_value(change)) {
    out.paragraph(joined(values_changed(change), "; "), 2, Tone::faint);
  }
  if (const std::string_view why = why_of(change, sets); !why.empty()) out.paragraph(fmt::format("Why: {}", why), 2);
  for (const std::string& caveat : caveats_of(revision, sets)) out.paragraph(caveat, 2, Tone::warning);
  if (!revision.search.position_found) {
    return out.paragraph(fmt::format("No position found in {}. That does not prove that there is none{}.",
                                     counted(revision.search.games, "generated game"),
                                     out.is_command_line() ? "; --games tries more" : ""),
                         2, Tone::warning);
  }
  const SmallestPosition& found = *revision.search.position_found;
  out.listing(to_toml(with_lua_files_named(found.scenario, *found.rules[0])), 4);
  const auto labels = labels_of_change(change, sets);
  for (const ExactDifference& contrast : revision.search.position_found->differences_found) {
    out.line("  {}", difference_subject(contrast));
    out.table({{{labels[0], Tone::faint}, {contrast.results[0]}}, {{labels[1], Tone::faint}, {contrast.results[1]}}}, 4,
              true);
  }
}

std::string revision_file(const TwoRuleSets& sets, const Revision& revision) {
  const SmallestPosition& position_found = revision.search.position_found.value();
  const auto labels = labels_of_change(revision.change, sets);
  std::vector<std::string> comments = caveats_of(revision, sets);
  comments.insert(comments.begin(), with_standings(revision.change, sets));
  for (const ExactDifference& contrast : position_found.differences_found) {
    comments.push_back(difference_subject(contrast));
    for (const std::size_t side : {0U, 1U})
      comments.push_back(fmt::format("  {}: {}", labels[side], contrast.results[side]));
  }
  if (const RuleDifference& value = revision.change.values.front(); is_one_value(revision.change)) {
    comments.push_back(fmt::format("It stands under the first; for the second, add --set {}",
                                   shell_word(value.path + '=' + *value.second)));
  }
  std::string text;
  for (const std::string& comment : comments) text += fmt::format("# {}\n", printable(comment));
  return text + to_toml(position_found.scenario);
}

}  // namespace rollcall
