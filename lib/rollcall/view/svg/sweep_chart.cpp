#include "rollcall/view/svg/sweep_chart.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/layout.h"

namespace rollcall::svg {
namespace {

constexpr Xy chart_size{860, 540};
constexpr Box plot{{76, 116}, {750, 340}};

class Chart {
 public:
  explicit Chart(const Sweep& sweep) : sweep_(sweep), games_(sweep.comparison), order_(games_.variants.size()) {
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    if (sweep.numbers.empty()) return;
    std::ranges::stable_sort(order_, {}, [&](std::size_t value) { return sweep.numbers[value]; });
    to_scale_ = sweep.numbers[order_.front()] < sweep.numbers[order_.back()];
  }

  std::string axes() const {
    std::string drawing;
    for (int percent = 0; percent <= 100; percent += 25) {
      const Xy left{plot.corner.x, height_of(percent / 100.0)};
      drawing +=
          fmt::format("<path d='M{}h{}' stroke='{}'/>", left, plot.size.x, percent == 50 ? faint_ink : "#ddd6c0");
      drawing += text(left + Xy{-8, 5}, fmt::format("{}%", percent), {.fill = faint_ink, .anchor = "end"});
    }
    const int room = std::max(plot.size.x / static_cast<int>(order_.size()) - 8, 36);
    int free_from = 0;
    for (const std::size_t value : order_) {
      const Xy foot{across(value), height_of(0)};
      const std::string& name = games_.variants[value].name;
      const int half = std::min(width_of(name, 14), room) / 2;
      drawing += fmt::format("<path d='M{}v6' stroke='{}'/>", foot, faint_ink);
      if (foot.x - half < free_from) continue;
      drawing += text(foot + Xy{0, 24}, name, {.room = room});
      free_from = foot.x + half + 6;
    }
    return drawing +
           text({plot.centre().x, height_of(0) + 56}, sweep_.key, {.size = 16, .bold = true, .room = plot.size.x});
  }

  /// A line and a band only where the values are numbers, for only then is there anything between them.
  std::string wins(Side side, const SideStyle& style) const {
    const int apart = to_scale_ ? 0 : side == Side::first ? -8 : 8;
    std::vector<std::string> line;
    std::vector<std::string> band;
    std::string points;
    for (const std::size_t value : order_) {
      const auto& [mean, interval] = games_.wins(value, side).own;
      const int x = across(value) + apart;
      const Xy low{x, height_of(interval.low)};
      const Xy high{x, height_of(interval.high)};
      line.push_back(fmt::format("{}", Xy{x, height_of(mean)}));
      band.insert(band.begin(), fmt::format("{}", low));
      band.push_back(fmt::format("{}", high));
      const std::string words =
          fmt::format("{} = {}: {} wins {:.1f}% ({:.1f} to {:.1f})", sweep_.key, games_.variants[value].name,
                      games_.sides[side], 100 * mean, 100 * interval.low, 100 * interval.high);
      points += fmt::format(
          "<g><title>{0}</title><path d='M{1}L{2}m-5 0h10M{1}m-5 0h10' stroke='{3}' stroke-width='1.5'/>{4}</g>\n",
          escaped(words), low, high, style.line, point({x, height_of(mean)}, style));
    }
    if (!to_scale_) return points;
    return fmt::format(
        "<path d='M{}z' fill='{}' opacity='.16'/><path d='M{}' fill='none' stroke='{}' stroke-width='2.5'{}/>\n{}",
        joined(band, "L"), style.fill, joined(line, "L"), style.line, style.clipped ? " stroke-dasharray='8 5'" : "",
        points);
  }

  static std::string point(Xy at, const SideStyle& style) {
    return placed(at, fmt::format("<{} fill='{}' stroke='{}'/>",
                                  style.clipped ? "path d='M0-7 7 0 0 7-7 0z'" : "circle r='5.5'", style.fill, ink));
  }

 private:
  static int height_of(double share) {
    return plot.corner.y + static_cast<int>(std::lround((1 - std::clamp(share, 0.0, 1.0)) * plot.size.y));
  }

  int across(std::size_t value) const {
    double part = (static_cast<double>(value) + 0.5) / static_cast<double>(order_.size());
    if (to_scale_) {
      const double least = sweep_.numbers[order_.front()];
      part = 0.04 + (0.92 * (sweep_.numbers[value] - least) / (sweep_.numbers[order_.back()] - least));
    }
    return plot.corner.x + static_cast<int>(std::lround(part * plot.size.x));
  }

  const Sweep& sweep_;
  const Comparison& games_;
  std::vector<std::size_t> order_;  ///< of the values, from left to right
  bool to_scale_ = false;
};

}  // namespace

std::string curve(const Sweep& sweep, std::string_view title) {
  const Comparison& games = sweep.comparison;
  const Frame frame{.sides = games.sides};
  const Chart chart(sweep);
  const int room = chart_size.x - 48;
  std::string body = text({24, 38}, title, {.size = 22, .anchor = "start", .bold = true, .room = room});
  body += text(
      {24, 62},
      fmt::format("Share of {} won at each value, with 95% intervals; seed {}. Players' results may differ from bots'.",
                  counted(games.games, "game"), index(games.seed)),
      {.fill = faint_ink, .anchor = "start", .room = room});
  body += chart.axes();
  Xy legend{plot.corner.x + 8, 92};
  for (const Side side : both_sides) {
    const SideStyle& style = style_of(frame, side);
    const std::string words =
        fmt::format("{} wins ({})", games.sides[side],
                    games.bots[side] ? std::string(name_of(*games.bots[side])) + " bot" : "no bot");
    body += chart.wins(side, style) + Chart::point(legend, style);
    body +=
        text(legend + Xy{14, 5}, words, {.size = 15, .fill = style.line, .anchor = "start", .bold = true, .room = 320});
    legend.x += std::min(width_of(words, 15), 320) + 44;
  }
  return document(chart_size, title, body);
}

}  // namespace rollcall::svg
