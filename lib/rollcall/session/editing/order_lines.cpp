#include "rollcall/session/editing/order_lines.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/tree_edits.h"

namespace rollcall {
namespace {

bool line_names(const Line& line, Entity piece) {
  if (const auto* aside = std::get_if<Line::SetAside>(&line.says)) return aside->piece == piece;
  const auto* order = std::get_if<Order>(&line.says);
  return order != nullptr &&
         (std::ranges::count(order->actors, piece) > 0 || std::ranges::count(order->arguments, Value(piece)) > 0);
}

/// With the space before it. A `#` in a name's quotes begins none.
std::string_view comment_in(std::string_view text) {
  const std::size_t quote = text.rfind('"', text.rfind('#'));
  const std::size_t mark = text.find(" #", quote == std::string_view::npos ? 0 : quote);
  return text.substr(std::min(mark, text.size()));
}

}  // namespace

OrderLines::OrderLines(const Scenario& scenario) : setup_(scenario.setup.get()) {
  const Node* orders = member_of(scenario.tree, "orders");
  if (orders == nullptr) return;
  const auto* list = orders->get<Node::List>();
  for (const Node& item : list != nullptr ? std::span(*list) : std::span(orders, 1)) {
    const std::string text = as_text(item).value_or("");
    for (const std::string_view line : split(text, '\n')) texts_.emplace_back(line);
    if (!texts_.empty() && texts_.back().empty()) texts_.pop_back();
  }
}

std::vector<Line> OrderLines::parsed() const {
  Problems problems;
  Remarks unused;
  std::vector<Line> lines = parse_orders({joined(texts_, "\n"), Origin::in("orders", 1)}, *setup_, problems, unused);
  problems.throw_if_any();
  return lines;
}

std::vector<Line> OrderLines::parse(std::size_t number) const {
  Problems none = Problems::ignored();
  Remarks unused;
  return parse_orders({texts_.at(number)}, *setup_, none, unused);
}

void OrderLines::rewrite(std::size_t number, const std::vector<Line>& lines, const Setup& setup) {
  std::vector<std::string> texts(lines.size());
  std::ranges::transform(lines, texts.begin(), [&](const Line& line) { return to_string(line, setup); });
  texts_[number] = joined(texts, "\n").append(comment_in(texts_[number]));
}

void OrderLines::insert(std::size_t number, std::span<const std::string> texts) {
  texts_.insert(texts_.begin() + static_cast<std::ptrdiff_t>(std::min(number, texts_.size())), texts.begin(),
                texts.end());
}

void OrderLines::remove(std::size_t number) {
  if (number >= texts_.size()) throw InputError("there is no such line of orders");
  texts_.erase(texts_.begin() + static_cast<std::ptrdiff_t>(number));
}

void OrderLines::set_faces(std::size_t number, const std::string& faces) {
  std::vector<Line> lines = number < texts_.size() ? parse(number) : std::vector<Line>();
  if (lines.empty()) throw InputError("there is no such line of orders");
  Problems problems;
  Remarks unused;
  lines.back().faces = parse_faces({faces}, problems, unused);
  problems.throw_if_any();
  rewrite(number, lines, *setup_);
}

void OrderLines::remove_those_naming(Entity piece) {
  for (std::size_t number = texts_.size(); number > 0; --number) {
    if (std::ranges::any_of(parse(number - 1), [&](const Line& line) { return line_names(line, piece); }))
      remove(number - 1);
  }
}

void OrderLines::reword_for(const Setup& renamed) {
  const auto differs = [&](const Line& line) { return to_string(line, *setup_) != to_string(line, renamed); };
  for (std::size_t number = 0; number < texts_.size(); ++number) {
    if (const std::vector<Line> lines = parse(number); std::ranges::any_of(lines, differs))
      rewrite(number, lines, renamed);
  }
}

Node OrderLines::to_node() const { return texts_.empty() ? Node() : Node(joined(texts_, "\n") + '\n'); }

}  // namespace rollcall
