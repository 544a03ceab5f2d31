#include "rollcall/session/session_view.h"

#include <fmt/format.h>

#include <utility>

#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"

namespace rollcall {

const Log& SessionView::log() {
  const std::optional<Side> viewer = session_.seating().own_side;
  if (!viewer) return session_.log();
  if (std::exchange(version_, session_.version()) != session_.version()) {
    view_ = side_view(session_.log(), *viewer);
    if (view_.header.frame != setup_->frame() || setup_ == session_.setup())
      setup_ = setup_of(view_.header, setup_->game());
  }
  return view_;
}

const SharedSetup& SessionView::setup() {
  log();
  return setup_;
}

std::vector<Line> SessionView::read(const std::string& typed, Remarks& remarks) {
  Remarks unused;
  read(typed, *setup(), unused);
  return read(typed, *session_.setup(), remarks);
}

std::vector<Line> SessionView::read(const std::string& typed, const Setup& setup, Remarks& remarks) const {
  Problems problems;
  std::vector<Line> lines = parse_orders({typed}, setup, problems, remarks, session_.seating().own_side);
  problems.throw_if_any();
  return lines;
}

std::vector<LegalOrders> SessionView::legal_orders(std::size_t most) const {
  return rollcall::legal_orders(*session_.setup(), session_.match().position(), session_.seating().own_side, most);
}

ExactOdds SessionView::odds_of(const std::string& typed) try {
  Remarks unused;
  const std::vector<Line> lines = read(typed, *setup(), unused);
  const auto* order = lines.size() == 1 ? std::get_if<Order>(&lines.front().says) : nullptr;
  if (order == nullptr || !lines.front().faces.empty()) throw InputError("`odds` takes one order, without its dice");
  return exact_odds(
      {setup().get(), final_position(log()), OddsQuestion::Episode{Event{.what = Given{.order = *order}}}});
} catch (const OverBudget& over) {
  throw InputError(fmt::format("{}, which is past the budget for exact odds", over.what()));
}

}  // namespace rollcall
