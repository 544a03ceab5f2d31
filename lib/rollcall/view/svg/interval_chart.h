#pragma once

#include <string>
#include <vector>

#include "rollcall/study/compare/many_games.h"

namespace rollcall::svg {

/// Shares with their intervals, against some values, in panels one above another.
struct IntervalChart {
  struct Series {
    std::string name;
    std::vector<Average> points;  ///< one for each value
    std::string_view colour;      ///< Empty for the next of the chart's own.
  };
  struct Panel {
    std::string title;
    bool is_of_differences = false;  ///< Its scale is then about zero, and otherwise from 0 to 100%.
    std::vector<Series> series;
  };

  std::string title;
  std::string note;
  std::string axis;
  std::vector<std::string> values;  ///< from left to right
  std::vector<double> numbers;      ///< The same, if they are numbers. Only then are the points joined.
  std::vector<Panel> panels;
};

/// As a whole file.
std::string drawing_of(const IntervalChart& chart);

}  // namespace rollcall::svg
