#include "rollcall/engine/rule_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/engine/game.h"
#include "rollcall/engine/rule_draft.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

constexpr auto house_rule_keys = names("name", "extends", "game");

std::vector<std::string_view> edition_names(const Rulebook& book) {
  std::vector<std::string_view> known(book.editions.size());
  std::ranges::transform(book.editions, known.begin(), &Edition::name);
  return known;
}

const Edition* find_edition(const Rulebook& book, std::string_view name) {
  const auto place = name.empty() ? 0 : place_of_word(name, edition_names(book));
  return place ? &book.without_house_rules().editions.at(*place) : nullptr;
}

const Edition& edition_named(const Rulebook& book, std::string_view name, const Origin& origin) {
  if (const Edition* found = find_edition(book, name)) return *found;
  throw InputError(origin, fmt::format("{} has no edition {}{}", book.title, in_quotes(name),
                                       suggestion(name, edition_names(book))));
}

/// What is copied from a rulebook comes first, so that a house rule beside it may change a cell of its table.
void set_all_values(RuleDraft& draft, const Node& table, const Folder& folder,
                    std::span<const std::string_view> other_keys = house_rule_keys) {
  draft.begin_source(folder);
  std::vector<Entry> members = Entry(table, draft.problems()).members();
  std::ranges::stable_partition(members, [](const Entry& member) { return same_word(member.key(), rulebook_key); });
  for (const Entry& member : members) {
    if (member && !place_of_word(member.key(), other_keys)) draft.set(member.key(), *member.node());
  }
}

std::vector<RuleValue> values_under(const Edition& edition, RuleDraft draft) {
  std::vector<RuleValue> values = std::move(draft).finish();
  const std::string borrowed = fmt::format("{}.", edition.borrows);
  for (RuleValue& value : values) {
    if (value.path.starts_with(borrowed) && value.standing != Standing::rulebook)
      value.standing = weakest(value.standing, Standing::stand_in);
  }
  return values;
}

const std::vector<RuleValue>& edition_values(const Rulebook& book, const Edition& edition) {
  return edition.values.get([&] {
    const Node table = parse_toml({std::string(edition.toml), Origin::in(fmt::format("edition {}", edition.name), 1)});
    const Edition& first = book.without_house_rules().editions.front();
    RuleDraft draft(book, &edition == &first ? std::span<const RuleValue>() : edition_values(book, first));
    set_all_values(draft, table, std::nullopt);
    return values_under(edition, std::move(draft));
  });
}

/// Marks as the house's each value that is not the edition's, nor copied from a rulebook. A table that has lost cells
/// is the house's throughout.
void mark_house_values(const Rulebook& book, std::vector<RuleValue>& values, std::span<const RuleValue> edition) {
  const auto mark = [](RuleValue& value) {
    if (value.standing != Standing::rulebook) value.standing = Standing::house;
  };
  std::set<std::string> cut_tables;
  for (const RuleDifference& difference : differences(edition, values)) {
    const Setting& setting = *setting_for(book, difference.path);
    if (!difference.second) {
      cut_tables.insert(std::string(path_of_setting(setting, difference.path)) + '.');
    } else if (!setting.is_switch()) {
      mark(*std::ranges::lower_bound(values, difference.path, naturally_before, &RuleValue::path));
    }
  }
  for (const std::string& table : cut_tables) {
    for (RuleValue& value : values) {
      if (value.path.starts_with(table)) mark(value);
    }
  }
}

SharedRules finished(RuleDraft draft, std::string name, const Rulebook& book, const Edition& edition) {
  draft.read_tables();
  draft.place_reasons();
  AuthorsReasons reasons = std::move(draft.reasons());
  std::vector<std::filesystem::path> files = std::move(draft.files());
  Remarks remarks = std::move(draft.remarks());
  OwnersRulebook owners = draft.owners_rulebook();
  std::vector<RuleValue> values = values_under(edition, std::move(draft));
  mark_house_values(book, values, edition_values(book, edition));
  return std::make_shared<const RuleSet>(book, std::move(name), std::string(edition.name), std::move(values),
                                         std::move(files), std::move(remarks), std::move(owners), std::move(reasons));
}

SharedRules amended(RuleDraft draft, const RuleSet& before) {
  std::ranges::copy(before.files(), std::back_inserter(draft.files()));
  draft.reasons() = before.reasons();
  draft.remarks().insert(draft.remarks().begin(), before.remarks().begin(), before.remarks().end());
  return finished(std::move(draft), before.name(), before.book(), *find_edition(before.book(), before.edition()));
}

/// A house rule, and where the files that it names are.
struct RuleLayer {
  Node table;
  Folder folder;
  std::filesystem::path file;
};

RuleLayer read_layer(const Rulebook& book, std::string_view name, const Folder& folder, const Origin& origin,
                     const Files& files) {
  if (!folder || !files.exists(*folder / name)) {
    const std::string file = folder ? fmt::format(", and no file \"{}\"", printable((*folder / name).string())) : "";
    throw InputError(origin, fmt::format("{} has no edition {}{}{}", book.title, in_quotes(name), file,
                                         suggestion(name, edition_names(book))));
  }
  const std::filesystem::path file = *folder / name;
  if (!is_lua_file(name)) return {parse_toml(read_text_file(file, files)), file.parent_path(), file};
  // A script by itself stands for the house-rule file that would only name it.
  Node table = Node::Table{{"name", file.stem().string()}, {"script", file.filename().string()}};
  for (Node::Member& member : *table.get<Node::Table>()) member.value.set_origin(origin);
  return {std::move(table), file.parent_path(), file};
}

std::size_t values_in(const Node& node) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  std::size_t count = 1;
  if (const auto* items = node.get<Node::List>()) {
    for (const Node& item : *items) count += values_in(item);
  } else if (const auto* members = node.get<Node::Table>()) {
    for (const Node::Member& member : *members) count += values_in(member.value);
  }
  return count;
}

/// Adds each file that the last layer extends, and gives the edition at the end of the chain.
const Edition& follow_extends(const Rulebook& book, std::vector<RuleLayer>& layers, const Files& files) {
  for (std::size_t values = 0;;) {
    values += values_in(layers.back().table);
    if (values > limits::values_in_a_chain) {
      throw InputError(layers.back().table.origin().at(0),
                       fmt::format("these rules and the files that extend them are over the limit of {} values",
                                   with_commas(limits::values_in_a_chain)));
    }
    Problems problems;
    const Entry extends = Entry(layers.back().table, problems)["extends"];
    const std::string name = extends.text();
    problems.throw_if_any();
    if (const Edition* edition = find_edition(book, name)) return *edition;
    if (layers.size() == limits::extends_chain) {
      throw InputError(extends.origin(),
                       fmt::format("this chain of \"extends\" is over the limit of {} files", limits::extends_chain));
    }
    RuleLayer next = read_layer(book, name, layers.back().folder, extends.origin(), files);
    if (std::ranges::any_of(layers, [&](const RuleLayer& layer) { return files.are_same(layer.file, next.file); })) {
      throw InputError(extends.origin(),
                       fmt::format("\"extends\" goes round in a circle: {} leads back here", in_quotes(name)));
    }
    layers.push_back(std::move(next));
  }
}

void check_is_for_game(const Rulebook& book, const Node& table) {
  Problems problems;
  const Entry game = Entry(table, problems)["game"];
  if (const std::string name = game.text(book.name); !book.is_called(name)) {
    game.complain(fmt::format("these rules are for {}, not for {}", in_quotes(name), book.name));
  }
  problems.throw_if_any();
}

SharedRules layered_rules(const Rulebook& book, RuleLayer top, const Files& files) {
  check_is_for_game(book, top.table);
  std::vector<RuleLayer> layers;
  layers.push_back(std::move(top));
  const Edition& edition = follow_extends(book, layers, files);
  RuleDraft draft(book, edition_values(book, edition), files);
  std::string name(edition.name);
  for (const RuleLayer& layer : layers | std::views::reverse) {
    name = Entry(layer.table, draft.problems())["name"].name(name);
    set_all_values(draft, layer.table, layer.folder);
    if (!layer.file.empty()) draft.files().push_back(layer.file);
  }
  return finished(std::move(draft), std::move(name), book, edition);
}

std::string_view without_quotes(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

SharedRules load_rules(const Rulebook& book, std::string_view name, const std::filesystem::path& folder,
                       const Origin& origin, const Files& files) {
  if (find_edition(book, name) != nullptr) return edition_rules(book, name);
  return layered_rules(book, read_layer(book, name, folder, origin, files), files);
}

SharedRules edition_rules(const Rulebook& book, std::string_view edition, const Origin& origin) {
  const Edition& found = edition_named(book, edition, origin);
  const std::string name(found.name);
  return std::make_shared<const RuleSet>(book, name, name, edition_values(book, found));
}

std::span<const RuleValue> values_of_edition(const RuleSet& rules) {
  return edition_values(rules.book(), edition_named(rules.book(), rules.edition(), {}));
}

SharedRules house_rules(const Rulebook& book, const Node& table, const std::optional<std::filesystem::path>& folder,
                        const Files& files) {
  return layered_rules(book, {table, folder, {}}, files);
}

SharedRules with_values(const RuleSet& rules, const Node& table, const std::optional<std::filesystem::path>& folder,
                        const Files& files) {
  RuleDraft draft(rules.book(), rules.values(), files, rules.owners_rulebook());
  set_all_values(draft, table, folder, {});
  return amended(std::move(draft), rules);
}

SharedRules with_assignments(const RuleSet& rules, std::span<const std::string> assignments, std::string_view option,
                             const Files& files) {
  RuleDraft draft(rules.book(), rules.values(), files, rules.owners_rulebook());
  const Origin origin = Origin::in(std::string(option));
  for (const std::string_view assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    const std::string_view path = trim(assignment.substr(0, equals));
    if (equals == std::string_view::npos || path.empty()) {
      draft.problems().add(origin, fmt::format("{} should be KEY=VALUE", in_quotes(assignment)));
      continue;
    }
    Node given(without_quotes(trim(assignment.substr(equals + 1))));
    given.set_origin(origin);
    draft.begin_source(std::filesystem::path());
    draft.set(path, given);
  }
  return amended(std::move(draft), rules);
}

SharedRules embedded_rules(const Rulebook& book, const Header& header) {
  const Origin origin = Origin::in("the log's rules");
  const Edition& edition = edition_named(book, header.edition, origin);
  if (edition_values(book, edition) == header.rule_values && header.rulebook == OwnersRulebook()) {
    return std::make_shared<const RuleSet>(book, header.rules_name, std::string(edition.name), header.rule_values);
  }
  std::vector<RuleValue> in_every_log = edition_values(book, edition);
  for (const Setting& setting : book.settings) {
    if (!setting.former.empty())
      std::erase_if(in_every_log, [&](const RuleValue& value) { return value.path == setting.path; });
  }
  std::erase_if(in_every_log, [&](const RuleValue& value) { return setting_for(book, value.path)->may_be_absent; });
  RuleDraft draft(book, in_every_log);
  for (const Setting& setting : book.settings) {
    if (setting.type == Setting::Type::table) draft.erase_below(setting.path);
  }
  const auto logged = [&](const std::string& text) {
    Node given(text);
    given.set_origin(origin);
    return given;
  };
  draft.set(path_below(rulebook_key, "title"), logged(header.rulebook.title));
  for (const std::string& rule : header.rulebook.confirmed)
    draft.set(path_below(rulebook_key, "confirms"), logged(rule));
  for (const auto& [path, text, standing, source] : header.rule_values) {
    Node given = logged(source ? source->text : text);
    if (source) given.set_origin(Origin::in("the log's " + path));
    standing == Standing::rulebook ? draft.set_copied(path, given) : draft.set(path, given);
  }
  for (const Setting& setting : book.settings) {
    Node no_cells = Node::table();  // has the table checked even if the log gave none of it
    no_cells.set_origin(origin);
    if (setting.type == Setting::Type::table) draft.set(setting.path, no_cells);
  }
  SharedRules rules = finished(std::move(draft), header.rules_name, book, edition);
  Problems problems;
  for (const RuleDifference& difference : differences(rules->values(), header.rule_values)) {
    problems.add(origin, fmt::format("{} is {}", in_quotes(difference.path),
                                     difference.second ? "not as rollcall writes it" : "missing"));
  }
  problems.throw_if_any();
  return rules;
}

}  // namespace rollcall
