// A table between `<!-- generated: KIND GAME -->` and `<!-- end -->` comes from the game's own catalogue.

#include "docs/pages.h"
#include "rollcall/audit/invariant_list.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"

namespace rollcall::support {
namespace {

std::string row(std::vector<std::string> cells) {
  for (std::string& cell : cells) {
    for (std::size_t at = 0; (at = cell.find('|', at)) != std::string::npos; at += 2) cell.insert(at, "\\");
  }
  return "| " + joined(cells, " | ") + " |\n";
}

std::string head(const std::vector<std::string>& cells) {
  return row(cells) + row(std::vector<std::string>(cells.size(), "---"));
}

std::string code(std::string_view text) { return fmt::format("`{}`", text); }

std::string word_for(Standing standing) { return std::string(name_of(standing)); }

std::vector<SharedRules> editions_of(const Rulebook& book) {
  std::vector<SharedRules> editions;
  editions.reserve(book.editions.size());
  for (const Edition& edition : book.editions) editions.push_back(edition_rules(book, edition.name));
  return editions;
}

std::string rules_table(const Rulebook& book) {
  std::string table = head({"rule", "standing", "what it says"});
  for (const Rule& rule : book.catalogue)
    table += row({code(rule.id), word_for(rule.standing), std::string(rule.sentence)});
  return table;
}

std::string switches_table(const Rulebook& book) {
  const std::vector<SharedRules> editions = editions_of(book);
  std::string table = head({"switch", "value", "standing", "meaning"});
  for (const Setting& setting : book.settings) {
    if (!setting.is_switch()) continue;
    table += row({code(setting.path), "", "", std::string(setting.about)});
    for (const Option& option : setting.options) {
      std::vector<std::string> used_by;
      for (const SharedRules& edition : editions) {
        if (edition->find(setting.path)->text == option.name) used_by.push_back(edition->name());
      }
      const std::string where = used_by.size() == editions.size() ? "default" : listed(used_by);
      table += row({"", code(option.name) + (where.empty() ? "" : " (" + where + ")"), word_for(option.standing),
                    std::string(option.meaning)});
    }
  }
  return table;
}

std::string result_table(const RuleSet& rules, const Setting& setting) {
  const ResultTable results = rules.table(setting.path);
  std::vector<std::string> columns{"die"};
  for (const auto& column : results.columns) columns.push_back(to_string(column.odds));
  std::string table =
      fmt::format("\n{} ({}): {}\n\n", code(setting.path), word_for(setting.standing), setting.about) + head(columns);
  for (std::size_t face = 0; face < results.columns.front().cells.size(); ++face) {
    std::vector<std::string> cells{std::to_string(face + 1)};
    for (const auto& column : results.columns) cells.emplace_back(setting.options[column.cells[face]].name);
    table += row(cells);
  }
  return table;
}

/// A row for each setting; one with a `*` gives the value for each name there.
std::string values_table(const Rulebook& book) {
  const SharedRules rules = editions_of(book).front();
  std::string table = head({"path", "value", "standing", "meaning"});
  std::string results;
  for (const Setting& setting : book.settings) {
    if (setting.type == Setting::Type::table) results += result_table(*rules, setting);
    if (setting.is_switch() || setting.type == Setting::Type::table) continue;
    const std::vector<std::string_view> pattern = split(setting.path, '.');
    std::vector<std::string> values;
    for (const RuleValue& value : rules->values()) {
      if (setting_for(book, value.path) != &setting) continue;
      std::vector<std::string> words;
      for (std::size_t step = 0; step < pattern.size(); ++step) {
        if (pattern[step] == "*") words.emplace_back(split(value.path, '.').at(step));
      }
      words.push_back(code(value.text));
      values.push_back(joined(words, " "));
    }
    if (!values.empty())
      table += row({code(setting.path), joined(values, ", "), word_for(setting.standing), std::string(setting.about)});
  }
  return table + results;
}

std::string orders_table(const Rulebook& book) {
  std::string table = head({"order", "phases"});
  for (const Verb& verb : book.verbs) {
    std::vector<std::string> phases;
    phases.reserve(verb.phases.size());
    for (const PhaseId phase : verb.phases) phases.push_back(code(book.phases[index(phase)].name));
    table += row({code(verb.usage), verb.actors == Verb::Actors::umpire ? "any" : joined(phases, ", ")});
  }
  return table;
}

std::string invariants_table(const Game& game) {
  std::vector<std::vector<ListedInvariant>> lists;
  std::vector<std::string> columns{"invariant", "holds when"};
  for (const SharedRules& edition : editions_of(game.book())) {
    lists.push_back(invariants_under(game, edition));
    columns.push_back("claimed by " + code(edition->name()));
  }
  std::string table = head(columns);
  for (std::size_t number = 0; number < lists.front().size(); ++number) {
    std::vector<std::string> cells{code(lists.front()[number].name), lists.front()[number].sentence};
    for (const auto& list : lists) cells.emplace_back(list[number].claimed ? "yes" : "no");
    table += row(cells);
  }
  return table;
}

std::string outcomes_table(const Game& game) {
  std::string table = head({"rule", "outcomes"});
  for (const auto& [rule, words] : game.book().outcomes) {
    std::vector<std::string> outcomes;
    outcomes.reserve(words.size());
    for (const Word word : words) outcomes.push_back(code(game.vocabulary()[word]));
    table += row({code(game.vocabulary()[rule].id), joined(outcomes, ", ")});
  }
  return table;
}

std::string generated(std::string_view kind, const Game& game) {
  if (kind == "rules") return rules_table(game.book());
  if (kind == "switches") return switches_table(game.book());
  if (kind == "values") return values_table(game.book());
  if (kind == "orders") return orders_table(game.book());
  if (kind == "invariants") return invariants_table(game);
  if (kind == "outcomes") return outcomes_table(game);
  throw std::runtime_error(fmt::format("there is no table of {}", kind));
}

}  // namespace

TEST_P(Page, TablesAreThoseOfTheCatalogue) {
  std::string current = text;
  for (std::size_t at = 0; (at = current.find("\n<!-- generated: ", at)) != std::string::npos;) {
    const std::size_t body = current.find('\n', at + 1) + 1;
    const std::string marker = current.substr(at, body - at);
    const std::vector<std::string_view> words = split_words(marker);
    current.replace(body, current.find("<!-- end -->", body) - body,
                    generated(words.at(2), game_named(games(), words.at(3))));
    at = body;
  }
  if (updating() && current != text) return write_file(source_path(GetParam()), current);
  EXPECT_TRUE(current == text) << "ROLLCALL_UPDATE=1 tools/test.sh -R Docs brings them up to date";
}

}  // namespace rollcall::support
