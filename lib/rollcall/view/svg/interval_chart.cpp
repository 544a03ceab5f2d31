#include "rollcall/view/svg/interval_chart.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall::svg {

namespace {

constexpr int chart_width = 860;
constexpr int plot_left = 76;
constexpr int plot_width = 750;

// Series differ in colour, shape and dash, so that they can be told apart in grey too.
constexpr auto series_colours = names("#0b5fa0", "#b8400b", "#00785a", "#8d3f8f", "#7a6400", "#3d4650");
constexpr auto series_shapes = names("circle r='5.5'", "path d='M0-7 7 0 0 7-7 0z'", "path d='M-5-5H5V5H-5z'",
                                     "path d='M0-7 7 5H-7z'", "path d='M0 7 7-5H-7z'");
constexpr auto series_dashes = names("none", "8 5", "2 4", "12 4 2 4");

class PanelDrawer {
 public:
  /// Moves `top` down past the panel.
  PanelDrawer(const IntervalChart& chart, const IntervalChart::Panel& panel, int& top)
      : chart_(chart), panel_(panel), height_(chart.panels.size() == 1 ? 340 : 240) {
    if (panel.is_of_differences) {
      highest_ = reach_of_differences();
      lowest_ = -highest_;
    }
    drawing_ =
        text({24, top + 16}, panel.title, {.size = 16, .anchor = "start", .bold = true, .room = chart_width - 48});
    top_ = draw_legend(top + 38) + 22;
    draw_axes();
    for (std::size_t series = 0; series < panel.series.size(); ++series) draw_series(series);
    top = top_ + height_ + 72;
  }

  const std::string& drawing() const { return drawing_; }

 private:
  /// The least round share that holds every interval.
  double reach_of_differences() const {
    double furthest = 0;
    for (const IntervalChart::Series& series : panel_.series) {
      for (const Average& point : series.points)
        furthest = std::max({furthest, -point.interval.low, point.interval.high});
    }
    constexpr std::array round_shares{0.02, 0.04, 0.1, 0.2, 0.4, 0.6};
    const auto enough = std::ranges::lower_bound(round_shares, furthest);
    return enough != round_shares.end() ? *enough : 1;
  }

  bool is_to_scale() const { return !chart_.numbers.empty() && chart_.numbers.front() < chart_.numbers.back(); }

  int across(std::size_t value) const {
    const std::vector<double>& numbers = chart_.numbers;
    const double part = is_to_scale()
                            ? 0.04 + (0.92 * (numbers[value] - numbers.front()) / (numbers.back() - numbers.front()))
                            : (static_cast<double>(value) + 0.5) / static_cast<double>(chart_.values.size());
    return plot_left + static_cast<int>(std::lround(part * plot_width));
  }

  int down(double share) const {
    return top_ + static_cast<int>(
                      std::lround((highest_ - std::clamp(share, lowest_, highest_)) / (highest_ - lowest_) * height_));
  }

  std::string_view colour(std::size_t series) const {
    const std::string_view own = panel_.series[series].colour;
    return own.empty() ? series_colours.at(series % series_colours.size()) : own;
  }

  std::string marker(std::size_t series, Xy at) const {
    return placed(at, fmt::format("<{} fill='{}' stroke='{}'/>", series_shapes.at(series % series_shapes.size()),
                                  colour(series), paper));
  }

  /// Gives the height of its last row.
  int draw_legend(int top) {
    Xy at{plot_left + 8, top};
    for (std::size_t series = 0; series < panel_.series.size(); ++series) {
      const std::string& name = panel_.series[series].name;
      const int width = std::min(width_of(name, 15), plot_width - 30);
      if (at.x + width > plot_left + plot_width) at = {plot_left + 8, at.y + 22};
      drawing_ += marker(series, at) +
                  text(at + Xy{14, 5}, name,
                       {.size = 15, .fill = colour(series), .anchor = "start", .bold = true, .room = width + 16});
      at.x += width + 50;
    }
    return at.y;
  }

  void draw_axes() {
    constexpr int steps = 4;
    for (int step = 0; step <= steps; ++step) {
      const double share = std::lerp(lowest_, highest_, 1.0 * step / steps);
      const Xy left{plot_left, down(share)};
      drawing_ +=
          fmt::format("<path d='M{}h{}' stroke='{}'/>", left, plot_width, 2 * step == steps ? faint_ink : "#ddd6c0");
      drawing_ +=
          text(left + Xy{-8, 5},
               fmt::format("{}{}%", panel_.is_of_differences && 2 * step > steps ? "+" : "", std::lround(100 * share)),
               {.fill = faint_ink, .anchor = "end"});
    }
    const int room = std::max((plot_width / static_cast<int>(chart_.values.size())) - 8, 36);
    int free_from = 0;
    for (std::size_t value = 0; value < chart_.values.size(); ++value) {
      const Xy foot{across(value), top_ + height_};
      const int half = std::min(width_of(chart_.values[value], 14), room) / 2;
      drawing_ += fmt::format("<path d='M{}v6' stroke='{}'/>", foot, faint_ink);
      if (foot.x - half < free_from) continue;
      drawing_ += text(foot + Xy{0, 24}, chart_.values[value], {.room = room});
      free_from = foot.x + half + 6;
    }
    drawing_ += text({plot_left + (plot_width / 2), top_ + height_ + 50}, chart_.axis,
                     {.size = 16, .bold = true, .room = plot_width});
  }

  void draw_series(std::size_t series) {
    const int count = static_cast<int>(panel_.series.size());
    const int aside = ((2 * static_cast<int>(series)) + 1 - count) * std::min(is_to_scale() ? 3 : 8, 28 / count);
    std::vector<std::string> line;
    std::string points;
    for (std::size_t value = 0; const auto& [mean, interval] : panel_.series[series].points) {
      const Xy at{across(value) + aside, down(mean)};
      const std::string words = fmt::format(
          "{}{}{}: {} {:.1f}% ({:.1f} to {:.1f})", chart_.axis, chart_.axis.empty() ? "" : " = ", chart_.values[value],
          panel_.series[series].name, 100 * mean, 100 * interval.low, 100 * interval.high);
      line.push_back(fmt::format("{}", at));
      points += fmt::format(
          "<g><title>{0}</title><path d='M{1}L{2}m-4 0h8M{1}m-4 0h8' stroke='{3}' stroke-width='1.5'/>{4}</g>\n",
          escaped(words), Xy{at.x, down(interval.low)}, Xy{at.x, down(interval.high)}, colour(series),
          marker(series, at));
      ++value;
    }
    if (is_to_scale()) {
      drawing_ += fmt::format("<path d='M{}' fill='none' stroke='{}' stroke-width='2.5' stroke-dasharray='{}'/>\n",
                              joined(line, "L"), colour(series), series_dashes.at(series % series_dashes.size()));
    }
    drawing_ += points;
  }

  const IntervalChart& chart_;
  const IntervalChart::Panel& panel_;
  int height_;
  int top_ = 0;
  double lowest_ = 0;
  double highest_ = 1;
  std::string drawing_;
};

}  // namespace

std::string drawing_of(const IntervalChart& chart) {
  const int room = chart_width - 48;
  std::string body = text({24, 38}, chart.title, {.size = 22, .anchor = "start", .bold = true, .room = room});
  body += text({24, 62}, chart.note, {.fill = faint_ink, .anchor = "start", .room = room});
  int top = 80;
  for (const IntervalChart::Panel& panel : chart.panels) body += PanelDrawer(chart, panel, top).drawing();
  return document({chart_width, top}, chart.title, body);
}

}  // namespace rollcall::svg
