#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/core/files.h"
#include "rollcall/engine/rule_set.h"

/// Makes rule sets. All of these throw `InputError`, with every problem that they find.
namespace rollcall {

/// The name of an edition, or else of a house-rule file, which is looked for in `folder`.
/// Empty is the default edition. A file that `extends` nothing extends that.
SharedRules load_rules(const Rulebook& book, std::string_view name, const std::filesystem::path& folder,
                       const Origin& origin = {}, const Files& files = disk_files());

/// A built-in edition. Opens no file.
SharedRules edition_rules(const Rulebook& book, std::string_view edition, const Origin& origin = {});

/// The values of the edition that a rule set extends.
std::span<const RuleValue> values_of_edition(const RuleSet& rules);

/// A house rule that is already parsed: a table with `name`, `extends` and values.
/// Files that it names are looked for in `folder`; with none, naming a file is a problem.
SharedRules house_rules(const Rulebook& book, const Node& table, const std::optional<std::filesystem::path>& folder,
                        const Files& files = disk_files());

/// The rule set with the values of a table, such as a scenario's `[set]`. `folder` is as above.
SharedRules with_values(const RuleSet& rules, const Node& table, const std::optional<std::filesystem::path>& folder,
                        const Files& files = disk_files());

/// The rule set with each `KEY=VALUE`, as `--set` gives them. `option` names their origin in messages.
SharedRules with_assignments(const RuleSet& rules, std::span<const std::string> assignments,
                             std::string_view option = "--set", const Files& files = disk_files());

/// The rule set that a log embeds, checked like any other input. Opens no file.
SharedRules embedded_rules(const Rulebook& book, const Header& header);

/// The shortest table from which `house_rules` makes this rule set again: `extends`, and what differs from that.
Node to_house_rule(const RuleSet& rules);

/// The table at a path, as CSV with its columns lined up.
std::string table_as_csv(const RuleSet& rules, const Setting& setting, std::string_view path);

/// The whole rule set as a commented house-rule file, to edit.
std::string to_commented_toml(const RuleSet& rules);

/// Its stand-ins as a form for an owner to fill in from his rulebook. As it stands, it is a file that changes nothing
/// in what it `extends`: the edition or the file that these rules came from.
std::string to_stand_in_form(const RuleSet& rules, std::string_view extends);

}  // namespace rollcall
