#include "rollcall/study/compare/varying.h"

#include <algorithm>
#include <numeric>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/study/compare/force.h"

namespace rollcall {
namespace {

/// Parted at the commas that are outside brackets and quotes.
std::vector<std::string_view> values_listed(std::string_view text) {
  std::vector<std::string_view> values;
  int depth = 0;
  bool is_quoted = false;
  std::size_t start = 0;
  for (std::size_t place = 0; place < text.size(); ++place) {
    // An inch mark after a number opens nothing.
    if (text[place] == '"' && (is_quoted || place == 0 || !is_ascii_digit(text[place - 1]))) is_quoted = !is_quoted;
    if (is_quoted) continue;
    depth += (text[place] == '[' || text[place] == '{' ? 1 : 0) - (text[place] == ']' || text[place] == '}' ? 1 : 0);
    if (text[place] != ',' || depth > 0) continue;
    values.push_back(trim(text.substr(start, place - start)));
    start = place + 1;
  }
  values.push_back(trim(text.substr(start)));
  return values;
}

void add_values(std::string_view value, Varying& varying) {
  const std::size_t dots = value.find("..");
  const bool is_quoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
  if (is_quoted || dots == std::string_view::npos || !(is_ascii_digit(value.front()) || value.starts_with('-')))
    return void(varying.values.emplace_back(is_quoted ? value.substr(1, value.size() - 2) : value));
  const std::string_view from = trim(value.substr(0, dots));
  const auto first = parse_integer(from);
  const auto last = parse_integer(trim(value.substr(dots + 2)));
  if (!first || !last)
    throw InputError(varying.origin, fmt::format("a run is of whole numbers, such as 1..6, not {}", in_quotes(value)));
  const std::size_t width = from.starts_with('0') ? from.size() : 1;  // as a hex has it
  for (std::int64_t number = *first; varying.values.size() <= Varying::most_values; number += number < *last ? 1 : -1) {
    varying.values.push_back(fmt::format("{:0{}}", number, width));
    if (number == *last) return;
  }
}

const RuleValue* rule_value_named(const RuleSet& rules, std::string_view key) {
  const auto found =
      std::ranges::find_if(rules.values(), [&](const RuleValue& value) { return same_word(value.path, key); });
  return found != rules.values().end() ? &*found : nullptr;
}

/// A game may have the same first word for both, as in `table.width` and `table.infantry_move`. Where the whole key
/// is the same, a list is the scenario's.
bool is_scenario_key(const RuleSet& rules, const Varying& varying) {
  std::string_view rest = varying.key;
  const std::string_view first = take_step(rest);
  const bool scenario_has_it =
      place_of_word(first, rules.book().scenario_keys) || place_of_word(first, names("turns", "start", house_key));
  return scenario_has_it &&
         (rule_value_named(rules, varying.key) == nullptr || varying.values.front().starts_with('['));
}

/// A key of a scenario, as a path of its tree.
struct TreePath {
  std::vector<std::string> steps;
  std::string list;  ///< Empty unless it is a piece's.
  std::string key;   ///< within the piece, the type or the scenario
};

TreePath path_to_piece(const Node::List& pieces, std::string_view list, std::string_view rest, const Origin& origin) {
  TreePath path{.list = std::string(list)};
  std::vector<std::string> ids;
  for (const Node& piece : pieces) {
    const Node* named = member_of(piece, "id");
    const std::string& id = ids.emplace_back(named != nullptr ? as_text(*named).value_or("") : "");
    const bool fits = rest.size() > id.size() + 1 && rest[id.size()] == '.' && same_word(rest.substr(0, id.size()), id);
    if (!fits || (!path.key.empty() && rest.size() - id.size() - 1 >= path.key.size())) continue;
    path.key = rest.substr(id.size() + 1);
    path.steps = steps_of(fmt::format("{}.{}.{}", list, ids.size() - 1, path.key));
  }
  if (!path.steps.empty()) return path;
  if (rest.find('.') == std::string_view::npos)
    throw InputError(origin, fmt::format("name one {0} and one of its keys, as in {0}.{1}.KEY", list, ids.front()));
  const std::string_view id = take_step(rest);
  throw InputError(origin, fmt::format("the scenario has no {} {}{}", list, in_quotes(id),
                                       suggestion(id, std::vector<std::string_view>(ids.begin(), ids.end()))));
}

TreePath path_in_tree(const Node& tree, const Varying& varying) {
  std::string_view rest = varying.key;
  const std::string_view first = take_step(rest);
  const Node* top = member_of(tree, first);
  const auto* items = top != nullptr ? top->get<Node::List>() : nullptr;
  if (items != nullptr && !items->empty() && member_of(items->front(), "id") != nullptr)
    return path_to_piece(*items, first, rest, varying.origin);
  if (!same_word(first, "type")) return {steps_of(varying.key), {}, varying.key};
  const std::string_view name = take_step(rest);
  if (top == nullptr || member_of(*top, name) == nullptr)
    throw InputError(varying.origin, fmt::format("the scenario has no [type.{}] of its own", name));
  return {steps_of(varying.key), "type", std::string(rest)};
}

std::vector<std::string> choices_in_scenario(const Scenario& scenario, const Varying& varying) {
  const TreePath path = path_in_tree(scenario.tree, varying);
  ScenarioForm form;
  scenario.setup->game().offer(scenario.setup->rule_set(), form);
  const auto list = std::ranges::find(form.lists, path.list, &ScenarioForm::PieceList::key);
  for (const ScenarioForm::Field& field : list != form.lists.end() ? list->fields
                                          : path.list.empty()      ? form.fields
                                                                   : form.type_fields) {
    if (same_word(field.key, path.key)) return choices_of(field);
  }
  std::vector<std::string> types;
  if (list == form.lists.end() || !same_word(path.key, "type")) return types;
  for (const ScenarioForm::Counter& counter : list->counters) {
    if (counter.values.find("type") != nullptr) types.push_back(counter.name);
  }
  const Node* own = member_of(scenario.tree, "type");
  if (const auto* members = own != nullptr ? own->get<Node::Table>() : nullptr)
    std::ranges::transform(*members, std::back_inserter(types), &Node::Member::key);
  return types;
}

std::vector<std::string> choices_in_rules(const RuleSet& rules, std::string_view key) {
  const RuleValue* value = rule_value_named(rules, key);
  if (value == nullptr) return {};
  const Setting& setting = *setting_for(rules.book(), value->path);
  if (setting.type == Setting::Type::flag) return {"false", "true"};
  const std::vector<std::string_view> options = option_names(setting);
  return {options.begin(), options.end()};
}

/// `at.x` and `at.y` are the two halves of a point.
void set_in_tree(Node& tree, const Varying& varying, const std::string& value) {
  std::vector<std::string> steps = path_in_tree(tree, varying).steps;
  Node given = value_node(value, varying.origin);
  if (const auto axis = place_of_word(steps.back(), names("x", "y")); axis && steps.size() == 4) {
    const Node* whole = member_of(member_of(tree, steps[0])->get<Node::List>()->at(std::stoul(steps[1])), steps[2]);
    const std::optional<Point> point = whole != nullptr ? as_point(*whole) : std::nullopt;
    if (!point)
      throw InputError(varying.origin,
                       fmt::format("{} is no point, so it has no {}", path_above(varying.key), steps.back()));
    Node changed(*point);
    changed.set_origin(varying.origin);
    changed.get<Node::List>()->at(*axis) = std::move(given);
    given = std::move(changed);
    steps.pop_back();
  }
  set_value(tree, steps, std::move(given));
}

}  // namespace

Varying parse_varying(std::string_view text, const Origin& origin) {
  const std::size_t equals = std::min(text.find('='), text.size());
  Varying varying{std::string(trim(text.substr(0, equals))), {}, origin};
  const std::vector<std::string_view> values = values_listed(text.substr(std::min(equals + 1, text.size())));
  if (varying.key.empty() || std::ranges::count(values, "") > 0)
    throw InputError(
        origin, fmt::format("give a key and its values, such as turns=4,6,8 or turns=4..8, not {}", in_quotes(text)));
  for (const std::string_view value : values) add_values(value, varying);
  if (varying.values.size() > Varying::most_values)
    throw InputError(origin,
                     fmt::format("{} may have at most {} values", varying.key, with_commas(Varying::most_values)));
  return varying;
}

bool is_within_key(std::string_view inner, std::string_view outer) {
  return same_word(inner.substr(0, outer.size()), outer) &&
         (inner.size() == outer.size() || inner[outer.size()] == '.');
}

void refuse_overlaps(std::span<const Varying> keys) {
  for (const Varying& inner : keys) {
    for (const Varying& outer : keys) {
      if (&inner == &outer || !is_within_key(inner.key, outer.key)) continue;
      throw InputError(inner.origin,
                       inner.key.size() == outer.key.size()
                           ? fmt::format("{} is given twice; list all its values once", inner.key)
                           : fmt::format("{} is a part of {}; vary only one of them", inner.key, outer.key));
    }
  }
}

Varying with_all_spelt_out(Varying varying, std::span<const std::string> choices) {
  if (varying.values != std::vector<std::string>{"all"}) return varying;
  if (choices.empty())
    throw InputError(varying.origin,
                     fmt::format("{} has no list of choices for \"all\" to stand for; give its values", varying.key));
  varying.values.assign(choices.begin(), choices.end());
  return varying;
}

std::vector<std::string> choices_of(const ScenarioForm::Field& field) {
  return field.type == ScenarioForm::Field::Type::flag ? std::vector<std::string>{"false", "true"} : field.choices;
}

Node value_node(const std::string& value, const Origin& origin) {
  if (value.starts_with('[') || value.starts_with('{')) return parse_toml({"value = " + value, origin})["value"];
  Node text(value);
  text.set_origin(origin);
  return text;
}

Variations::Variations(Scenario scenario, std::vector<Varying> keys, const Files& files)
    : scenario_(std::move(scenario)), keys_(std::move(keys)), files_(&files) {
  const RuleSet& rules = scenario_.setup->rule_set();
  refuse_overlaps(keys_);
  for (Varying& varying : keys_) {
    varying = with_all_spelt_out(varying, is_scenario_key(rules, varying) ? choices_in_scenario(scenario_, varying)
                                                                          : choices_in_rules(rules, varying.key));
    size_ *= varying.values.size();
    if (size_ > most)
      throw InputError(varying.origin, fmt::format("these values have more than {} combinations", with_commas(most)));
  }
}

Scenario Variations::scenario(std::size_t number) const {
  if (keys_.empty()) return scenario_;
  const Setup& setup = *scenario_.setup;
  Node tree = scenario_.tree;
  std::vector<std::string> assignments;
  std::vector<std::pair<Side, double>> forces;
  for (std::size_t key = 0; key < keys_.size(); ++key) {
    const Varying& varying = keys_[key];
    const std::string& value = value_in(keys_, key, number);
    if (const std::optional<Side> side = side_multiplied(varying.key, setup.frame())) {
      forces.emplace_back(*side, times_a_force(value));
    } else if (is_scenario_key(setup.rule_set(), varying)) {
      set_in_tree(tree, varying, value);
    } else {
      assignments.push_back(fmt::format("{}={}", varying.key, value));
    }
  }
  Scenario varied = read_scenario(
      std::move(tree),
      assignments.empty() ? setup.shared_rules() : with_assignments(setup.rule_set(), assignments, "--vary", *files_));
  for (const auto& [side, times] : forces) varied = with_force(varied, side, times);
  return varied;
}

std::size_t stride_of(std::span<const Varying> keys, std::size_t key) {
  std::size_t stride = 1;
  for (const Varying& later : keys.subspan(key + 1)) stride *= later.values.size();
  return stride;
}

const std::string& value_in(std::span<const Varying> keys, std::size_t key, std::size_t number) {
  return keys[key].values[number / stride_of(keys, key) % keys[key].values.size()];
}

std::string combination_in_words(std::span<const Varying> keys, std::size_t number,
                                 std::optional<std::size_t> key_left_out) {
  std::vector<std::string> parts;
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (key != key_left_out) parts.push_back(fmt::format("{} = {}", keys[key].key, value_in(keys, key, number)));
  }
  return joined(parts, ", ");
}

std::vector<double> numbers_of(const Varying& varying) {
  std::vector<double> numbers;
  for (const std::string& value : varying.values) {
    const std::optional<double> number = plain_number(value);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

std::vector<std::vector<std::size_t>> lines_along(std::span<const Varying> keys, std::size_t key) {
  std::vector<std::size_t> order(keys[key].values.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (const std::vector<double> numbers = numbers_of(keys[key]); !numbers.empty())
    std::ranges::stable_sort(order, {}, [&](std::size_t value) { return numbers[value]; });

  const std::size_t stride = stride_of(keys, key);
  std::vector<std::vector<std::size_t>> lines;
  for (std::size_t start = 0; start < stride_of(keys, 0) * keys.front().values.size(); ++start) {
    if (start / stride % order.size() != 0) continue;
    std::ranges::transform(order, std::back_inserter(lines.emplace_back()),
                           [&](std::size_t value) { return start + (value * stride); });
  }
  return lines;
}

}  // namespace rollcall
