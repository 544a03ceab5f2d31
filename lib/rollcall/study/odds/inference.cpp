#include "rollcall/study/odds/inference.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <iterator>
#include <unordered_map>
#include <utility>
#include <vector>

namespace rollcall {
namespace {

struct NeededStep {
  StepTable table;
  VariableSet written;
  VariableSet inputs;
  VariableSet needed_after;
};

/// The steps that can affect the variables, in order. The variables become those that are needed before them all.
std::vector<NeededStep> steps_affecting(std::span<const RecordedStep> steps, VariableSet& needed) {
  std::vector<NeededStep> found;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    VariableSet written;
    std::ranges::set_intersection(step->written, needed, std::inserter(written, written.end()));
    if (written.empty()) continue;
    NeededStep& kept = found.emplace_back(NeededStep{step->table.restricted_to(written), written, {}, needed});
    kept.table.level_leaves();
    kept.table.add_inputs(written, kept.inputs);
    for (const Variable variable : written) needed.erase(variable);
    needed.insert(kept.inputs.begin(), kept.inputs.end());
  }
  std::ranges::reverse(found);
  return found;
}

/// In how many ways some variables have each set of values. They are independent of all others that are held.
struct JointWays {
  std::vector<Variable> variables;
  std::unordered_map<std::vector<Cell>, BigInt, boost::hash<std::vector<Cell>>> ways;
};

/// Takes one step from every combination of the values that it needs.
class StepTaker {
 public:
  StepTaker(const NeededStep& step, std::span<const JointWays> inputs, std::vector<Cell>& values, OddsBudget& budget)
      : step_(step), inputs_(inputs), values_(values), budget_(budget) {
    VariableSet kept = step.written;
    for (const JointWays& input : inputs) kept.insert(input.variables.begin(), input.variables.end());
    std::ranges::set_intersection(kept, step.needed_after, std::back_inserter(after_.variables));
  }

  std::optional<JointWays> take() && {
    double combinations = 1;
    for (const JointWays& input : inputs_) combinations *= static_cast<double>(input.ways.size());
    if (combinations > static_cast<double>(budget_.steps) || !combine(0, 1)) return std::nullopt;
    return std::move(after_);
  }

 private:
  /// False if it passes the budget.
  bool combine(std::size_t number, const BigInt& ways) {  // NOLINT(misc-no-recursion): a level for each input
    if (number == inputs_.size()) return follow_table(ways);
    const JointWays& input = inputs_[number];
    for (const auto& [values, more_ways] : input.ways) {
      for (std::size_t place = 0; place < values.size(); ++place)
        values_[index(input.variables[place])] = values[place];
      if (!combine(number + 1, ways * more_ways)) return false;
    }
    return true;
  }

  bool follow_table(const BigInt& ways) {
    const StepTable* table = &step_.table;
    while (!table->is_leaf()) {
      const auto branch = std::ranges::find(table->branches, values_[index(table->read)], &StepTable::Branch::value);
      if (branch == table->branches.end()) throw Bug("a step was not recorded for a value that can arise");
      table = &branch->then;
    }
    if (budget_.steps < table->outcomes.size()) return false;
    budget_.steps -= table->outcomes.size();
    for (const auto& [writes, more_ways] : table->outcomes) {
      key_.clear();
      for (auto write = writes.begin(); const Variable variable : after_.variables) {
        const bool is_written = write != writes.end() && write->first == variable;
        key_.push_back(is_written ? write++->second : values_[index(variable)]);
      }
      after_.ways[key_] += ways * more_ways;
    }
    return after_.ways.size() <= budget_.positions;
  }

  const NeededStep& step_;
  std::span<const JointWays> inputs_;
  std::vector<Cell>& values_;
  OddsBudget& budget_;
  JointWays after_;
  std::vector<Cell> key_;
};

}  // namespace

std::optional<std::map<Cell, Chance>> chances_after(std::span<const RecordedStep> steps, std::span<const Cell> opening,
                                                    Variable variable, OddsBudget& budget) {
  VariableSet needed{variable};
  const std::vector<NeededStep> affecting = steps_affecting(steps, needed);
  std::vector<JointWays> held;
  for (const Variable first : needed) held.push_back({{first}, {{{opening[index(first)]}, 1}}});

  std::vector<Cell> values(opening.size());
  for (const NeededStep& step : affecting) {
    const auto inputs = std::ranges::partition(held, [&](const JointWays& joint) {
      return std::ranges::find_first_of(joint.variables, step.inputs) == joint.variables.end();
    });
    std::optional<JointWays> after = StepTaker(step, inputs, values, budget).take();
    if (!after) return std::nullopt;
    held.erase(inputs.begin(), inputs.end());
    held.push_back(*std::move(after));
  }

  // Nothing else is needed by now.
  BigInt all_ways = 0;
  for (const auto& [value, ways] : held.back().ways) all_ways += ways;
  std::map<Cell, Chance> chances;
  for (const auto& [value, ways] : held.back().ways) chances[value.front()] = chance_of(ways, all_ways);
  return chances;
}

}  // namespace rollcall
