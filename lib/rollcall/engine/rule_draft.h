#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// A rule set while it is being changed. It gathers problems, and `finish` throws them.
class RuleDraft {
 public:
  RuleDraft(const Rulebook& book, std::span<const RuleValue> values, const Files& files = disk_files(),
            OwnersRulebook owners = {});

  /// Begins another file or option, which may give again what those before it gave.
  void begin_source(Folder folder);
  /// Gives a value, or a table of them, at a dotted path as a user spells it.
  void set(std::string_view path, const Node& given);
  /// The same for a value that an owner copied from his rulebook.
  void set_copied(std::string_view path, const Node& given);
  void erase_below(std::string_view path);
  /// Those that its values have come from.
  std::vector<std::filesystem::path>& files() { return files_; }
  Remarks& remarks() { return remarks_; }
  AuthorsReasons& reasons() { return reasons_; }
  Problems& problems() { return problems_; }
  const OwnersRulebook& owners_rulebook() const { return owners_; }

  /// Reads what was given for tables. That waits for all other values, since they say what a table may hold.
  void read_tables();
  /// Finds the value or group that each `why` is about. That too waits for all other values.
  void place_reasons();
  /// The values, complete and in order, each with the standing that it would have in an edition.
  std::vector<RuleValue> finish() &&;

 private:
  /// A setting that a path may lead to, and what is left of its pattern.
  struct Candidate {
    const Setting* setting;
    std::string_view rest;
  };
  /// How far down the tree of settings a path has come.
  struct Branch {
    std::string path;
    std::vector<Candidate> candidates;
  };
  struct AddedName {
    Branch branch;
    Origin origin;
    bool copied = false;
  };
  /// What was given for a table, or for a part of it.
  struct TableChange {
    const Setting* setting;
    std::string table;
    std::string rest;
    Node given;
    Folder folder;
    int source = 0;
    bool copied = false;
  };
  /// The names at a `*`, and whether each was there before this draft.
  using Names = std::map<std::string, bool>;
  struct Held {
    std::string text;
    Standing standing{};
    std::shared_ptr<const Source> source;
  };
  struct PathOrder {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const { return naturally_before(a, b); }
  };

  void set_in_rulebook(std::string_view path, const Node& given);
  void name_rulebook(const Entry& title);
  void confirm(const Entry& rules);
  void descend(const Branch& branch, std::string_view rest, const Node& given);
  /// False unless the path leads to a `why` that is no value of the rules.
  bool take_reason(const Branch& branch, std::string_view rest, const Node& given);
  void note_reason(const std::string& path, const Node& given);
  void set_from_sheet(const Branch& branch, const Node& given);
  /// Takes `[[modifier]]` and `script = FILE`, which carry their own names.
  void set_house_rules(const Branch& branch, const Node& given);
  void set_script(const Branch& branch, const Node& given);
  void set_modifier(const Branch& branch, const Node& given);
  void set_house_value(const std::string& path, const Setting& setting, const Node& given);
  void set_leaf(const Branch& branch, const Setting& setting, std::string_view rest, const Node& given);
  TableForm form_of(const Setting& table);
  void set_in_table(const TableChange& change, const TableForm& form, std::string_view rest, const Node& given);
  void set_column(const std::string& column, const Setting& setting, const TableForm& form, std::string_view face,
                  const Node& given);
  void put(const std::string& path, const Setting& setting, std::string text, const Origin& origin);
  void note_given(const std::string& path, const Origin& origin);

  std::optional<Branch> step_down(const Branch& branch, std::string_view typed, const Origin& origin);
  Names& names_at(const std::string& path);
  std::string unknown_path(const Branch& branch, std::string_view rest, const Node& given) const;

  void complete(const AddedName& added);
  std::string nearest_old_name(std::string_view path) const;
  void check_result_name(const AddedName& added);
  /// The first and the last that any column has; 1 and 0 if there is no cell.
  Bounds rows_of(const std::string& table) const;
  /// What one value asks of others.
  void check_relations(const std::string& path, const Setting& setting, const Origin& origin);
  void check_table(const std::string& table, const Origin& origin);

  const Rulebook* book_;
  const Files* input_;
  Branch root_;
  Folder folder_;
  std::vector<std::filesystem::path> files_;
  Remarks remarks_;
  AuthorsReasons reasons_;
  std::vector<std::pair<std::string, Node>> unplaced_reasons_;
  Problems problems_;
  std::map<std::string, Held, PathOrder> values_;
  std::set<std::string> given_;         ///< by the present source
  std::map<std::string, Names> names_;  ///< at each `*` that has been visited
  std::vector<AddedName> added_;
  int sources_ = 0;
  std::vector<TableChange> unread_tables_;
  std::map<std::string, Origin> changed_tables_;
  std::map<std::string, Origin> changed_groups_;  ///< by the path above each value that was given
  OwnersRulebook owners_;
  bool copying_ = false;                ///< What is being set is from the owner's rulebook.
  std::optional<Origin> first_copied_;  ///< where a title is needed
};

}  // namespace rollcall
