#include "rollcall/study/odds/variables.h"

#include <algorithm>
#include <span>
#include <utility>

namespace rollcall {
namespace {

template <class T>
Cell place_among(std::vector<T>& known, const T& item) {
  const auto place = std::ranges::find(known, item) - known.begin();
  if (place == std::ssize(known)) known.push_back(item);
  return static_cast<Cell>(place);
}

std::vector<Cell> markers_in(const Position& position, Kind kind) {
  std::vector<Cell> markers{static_cast<Cell>(position.rows(kind))};
  std::ranges::copy(position.cells_of(kind), std::back_inserter(markers));
  return markers;
}

}  // namespace

bool Variables::Group::fits(const Row& row, const Assignment& given) const {
  return std::all_of(given.lower_bound(static_cast<Variable>(first)),
                     given.lower_bound(static_cast<Variable>(first + row.size())),
                     [&](const auto& value) { return row[index(value.first) - first] == value.second; });
}

const Variables::Row& Variables::Group::first_row(const Assignment& given) const {
  return *std::ranges::find_if(rows, [&](const Row& row) { return fits(row, given); });
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the table
void Variables::Group::add_rows_after(const StepTable& table, Assignment& given, std::set<Row>& after) const {
  for (const auto& [value, then] : table.branches) {
    given[table.read] = value;
    add_rows_after(then, given, after);
    given.erase(table.read);
  }
  for (const auto& [writes, ways] : table.outcomes) {
    for (const Row& before : rows) {
      if (!fits(before, given)) continue;
      Row row = before;
      for (const auto& [variable, value] : writes) {
        if (index(variable) >= first && index(variable) < first + row.size()) row[index(variable) - first] = value;
      }
      after.insert(std::move(row));
    }
  }
}

Variables::Variables(const Vocabulary& vocabulary, Position opening, Tray tray)
    : vocabulary_(&vocabulary), position_(std::move(opening)), trays_{std::move(tray)} {
  for (std::size_t number = 0; number < position_.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    first_of_kind_.push_back(opening_.size());
    if (is_marker(kind)) add_group({kind}, {place_among(markers_, markers_in(position_, kind))});
    for (Entity piece{kind}; !is_marker(kind) && position_.has(piece); ++piece.row)
      add_group(piece, {position_.row(piece).begin(), position_.row(piece).end()});
  }
  tray_ = add_group({}, {0});
  skipped_ = add_group({}, {0});
}

Variable Variables::add_group(Entity entity, const Row& row) {
  const std::size_t first = opening_.size();
  for (const Cell cell : row) {
    opening_.push_back(cell);
    values_.push_back({cell});
    group_of_.push_back(groups_.size());
  }
  groups_.push_back({entity, first, {row}});
  return static_cast<Variable>(first);
}

Variable Variables::of(Entity entity, FieldId field) const {
  const std::size_t within = is_marker(entity.kind) ? 0 : (entity.row * position_.width(entity.kind)) + index(field);
  return static_cast<Variable>(first_of_kind_[index(entity.kind)] + within);
}

std::vector<Cell> Variables::values_of(Variable variable, const Assignment& given) const {
  const Group& group = groups_[group_of_[index(variable)]];
  std::vector<Cell> values;
  for (const Row& row : group.rows) {
    if (group.fits(row, given)) place_among(values, row[index(variable) - group.first]);
  }
  return values;
}

void Variables::put(const Group& group, const Row& row, Position& position) const {
  const Kind kind = group.entity.kind;
  if (group.first >= index(tray_)) return;
  if (!is_marker(kind))
    return void(std::ranges::copy(row, position.cells_of(kind).subspan(group.entity.row * row.size()).begin()));
  const Row& markers = markers_[static_cast<std::size_t>(row.front())];
  position.resize(kind, static_cast<std::size_t>(markers.front()));
  std::ranges::copy(std::span(markers).subspan(1), position.cells_of(kind).begin());
}

Position Variables::position(const Assignment& given) const {
  Position position = position_;
  for (const auto& [variable, value] : given) {
    const Group& group = groups_[group_of_[index(variable)]];
    put(group, group.first_row(given), position);
  }
  return position;
}

const Tray& Variables::tray(const Assignment& given) const {
  return trays_[static_cast<std::size_t>(values_of(tray_, given).front())];
}

Cell Variables::value_in(const Position& position, Variable variable) {
  const Group& group = groups_[group_of_[index(variable)]];
  if (is_marker(group.entity.kind)) return place_among(markers_, markers_in(position, group.entity.kind));
  return position.cells_of(group.entity.kind)[index(variable) - first_of_kind_[index(group.entity.kind)]];
}

Cell Variables::value_of(const Tray& tray) { return place_among(trays_, tray); }

void Variables::take(const RecordedStep& step) {
  std::set<std::size_t> changed;
  for (const Variable variable : step.written) changed.insert(group_of_[index(variable)]);
  for (const std::size_t number : changed) {
    Group& group = groups_[number];
    std::set<Row> after;
    Assignment given;
    group.add_rows_after(step.table, given, after);
    group.rows = std::move(after);
    put(group, *group.rows.begin(), position_);
    for (std::size_t column = 0; column < group.rows.begin()->size(); ++column) {
      values_[group.first + column].clear();
      for (const Row& row : group.rows) values_[group.first + column].insert(row[column]);
    }
  }
}

}  // namespace rollcall
