#include "rollcall/study/odds/step_table.h"

#include <algorithm>

// NOLINTBEGIN(misc-no-recursion): a tree is no deeper than a position has variables
namespace rollcall {
namespace {

BigInt total_ways(const StepTable& leaf) {
  BigInt total = 0;
  for (const auto& [writes, ways] : leaf.outcomes) total += ways;
  return total;
}

void collect_leaves(StepTable& table, std::vector<StepTable*>& leaves) {
  if (table.is_leaf()) leaves.push_back(&table);
  for (StepTable::Branch& branch : table.branches) collect_leaves(branch.then, leaves);
}

}  // namespace

bool StepTable::operator==(const StepTable& other) const = default;

StepTable StepTable::restricted_to(const VariableSet& wanted) const {
  StepTable restricted{read};
  if (!is_leaf()) {
    for (const auto& [value, then] : branches) restricted.branches.push_back({value, then.restricted_to(wanted)});
    StepTable& first = restricted.branches.front().then;
    const bool is_all_one =
        std::ranges::all_of(restricted.branches, [&](const Branch& branch) { return branch.then == first; });
    return std::move(is_all_one ? first : restricted);
  }
  for (const auto& [writes, ways] : outcomes) {
    Assignment kept = writes;
    std::erase_if(kept, [&](const auto& write) { return !wanted.contains(write.first); });
    restricted.outcomes[std::move(kept)] += ways;
  }
  // In lowest terms, so that leaves with the same chances are equal.
  BigInt common = 0;
  for (const auto& [writes, ways] : restricted.outcomes) common = gcd(common, ways);
  for (auto& [writes, ways] : restricted.outcomes) ways /= common;
  return restricted;
}

void StepTable::add_inputs(const VariableSet& written, VariableSet& inputs) const {
  if (!is_leaf()) inputs.insert(read);
  for (const Branch& branch : branches) branch.then.add_inputs(written, inputs);
  for (const auto& [writes, ways] : outcomes) {
    for (const Variable variable : written) {
      if (!writes.contains(variable)) inputs.insert(variable);
    }
  }
}

void StepTable::level_leaves() {
  std::vector<StepTable*> leaves;
  collect_leaves(*this, leaves);
  BigInt common = 1;
  for (const StepTable* leaf : leaves) common = lcm(common, total_ways(*leaf));
  for (StepTable* leaf : leaves) {
    const BigInt times = common / total_ways(*leaf);
    for (auto& [writes, ways] : leaf->outcomes) ways *= times;
  }
}

}  // namespace rollcall
// NOLINTEND(misc-no-recursion)
