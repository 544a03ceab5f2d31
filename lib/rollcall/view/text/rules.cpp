#include "rollcall/view/text/rules.h"

#include <algorithm>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/session/labels.h"

namespace rollcall {
namespace {

using Rows = std::vector<std::vector<Toned>>;

Toned standing_cell(Standing standing) {
  return {std::string(name_of(standing)), standing > Standing::rulebook ? Tone::warning : Tone::good};
}

void print_section(std::string_view title, const Rows& rows, Printer& out) {
  if (rows.empty()) return;
  out.line(Tone::strong, "\n{}", title);
  out.table(rows, 2, true);
}

/// The whole table, for any of its cells, with the weakest standing among those.
void print_result_table(const RuleSet& rules, std::string_view path, std::span<const RuleValue* const> cells,
                        Printer& out) {
  const Standing standing = std::ranges::max(cells, {}, &RuleValue::standing)->standing;
  out.line(Tone::strong, "\n{} ({})", path, name_of(standing));
  const std::string csv = table_as_csv(rules, *setting_for(rules.book(), cells.front()->path), path);
  Rows rows;
  for (const std::string_view line : split(trim(csv), '\n')) {
    rows.emplace_back();
    for (const std::string_view cell : split(line, ',')) rows.back().push_back({std::string(trim(cell))});
  }
  out.table(rows, 2);
}

}  // namespace

void print_rules(const RulesResult& found, bool detail, Printer& out) {
  const RuleSet& rules = *found.rule_set;
  const Rulebook& book = rules.book();
  out.line(Tone::strong, "{}: {}{}", book.title, rules.name(), changes_note(rules));
  if (!detail) out.paragraph(book.credit);
  Rows sentences;
  for (const RuleId id : found.rules) {
    const Rule& rule = book.catalogue[index(id)];
    sentences.push_back({{std::string(rule.id)}, standing_cell(rules.standing(id)), {sentence_under(rules, rule)}});
  }
  print_section("Rules", sentences, out);

  Rows switches;
  Rows values;
  std::map<std::string_view, std::vector<const RuleValue*>> tables;
  for (const RuleValue* value : found.values) {
    const Setting& setting = *setting_for(book, value->path);
    const bool is_users = value->standing == Standing::house || value->standing == Standing::rulebook;
    // A modifier is among the rules above.
    if (!setting.is_switch() && !detail && (!is_users || is_modifier_path(value->path))) continue;
    if (setting.type == Setting::Type::table) {
      tables[path_of_setting(setting, value->path)].push_back(value);
      continue;
    }
    Rows& rows = setting.is_switch() ? switches : values;
    rows.push_back({{value->path + " = " + value->text}, standing_cell(value->standing), {std::string(setting.about)}});
    for (const Option& option : setting.options) {
      if (detail)
        rows.push_back({{fmt::format("  {}", option.name), Tone::faint},
                        standing_cell(option.standing),
                        {std::string(option.meaning)}});
    }
  }
  print_section("Switches", switches, out);
  print_section(detail ? "Values" : "Your values", values, out);
  for (const auto& [path, cells] : tables) print_result_table(rules, path, cells, out);

  Rows invariants;
  for (const auto& [name, sentence, claimed] : found.invariants)
    invariants.push_back({{name}, {claimed ? "promised" : "not promised"}, {sentence}});
  print_section("Invariants", invariants, out);
  if (!detail)
    out.line("\n`rollcall rules {} ID` gives a rule's numbers, or a switch's options.",
             book.source ? book.short_names.front() : book.name);
}

void print_games(const Games& games, Printer& out) {
  for (const auto& game : games) {
    const Rulebook& book = game->book();
    Rows editions;
    for (const Edition& edition : book.editions)
      editions.push_back({{std::string(edition.name)}, {std::string(edition.about)}});
    out.line(Tone::strong, "{}: {}", book.name, book.title);
    out.paragraph(book.credit, 2);
    out.table(editions, 4, true);
    out.line();
  }
  out.line("The first edition of each is its default. `rollcall rules GAME` lists its rules.");
}

}  // namespace rollcall
