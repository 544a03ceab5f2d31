#include "rollcall/view/page/changes_page.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/input/toml.h"
#include "rollcall/view/page/handout.h"
#include "rollcall/view/page/markup.h"
#include "rollcall/view/svg/scene.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall {
namespace {

using page::element;
using CellRows = std::vector<std::vector<Toned>>;

/// What a rule set says on the subject of a change.
std::string wording_under(const RuleSet& rules, const RuleChange& change) {
  const Rulebook& book = rules.book();
  const Setting& setting = *setting_for(book, change.values.front().path);
  const RuleValue* value = rules.find(change.path);
  if (const auto option = std::ranges::find(setting.options, value != nullptr ? value->text : "", &Option::name);
      option != setting.options.end() && !option->meaning.empty())
    return std::string(option->meaning);
  const std::string_view id = setting.is_house() ? last_step(change.path) : setting.rule;
  const auto rule = std::ranges::find(book.catalogue, id, &Rule::id);
  return rule != book.catalogue.end() ? sentence_under(rules, *rule) : "";
}

std::string what_changes(const Revision& revision, const TwoRuleSets& sets) {
  const RuleChange& change = revision.change;
  // The words must be of the rules that the odds are of, which lack the other changes.
  const auto& rules = revision.search.position_found ? revision.search.position_found->rules : sets.rules;
  const std::array wordings{wording_under(*rules[0], change), wording_under(*rules[1], change)};
  std::vector<std::string> values = values_changed(change);
  std::erase_if(values,
                [&](const std::string& value) { return is_modifier_path(change.path) && value.starts_with("text "); });
  const std::string_view about = setting_for(sets.rules[1]->book(), change.values.front().path)->about;
  std::string markup = change.values.size() > 1 ? element("p", joined(values, "; "), Tone::faint) : element("p", about);
  if (wordings[0] == wordings[1]) return markup;
  CellRows rows;
  for (const std::size_t side : {0U, 1U})
    rows.push_back({{side == 0 ? "Before" : "After", Tone::strong},
                    {wordings.at(side).empty() ? "No such rule." : wordings.at(side)}});
  return markup + page::table("wording", rows);
}

/// A position that uses an added type can be set up only under the second rules.
Scenario scenario_to_draw(const SmallestPosition& found) try {
  return read_scenario(found.scenario, found.rules[0]);
} catch (const InputError&) {
  return read_scenario(found.scenario, found.rules[1]);
}

std::string smallest_position_shown(const Revision& revision, const TwoRuleSets& sets) {
  const SmallestPosition& found = revision.search.position_found.value();
  const Scenario scenario = scenario_to_draw(found);
  const Setup& setup = *scenario.setup;
  const std::string picture = svg::picture_at({header_of(setup, scenario.opening)}, &setup, Seq{});
  std::vector<std::string> orders;
  for (const Line& line : scenario.script.lines) orders.push_back(to_string(line, setup));
  const auto labels = labels_of_change(revision.change, sets);
  CellRows rows{
      {{"outcome", Tone::strong}, {"before: " + labels[0], Tone::strong}, {"after: " + labels[1], Tone::strong}}};
  for (const ExactDifference& contrast : found.differences_found)
    rows.push_back({{difference_subject(contrast)}, {contrast.results[0]}, {contrast.results[1]}});
  return fmt::format(
      "<div class='position'><img alt='The smallest position found in which it matters' "
      "src='data:image/svg+xml;base64,{}'>\n<div>{}{}<details><summary>Its scenario, as "
      "text</summary>{}</details></div></div>\n",
      page::base64(picture), orders.empty() ? "" : element("pre", joined(orders, "\n")), page::table("odds", rows),
      element("pre", revision_file(sets, revision)));
}

std::string change_shown(const Revision& revision, const TwoRuleSets& sets) {
  std::string markup = element("h2", with_standings(revision.change, sets));
  if (const std::string_view why = why_of(revision.change, sets); !why.empty())
    markup += fmt::format("<blockquote><b>Why:</b> {}</blockquote>", svg::escaped(why));
  markup += what_changes(revision, sets);
  for (const std::string& caveat : caveats_of(revision, sets)) markup += element("p", caveat, Tone::warning);
  if (revision.search.position_found) return markup + smallest_position_shown(revision, sets);
  return markup +
         element("p",
                 fmt::format("No position in which it matters was found in {}. That does not prove that there is none.",
                             counted(revision.search.games, "generated game")),
                 Tone::warning);
}

}  // namespace

std::string changes_page(const DiffRulesResult& result) {
  const TwoRuleSets& sets = result.sets;
  std::string contents;
  std::string changes;
  for (std::size_t number = 1; const Revision& revision : result.revisions) {
    contents += fmt::format("<li><a href='#change-{}'>{}</a></li>\n", number, svg::escaped(to_string(revision.change)));
    changes +=
        fmt::format("<section class='change' id='change-{}'>{}</section>\n", number++, change_shown(revision, sets));
  }
  const std::string_view why = sets.rules[1]->why("");
  const std::string lead = why.empty() ? "" : element("blockquote", why);
  const Rulebook& book = sets.rules[0]->book();
  return page::handout(
      book, fmt::format("{}: from {} to {}", book.title, sets.names[0], sets.names[1]),
      result.revisions.empty()
          ? "The two rule sets are the same."
          : fmt::format("{}. Each is tried alone, in the smallest position found in which it matters. The odds are "
                        "exact for that position, and depend on any stand-ins in the rules.",
                        counted(result.revisions.size(), "change")),
      fmt::format("{}<nav><ol>\n{}</ol></nav>\n{}", lead, contents, changes));
}

}  // namespace rollcall
