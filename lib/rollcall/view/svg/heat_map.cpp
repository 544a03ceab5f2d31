#include "rollcall/view/svg/heat_map.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rollcall/view/svg/markup.h"
#include "rollcall/view/text/odds_table.h"

namespace rollcall::svg {
namespace {

constexpr int heat_margin = 24;
constexpr int heat_row = 22;
constexpr int heat_top = 140;
constexpr int heat_lettering = 12;
constexpr int widest_heat_label = 220;

using Rgb = std::array<double, 3>;
constexpr Rgb no_heat{255, 253, 247};
constexpr Rgb full_heat{173, 58, 0};
constexpr Rgb full_cold{11, 95, 160};

std::string tint(const Rgb& full, double share) {
  std::string colour = "#";
  for (std::size_t part = 0; part < full.size(); ++part)
    colour += fmt::format("{:02x}", std::lround(std::lerp(no_heat.at(part), full.at(part), share)));
  return colour;
}

int label_width(std::string_view label) { return std::min(width_of(label, heat_lettering) + 14, widest_heat_label); }

/// Draws the rows' labels, and moves `x` past them.
std::string row_labels(const OddsGrid& grid, int& x) {
  std::string drawing;
  for (std::size_t key = 0; key < grid.row_keys.size(); ++key) {
    int width = label_width(grid.row_keys[key]);
    for (const std::vector<std::string>& row : grid.rows) width = std::max(width, label_width(row[key]));
    drawing += text({x, heat_top - 8}, grid.row_keys[key],
                    {.size = heat_lettering, .fill = faint_ink, .anchor = "start", .room = width - 8});
    for (int y = heat_top + 15; const std::vector<std::string>& row : grid.rows) {
      if (!row[key].empty())
        drawing +=
            text({x, y}, row[key], {.size = heat_lettering, .anchor = "start", .bold = key == 0, .room = width - 8});
      y += heat_row;
    }
    x += width;
  }
  return drawing;
}

std::string heat_cell(const OddsGrid::Entry& entry, double full_scale, Xy corner, int width) {
  // The square root spreads the small chances, which most are.
  const double share = std::sqrt(std::abs(entry.value) / full_scale);
  return fmt::format(
      "<g><title>{}</title><path d='M{}h{}v{}h-{}z' fill='{}' stroke='{}'/>{}</g>\n", escaped(entry.exact), corner,
      width, heat_row, width, entry.is_refused ? "#e4dfcd" : tint(entry.value < 0 ? full_cold : full_heat, share),
      paper,
      text(corner + Xy{width / 2, 15}, entry.text, {.size = heat_lettering, .fill = share > 0.8 ? "#fff" : "#000"}));
}

std::string heat_panel(const OddsGrid& grid, const OddsGrid::Panel& panel, int& x) {
  int cell_width = 48;
  for (const std::string& column : grid.columns) cell_width = std::max(cell_width, label_width(column));
  const int columns = static_cast<int>(grid.columns.size());
  const int width = std::max(columns * cell_width, 150);
  double largest = 0.01;
  for (const OddsGrid::Entry& entry : panel.entries) largest = std::max(largest, std::abs(entry.value));

  std::string drawing =
      text({x, heat_top - 44}, panel.title, {.size = 16, .anchor = "start", .bold = true, .room = width});
  drawing += text({x, heat_top - 26}, grid.column_key,
                  {.size = heat_lettering, .fill = faint_ink, .anchor = "start", .room = width});
  for (int left = x; const std::string& column : grid.columns) {
    drawing += text({left + (cell_width / 2), heat_top - 8}, column,
                    {.size = heat_lettering, .bold = true, .room = cell_width - 4});
    left += cell_width;
  }
  for (int number = 0; const OddsGrid::Entry& entry : panel.entries) {
    drawing += heat_cell(entry, panel.is_difference ? largest : 1,
                         {x + (number % columns * cell_width), heat_top + (number / columns * heat_row)}, cell_width);
    ++number;
  }
  x += width + heat_margin;
  return drawing;
}

}  // namespace

std::string heat_map(const TableResult& result) {
  const OddsGrid grid(result);
  int x = heat_margin;
  std::string body = row_labels(grid, x);
  for (const OddsGrid::Panel& panel : grid.panels) body += heat_panel(grid, panel, x);
  const Xy size{std::max(x, 760), heat_top + (static_cast<int>(grid.rows.size()) * heat_row) + heat_margin};
  const int room = size.x - (2 * heat_margin);
  body += text({heat_margin, 38}, grid.title, {.size = 22, .anchor = "start", .bold = true, .room = room});
  body += text({heat_margin, 62},
               "Per cent. A dash is an order that the rules refuse. The chances depend on any stand-ins in the rules.",
               {.fill = faint_ink, .anchor = "start", .room = room});
  return document(size, grid.title, body);
}

}  // namespace rollcall::svg
