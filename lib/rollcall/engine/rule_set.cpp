#include "rollcall/engine/rule_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

bool describes(const Setting& setting, std::string_view path) {
  for (std::string_view pattern = setting.path; !pattern.empty();) {
    if (pattern.front() != '*' && !path.starts_with(pattern.front())) return false;
    const std::string_view wanted = take_step(pattern);
    const std::string_view step = take_step(path);
    if (step.empty() || (wanted != "*" && wanted != step)) return false;
  }
  return setting.type == Setting::Type::table ? std::ranges::count(path, '.') == 1 : path.empty();
}

std::span<const RuleValue> values_below(std::span<const RuleValue> values, std::string_view path) {
  const std::string prefix = path.empty() ? "" : std::string(path) + '.';
  const auto first = std::ranges::lower_bound(values, prefix, naturally_before, &RuleValue::path);
  return {first,
          std::find_if(first, values.end(), [&](const RuleValue& value) { return !value.path.starts_with(prefix); })};
}

ValueId id_in(const RuleSet& rules, const RuleValue& value) {
  return static_cast<ValueId>(&value - rules.values().data() + 1);
}

/// `parse` gives an optional, which is empty for text of another type.
template <class Parse>
auto cite(const RuleSet& rules, std::string_view path, Parse parse) {
  const RuleValue* value = rules.find(path);
  const std::string_view text = value != nullptr ? value->text : former_value(rules.book(), path);
  if (text.empty()) throw Bug(fmt::format("the rule set has no value {}", path));
  const auto parsed = parse(text);
  if (!parsed) throw Bug(fmt::format("the rule-set value {} = {} is read as the wrong type", path, text));
  return Cited<typename decltype(parsed)::value_type>{*parsed, value != nullptr ? id_in(rules, *value) : ValueId{}};
}

template <class T>
auto or_none(std::optional<T> (*parse)(std::string_view)) {
  return [parse](std::string_view text) {
    const std::optional<T> value = parse(text);
    return value || text == "none" ? std::optional<std::optional<T>>(std::in_place, value) : std::nullopt;
  };
}

std::optional<int> parse_rule_number(std::string_view text) {
  const auto number = parse_integer(text);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<int> parse_halves(std::string_view text) {
  const auto length = parse_length(text);
  return length ? std::optional(length->hundredths / hundredths_in_a_half) : std::nullopt;
}

std::vector<const RuleValue*> in_path_order(std::span<const RuleValue> values) {
  std::vector<const RuleValue*> sorted;
  sorted.reserve(values.size());
  for (const RuleValue& value : values) sorted.push_back(&value);
  if (!std::ranges::is_sorted(sorted, naturally_before, &RuleValue::path)) {
    std::ranges::stable_sort(sorted, naturally_before, &RuleValue::path);
  }
  return sorted;
}

/// Which standings the values of one rule have.
struct ValueStandings {
  bool house = false;
  bool copied = false;
  bool stand_in = false;

  /// A stand-in rule stays one while any of its values does, since a ruling need not cite all that it uses.
  Standing of_rule(Standing own) const {
    if (house) return Standing::house;
    if (!copied) return own;
    return own == Standing::stand_in && !stand_in ? Standing::rulebook : weakest(own, Standing::rulebook);
  }
};

std::vector<Standing> standings_of_rules(const Rulebook& book, std::span<const RuleValue> values,
                                         const OwnersRulebook& owners) {
  std::vector<ValueStandings> found(book.catalogue.size());
  for (const RuleValue& value : values) {
    const bool matters = value.standing == Standing::house || !owners.title.empty();
    const Setting* setting = matters ? setting_for(book, value.path) : nullptr;
    if (setting == nullptr || setting->is_house()) continue;
    const auto rule = std::ranges::find(book.catalogue, setting->rule, &Rule::id);
    if (rule == book.catalogue.end())
      throw Bug(fmt::format("the setting {} names no rule of the catalogue", setting->path));
    ValueStandings& of_rule = found[static_cast<std::size_t>(rule - book.catalogue.begin())];
    of_rule.house |= value.standing == Standing::house;
    of_rule.copied |= value.standing == Standing::rulebook;
    of_rule.stand_in |= value.standing == Standing::stand_in;
  }
  std::vector<Standing> standings;
  standings.reserve(found.size());
  for (const Rule& rule : book.catalogue)
    standings.push_back(found[standings.size()].of_rule(owners.standing(rule.id, rule.standing)));
  return standings;
}

}  // namespace

RuleSet::RuleSet(const Rulebook& book, std::string name, std::string edition, std::vector<RuleValue> values,
                 std::vector<std::filesystem::path> files, std::vector<Problem> remarks, OwnersRulebook owners,
                 AuthorsReasons reasons)
    : book_(book_under(book, values)),
      name_(std::move(name)),
      edition_(std::move(edition)),
      values_(std::move(values)),
      files_(std::move(files)),
      remarks_(std::move(remarks)),
      owners_(std::move(owners)),
      reasons_(std::move(reasons)),
      rule_standings_(standings_of_rules(*book_, values_, owners_)) {}

std::vector<RuleValue> RuleSet::former_values() const {
  std::vector<RuleValue> values;
  for (const Setting& setting : book_->settings) {
    if (!setting.former.empty() && find(setting.path) == nullptr)
      values.push_back({std::string(setting.path), std::string(setting.former), setting.standing});
  }
  return values;
}

std::string_view RuleSet::why(std::string_view path) const {
  for (;; path = path_above(path)) {
    if (const auto reason = reasons_.find(path); reason != reasons_.end()) return reason->second;
    if (const RuleValue* own = is_modifier_path(path) ? find(path_below(path, why_key)) : nullptr;
        own != nullptr && own->text != "none")
      return own->text;
    if (path.find('.') == std::string_view::npos) return {};
  }
}

const RuleValue* RuleSet::find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(values_, path, naturally_before, &RuleValue::path);
  return found != values_.end() && found->path == path ? &*found : nullptr;
}

Cited<int> RuleSet::number(std::string_view path) const { return cite(*this, path, parse_rule_number); }
Cited<Length> RuleSet::length(std::string_view path) const { return cite(*this, path, parse_length); }
Cited<Ratio> RuleSet::ratio(std::string_view path) const { return cite(*this, path, parse_ratio); }

Cited<bool> RuleSet::flag(std::string_view path) const {
  return cite(*this, path, [](std::string_view text) {
    return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
  });
}

Cited<std::optional<int>> RuleSet::number_or_none(std::string_view path) const {
  return cite(*this, path, or_none(parse_rule_number));
}

Cited<std::optional<Length>> RuleSet::length_or_none(std::string_view path) const {
  return cite(*this, path, or_none(parse_length));
}

Cited<std::optional<int>> RuleSet::halves_or_none(std::string_view path) const {
  return cite(*this, path, or_none(parse_halves));
}

Cited<std::optional<Ratio>> RuleSet::ratio_or_none(std::string_view path) const {
  return cite(*this, path, or_none(parse_ratio));
}

Cited<std::size_t> RuleSet::choice(std::string_view path, std::span<const std::string_view> names) const {
  return cite(*this, path, [&](std::string_view text) {
    const auto place = static_cast<std::size_t>(std::ranges::find(names, text) - names.begin());
    return place < names.size() ? std::optional(place) : std::nullopt;
  });
}

ResultTable RuleSet::table(std::string_view path) const {
  const std::span<const RuleValue> cells = values_below(values_, path);
  const Setting* setting = cells.empty() ? nullptr : setting_for(*book_, cells.front().path);
  if (setting == nullptr || setting->type != Setting::Type::table)
    throw Bug(fmt::format("the rule set has no table {}", path));
  ResultTable table;
  for (const Option& option : setting->options) table.results.emplace_back(option.name);
  if (!setting->more_results.empty())
    std::ranges::move(names_under(setting->more_results), std::back_inserter(table.results));
  // The order of paths is not that of rows below 0.
  const auto row_of = [](const RuleValue& cell) { return parse_rule_number(last_step(cell.path)).value(); };
  table.first_row = row_of(*std::ranges::min_element(cells, {}, row_of));
  std::string_view heading;
  for (const RuleValue& cell : cells) {
    std::string_view place = std::string_view(cell.path).substr(path.size() + 1);
    if (const std::string_view odds = take_step(place); std::exchange(heading, odds) != odds)
      table.columns.push_back({parse_ratio(odds).value()});
    ResultTable::Column& column = table.columns.back();
    const auto row = static_cast<std::size_t>(row_of(cell) - table.first_row);
    if (row == 0) column.source = id_in(*this, cell);
    if (row >= column.cells.size()) column.cells.resize(row + 1);
    const auto result = std::ranges::find(table.results, cell.text);
    if (result == table.results.end()) throw Bug(fmt::format("{} is no result of the rule set's", cell.path));
    column.cells[row] = static_cast<std::size_t>(result - table.results.begin());
  }
  const auto worse = [](Ratio a, Ratio b) { return a.over * b.under < b.over * a.under; };
  std::ranges::stable_sort(table.columns, worse, &ResultTable::Column::odds);
  return table;
}

std::vector<std::string> RuleSet::names_under(std::string_view path) const {
  std::vector<std::string> found;
  for (const RuleValue& value : values_below(values_, path)) {
    std::string_view rest = std::string_view(value.path).substr(path.empty() ? 0 : path.size() + 1);
    const std::string_view name = take_step(rest);
    if (found.empty() || found.back() != name) found.emplace_back(name);
  }
  return found;
}

Cited<std::vector<std::string>> RuleSet::names_listed(std::string_view path, std::string_view group) const {
  const RuleValue* value = find(path);
  if (value == nullptr) return {};
  const std::vector<std::string_view> listed = split(value->text, ',');
  std::vector<std::string> found = names_under(group);
  std::erase_if(found, [&](const std::string& name) {
    return std::ranges::none_of(listed, [&](std::string_view each) { return same_word(trim(each), name); });
  });
  return {std::move(found), id_in(*this, *value)};
}

std::vector<PhaseId> RuleSet::sequence() const {
  const RuleValue* value = find("turn.sequence");
  if (value == nullptr) throw Bug("every rule set needs the value turn.sequence");
  std::vector<PhaseId> phases;
  for (const std::string_view name : split_words(value->text)) {
    phases.push_back(
        static_cast<PhaseId>(std::ranges::find(book_->phases, name, &PhaseInfo::name) - book_->phases.begin()));
  }
  return phases;
}

const Setting* setting_for(const Rulebook& book, std::string_view path) {
  const auto found =
      std::ranges::find_if(book.settings, [&](const Setting& setting) { return describes(setting, path); });
  return found == book.settings.end() ? nullptr : &*found;
}

std::string_view former_value(const Rulebook& book, std::string_view path) {
  const Setting* setting = setting_for(book, path);
  return setting != nullptr ? setting->former : std::string_view();
}

std::vector<RuleDifference> differences(const RuleSet& first, const RuleSet& second) {
  if (std::ranges::equal(first.values(), second.values())) return {};
  const auto in_force = [](const RuleSet& rules) {
    std::vector<RuleValue> values = rules.former_values();
    values.insert(values.begin(), rules.values().begin(), rules.values().end());
    return values;
  };
  std::vector<RuleDifference> found = differences(in_force(first), in_force(second));
  // What an edition has gained, and an older log's game never used, is no difference.
  std::erase_if(found, [&](const RuleDifference& difference) {
    const RuleValue* only = (difference.first ? first : second).find(difference.path);
    return !(difference.first && difference.second) && only != nullptr && only->standing != Standing::house &&
           setting_for(first.book(), difference.path)->may_be_absent;
  });
  return found;
}

std::vector<RuleDifference> differences(std::span<const RuleValue> first, std::span<const RuleValue> second) {
  if (std::ranges::equal(first, second)) return {};
  const std::vector<const RuleValue*> firsts = in_path_order(first);
  const std::vector<const RuleValue*> seconds = in_path_order(second);
  std::vector<RuleDifference> found;
  auto a = firsts.begin();
  auto b = seconds.begin();
  while (a != firsts.end() || b != seconds.end()) {
    if (a != firsts.end() && b != seconds.end() && (*a)->path == (*b)->path) {
      if ((*a)->text != (*b)->text) found.push_back({(*a)->path, (*a)->text, (*b)->text});
      ++a;
      ++b;
    } else if (b == seconds.end() || (a != firsts.end() && naturally_before((*a)->path, (*b)->path))) {
      found.push_back({(*a)->path, (*a)->text, std::nullopt});
      ++a;
    } else {
      found.push_back({(*b)->path, std::nullopt, (*b)->text});
      ++b;
    }
  }
  return found;
}

}  // namespace rollcall
