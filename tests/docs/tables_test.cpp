// A table between `<!-- generated: KIND GAME -->` and `<!-- end -->` comes from the game's own catalogue.

#include <set>

#include "docs/pages.h"
#include "rollcall/core/output_file.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_sentence.h"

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
    table += row({code(rule.id), word_for(rule.standing), general_sentence(rule)});
  return table;
}

const Option& chosen(const Setting& setting, const RuleSet& rules) {
  const auto option = std::ranges::find(setting.options, rules.find(setting.path)->text, &Option::name);
  if (option == setting.options.end()) throw std::runtime_error(fmt::format("{} has no such option", setting.path));
  return *option;
}

std::string switches_table(const Rulebook& book) {
  const std::vector<SharedRules> editions = editions_of(book);
  std::vector<std::string> columns{"switch", "decides"};
  for (const SharedRules& edition : editions) columns.push_back("in " + code(edition->name()));
  std::string table = head(columns);
  for (const Setting& setting : book.settings) {
    if (setting.type != Setting::Type::revision) continue;
    std::vector<std::string> cells{code(setting.path), std::string(setting.about)};
    for (const SharedRules& edition : editions) {
      const Option& option = chosen(setting, *edition);
      cells.push_back(fmt::format("{} ({}): {}", code(option.name), word_for(option.standing), option.meaning));
    }
    table += row(cells);
  }
  return table;
}

std::string readings_table(const Rulebook& book) {
  const SharedRules rules = editions_of(book).front();
  std::string table = head({"reading", "question and reason", "our choice"});
  for (const Setting& setting : book.settings) {
    if (setting.type != Setting::Type::reading) continue;
    const Option& option = chosen(setting, *rules);
    const std::string_view standing = option.standing == Standing::interpretation ? "" : " (stand-in)";
    EXPECT_GE(option.standing, Standing::interpretation) << "the page calls no reading published";
    table += row({code(setting.path), std::string(setting.about),
                  fmt::format("{}{}: {}", code(option.name), standing, option.meaning)});
  }
  return table;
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

/// Rules that have the same outcomes share a row.
std::string outcomes_table(const Game& game) {
  const std::vector<RuleOutcomes>& all = game.book().outcomes;
  std::string table = head({"rule", "outcomes"});
  std::set<std::vector<Word>> shown;
  for (const RuleOutcomes& first : all) {
    const std::vector<Word>& words = first.words;
    if (!shown.insert(words).second) continue;
    std::vector<std::string> rules;
    for (const auto& [rule, its_words] : all) {
      if (its_words == words) rules.push_back(code(game.vocabulary()[rule].id));
    }
    std::vector<std::string> outcomes;
    outcomes.reserve(words.size());
    for (const Word word : words) outcomes.push_back(code(game.vocabulary()[word]));
    table += row({joined(rules, ", "), joined(outcomes, ", ")});
  }
  return table;
}

std::string generated(std::string_view kind, const Game& game) {
  if (kind == "rules") return rules_table(game.book());
  if (kind == "switches") return switches_table(game.book());
  if (kind == "readings") return readings_table(game.book());
  if (kind == "orders") return orders_table(game.book());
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
