#include "rollcall/engine/rule_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_set.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::size_t most_names_at_a_star = 500;

Standing standing_of(const Setting& setting, std::string_view text) {
  const auto option = std::ranges::find(setting.options, text, &Option::name);
  return setting.is_switch() && option != setting.options.end() ? option->standing : setting.standing;
}

/// A setting's pattern with the names of a path for its stars.
std::string pattern_filled_from(std::string_view pattern, std::string_view path) {
  std::string filled;
  while (!pattern.empty()) {
    const std::string_view step = take_step(pattern);
    const std::string_view name = take_step(path);
    filled = path_below(filled, step != "*" ? step : name.empty() ? "NAME" : name);
  }
  return filled;
}

/// Whether it is the path with some of its names left out, but not the last.
bool is_short_for(std::string_view typed, std::string_view path) {
  if (!same_word(last_step(typed), last_step(path))) return false;
  while (!path.empty()) {
    std::string_view rest = typed;
    if (same_word(take_step(rest), take_step(path))) typed = rest;
  }
  return typed.empty();
}

}  // namespace

RuleDraft::RuleDraft(const Rulebook& book, std::span<const RuleValue> values, const Files& files, OwnersRulebook owners)
    : book_(&book), input_(&files), owners_(std::move(owners)) {
  root_.candidates.reserve(book.settings.size());
  for (const Setting& setting : book.settings) root_.candidates.push_back({&setting, setting.path});
  for (const auto& [path, text, standing, source] : values) {
    values_.emplace_hint(
        values_.end(), path,
        Held{text, standing == Standing::house ? setting_for(book, path)->standing : standing, source});
  }
}

void RuleDraft::begin_source(Folder folder) {
  folder_ = std::move(folder);
  ++sources_;
  given_.clear();
}

void RuleDraft::set(std::string_view path, const Node& given) {
  std::string_view rest = path;
  if (same_word(take_step(rest), rulebook_key)) return set_in_rulebook(rest, given);
  descend(root_, path, given);
}

void RuleDraft::set_copied(std::string_view path, const Node& given) {
  if (!first_copied_) first_copied_ = given.origin();
  copying_ = true;
  descend(root_, path, given);
  copying_ = false;
}

void RuleDraft::set_in_rulebook(std::string_view path, const Node& given) {
  if (path.empty()) {
    for (const Entry& member : Entry(given, problems_).members()) {
      if (member && !member.key().empty()) set_in_rulebook(member.key(), *member.node());
    }
    return;
  }
  const Node holder = Node::Table{{std::string(path), given}};
  if (same_word(path, "title")) return name_rulebook(Entry(holder, problems_)[path]);
  if (same_word(path, "confirms")) return confirm(Entry(holder, problems_)[path]);
  set_copied(path, given);
}

void RuleDraft::name_rulebook(const Entry& title) {
  const std::string text = title.text();
  if (!owners_.title.empty() && text != owners_.title) {
    return title.complain(
        fmt::format("these rules already name the rulebook {}, and may name only one", in_quotes(owners_.title)));
  }
  owners_.title = text;
}

void RuleDraft::confirm(const Entry& rules) {
  std::vector<std::string_view> ids;
  for (const Rule& rule : book_->catalogue) ids.push_back(rule.id);
  std::set<std::string> confirmed(owners_.confirmed.begin(), owners_.confirmed.end());
  for (const Node& rule : rules ? listed_words(*rules.node()) : Node::List()) {
    if (!first_copied_) first_copied_ = rule.origin();
    const std::string id = as_text(rule).value_or("");
    if (const auto place = place_of_word(id, ids)) {
      confirmed.emplace(ids[*place]);
    } else {
      problems_.add(rule.origin(),
                    fmt::format("there is no rule {} to confirm{}", describe(rule), suggestion(id, ids)));
    }
  }
  owners_.confirmed.assign(confirmed.begin(), confirmed.end());
}

void RuleDraft::erase_below(std::string_view path) {
  const std::string prefix = std::string(path) + '.';
  for (auto value = values_.lower_bound(prefix); value != values_.end() && value->first.starts_with(prefix);) {
    value = values_.erase(value);
  }
}

void RuleDraft::descend(const Branch& branch, std::string_view rest, const Node& given) {
  if (given.is_null() || take_reason(branch, rest, given)) return;
  const auto leaf = std::ranges::find(branch.candidates, "", &Candidate::rest);
  if (leaf != branch.candidates.end()) return set_leaf(branch, *leaf->setting, rest, given);
  const auto is_of_house = [](const Candidate& candidate) { return candidate.setting->is_house(); };
  const bool is_above_names = rest.empty() && branch.candidates.front().rest.starts_with('*');
  const bool names_itself = given.get<Node::Table>() == nullptr || given.find("id") != nullptr;
  if (is_above_names && names_itself && branch.path != house_key && std::ranges::all_of(branch.candidates, is_of_house))
    return set_house_rules(branch, given);
  if (const auto* members = given.get<Node::Table>(); members != nullptr && rest.empty()) {
    for (const auto& [key, value] : *members) descend(branch, key.empty() ? "." : key, value);
    return;
  }
  const auto is_open = [](const Candidate& candidate) { return candidate.rest.starts_with("*."); };
  if (rest.empty() && is_sheet(given) && std::ranges::any_of(branch.candidates, is_open))
    return set_from_sheet(branch, given);
  const auto shares = [](const Candidate& candidate) {
    return candidate.setting->shares_group && candidate.rest.find('.') == std::string_view::npos;
  };
  if (rest.empty() && std::ranges::all_of(branch.candidates, shares)) {
    for (const Candidate& member : branch.candidates) descend(branch, member.rest, given);
    return;
  }
  std::string_view deeper = rest;
  const auto next = step_down(branch, trim(take_step(deeper)), given.origin());
  if (!next) return problems_.add(given.origin(), unknown_path(branch, rest, given));
  descend(*next, deeper, given);
}

void RuleDraft::set_from_sheet(const Branch& branch, const Node& given) {
  std::vector<std::string_view> keys;
  for (Candidate candidate : branch.candidates) {
    if (take_step(candidate.rest) == "*") keys.push_back(candidate.rest);
  }
  try {
    descend(branch, "", read_types(given, keys, folder_, remarks_, *input_));
  } catch (const InputError& error) {
    problems_.add(error);
  }
}

void RuleDraft::set_leaf(const Branch& branch, const Setting& setting, std::string_view rest, const Node& given) {
  try {
    if (setting.type == Setting::Type::table) {
      Node cells = given;
      if (const Node* why = given.find(why_key)) note_reason(branch.path, *why);
      if (given.find(why_key) != nullptr) cells.erase(why_key);
      unread_tables_.push_back(
          {&setting, branch.path, std::string(rest), std::move(cells), folder_, sources_, copying_});
      return;
    }
    for (const Setting& table : book_->settings) {
      if (table.die == branch.path) changed_tables_.try_emplace(std::string(table.path), given.origin());
    }
    if (!rest.empty()) throw InputError(given.origin(), unknown_path(branch, rest, given));
    note_given(branch.path, given.origin());
    changed_groups_[std::string(path_above(branch.path))] = given.origin();
    values_.try_emplace(branch.path);  // so that a wrong value is not also reported as missing
    if (setting.is_house()) return set_house_value(branch.path, setting, given);
    put(branch.path, setting, read_rule_value(*book_, setting, branch.path, given), given.origin());
  } catch (const InputError& error) {
    problems_.add(error);
    if (values_.size() > limits::rule_values) problems_.throw_if_any();
  }
}

void RuleDraft::put(const std::string& path, const Setting& setting, std::string text, const Origin& origin) {
  Standing standing = standing_of(setting, text);
  if (copying_) standing = setting.is_switch() ? std::min(standing, Standing::rulebook) : Standing::rulebook;
  values_[path] = {std::move(text), standing};
  if (values_.size() <= limits::rule_values) return;
  throw InputError(origin,
                   fmt::format("the rule set is over the limit of {} values", with_commas(limits::rule_values)));
}

void RuleDraft::note_given(const std::string& path, const Origin& origin) {
  if (!given_.insert(path).second) throw InputError(origin, fmt::format("{} is given twice", path));
}

std::optional<RuleDraft::Branch> RuleDraft::step_down(const Branch& branch, std::string_view typed,
                                                      const Origin& origin) {
  std::string_view name;
  bool open = false;
  for (Candidate candidate : branch.candidates) {
    const std::string_view step = take_step(candidate.rest);
    open = open || step == "*";
    if (name.empty() && step != "*" && same_word(step, typed)) name = step;
  }
  bool is_new = false;
  if (open && !typed.empty() && typed.size() <= limits::name_bytes && is_plain_text(typed)) {
    Names& known = names_at(branch.path);
    const std::string_view wanted = name.empty() ? typed : name;
    auto found = std::ranges::find_if(known, [&](const auto& other) { return same_word(other.first, wanted); });
    is_new = found == known.end();
    if (is_new && known.size() == most_names_at_a_star) {
      problems_.add(origin, fmt::format("{} is over the limit of {} names", branch.path, most_names_at_a_star));
      problems_.throw_if_any();
    }
    name = (is_new ? known.emplace(wanted, false).first : found)->first;
  }
  if (name.empty()) return std::nullopt;
  Branch next{path_below(branch.path, name), {}};
  for (Candidate candidate : branch.candidates) {
    const std::string_view step = take_step(candidate.rest);
    if (step == "*" || step == name) next.candidates.push_back(candidate);
  }
  if (is_new) added_.push_back({next, origin, copying_});
  return next;
}

RuleDraft::Names& RuleDraft::names_at(const std::string& path) {
  const auto [place, is_first_visit] = names_.try_emplace(path);
  if (!is_first_visit) return place->second;
  const std::string prefix = path + '.';
  for (auto value = values_.lower_bound(prefix); value != values_.end() && value->first.starts_with(prefix); ++value) {
    std::string_view rest = std::string_view(value->first).substr(prefix.size());
    place->second.emplace(take_step(rest), true);
  }
  return place->second;
}

std::string RuleDraft::unknown_path(const Branch& branch, std::string_view rest, const Node& given) const {
  std::string typed = path_below(branch.path, rest);
  for (const auto* table = given.get<Node::Table>(); table != nullptr && !table->empty();
       table = table->front().value.get<Node::Table>()) {
    typed = path_below(typed, table->front().key);
  }
  if (std::ranges::any_of(split(typed, '.'), [](std::string_view name) { return name.size() > limits::name_bytes; }))
    return fmt::format("{} has a name that is over the limit of {} bytes", in_quotes(typed), limits::name_bytes);
  std::set<std::string> steps;
  for (Candidate candidate : branch.candidates) steps.insert(pattern_filled_from(take_step(candidate.rest), ""));
  const std::string choices = listed(std::vector(steps.begin(), steps.end()));
  if (rest.empty()) return fmt::format("{} is not one value but a group, which holds {}", in_quotes(typed), choices);

  std::vector<std::string> paths;
  for (const Setting& setting : book_->settings) paths.push_back(pattern_filled_from(setting.path, typed));
  std::erase(paths, typed);
  const auto is_meant = [&](const std::string& path) { return is_short_for(typed, path); };
  std::string hint = suggestion(typed, std::vector<std::string_view>(paths.begin(), paths.end()));
  if (!hint.ends_with('?') && std::ranges::count_if(paths, is_meant) == 1) {
    hint = fmt::format("; did you mean {}?", in_quotes(*std::ranges::find_if(paths, is_meant)));
  } else if (!hint.ends_with('?')) {
    hint = branch.path.empty() || choices.empty()
               ? fmt::format("; `rollcall rules {} --toml` lists them all", book_->name)
               : fmt::format("; {} holds {}", branch.path, choices);
  }
  return fmt::format("the rules have no value {}{}", in_quotes(typed), hint);
}

void RuleDraft::complete(const AddedName& added) {
  std::vector<std::string> missing;
  std::size_t given = 0;
  std::size_t filled_in = 0;
  copying_ = added.copied;
  for (const auto& [setting, rest] : added.branch.candidates) {
    const std::string path = path_below(added.branch.path, rest);
    if (rest.find('*') != std::string_view::npos || setting_for(*book_, path) != setting) continue;
    if (values_.contains(path)) {
      ++given;
    } else if (setting->fallback.empty() && setting->may_be_absent) {
      continue;
    } else if (setting->fallback.empty() && !setting->may_be_none) {
      missing.emplace_back(rest);
    } else {
      put(path, *setting, std::string(setting->fallback.empty() ? "none" : setting->fallback), added.origin);
      ++filled_in;
    }
  }
  if (missing.empty() && given >= filled_in) return;
  const std::string hint = nearest_old_name(added.branch.path);
  if (!missing.empty()) {
    problems_.add(added.origin,
                  fmt::format("{} is new, so it also needs {}{}", in_quotes(added.branch.path), listed(missing), hint));
  } else if (!hint.empty()) {
    // A misspelt name would otherwise add something that nobody uses, and change nothing.
    problems_.add(added.origin, fmt::format("there is no {}{} If it is new, give at least half of its values",
                                            in_quotes(added.branch.path), hint));
  }
}

std::string RuleDraft::nearest_old_name(std::string_view path) const {
  const std::string_view name = last_step(path);
  const std::string_view parent = path_above(path);
  std::vector<std::string_view> old_names;
  for (const auto& [other, is_old] : names_.at(std::string(parent))) {
    if (is_old) old_names.push_back(other);
  }
  const std::string hint = suggestion(name, old_names);
  return hint.ends_with('?') ? hint : "";
}

void RuleDraft::check_relations(const std::string& path, const Setting& setting, const Origin& origin) {
  const auto held = values_.find(path);
  if (held == values_.end() || held->second.text == "none" || setting_for(*book_, path) != &setting) return;
  const std::string& text = held->second.text;
  for (const std::string_view key : setting.not_below) {
    const auto other = values_.find(path_below(path_above(path), key));
    const auto least = other != values_.end() ? parse_length(other->second.text) : std::nullopt;
    if (least && parse_length(text) < least)
      problems_.add(origin, fmt::format("{} is {}, which is less than its `{}`, {}", path, text, key, *least));
  }
  if (setting.names_from.empty()) return;
  std::vector<std::string_view> known;
  for (const auto& [name, is_old] : names_at(std::string(setting.names_from))) known.emplace_back(name);
  for (const std::string_view name : split(text, ',')) {
    if (place_of_word(trim(name), known)) continue;
    problems_.add(origin, fmt::format("{} names {}, which is not under `{}`{}", path, in_quotes(trim(name)),
                                      setting.names_from, suggestion(trim(name), known)));
  }
}

std::vector<RuleValue> RuleDraft::finish() && {
  read_tables();
  const bool all_read = problems_.empty();
  for (const AddedName& added : added_) {
    check_result_name(added);
    complete(added);
  }
  for (const auto& [table, origin] : changed_tables_) {
    if (all_read) check_table(table, origin);
  }
  for (const Setting& setting : book_->settings) {
    if (!all_read || (setting.not_below.empty() && setting.names_from.empty())) continue;
    for (const auto& [group, origin] : changed_groups_)
      check_relations(path_below(group, last_step(setting.path)), setting, origin);
  }
  if (first_copied_ && owners_.title.empty()) {
    problems_.add(*first_copied_,
                  R"(say which rulebook this is copied from: under [rulebook], title = "Its name, year")");
  }
  problems_.throw_if_any();
  std::vector<RuleValue> values;
  values.reserve(values_.size());
  while (!values_.empty()) {
    auto held = values_.extract(values_.begin());
    values.push_back({std::move(held.key()), std::move(held.mapped().text), held.mapped().standing,
                      std::move(held.mapped().source)});
  }
  return values;
}

}  // namespace rollcall
