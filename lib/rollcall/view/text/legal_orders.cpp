#include "rollcall/view/text/legal_orders.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/view/text/account.h"

namespace rollcall {

void print_verbs(std::span<const LegalOrders> legal, const Wording& wording, Printer& out) {
  std::vector<std::vector<Toned>> rows;
  const Verb* last = nullptr;
  for (const LegalOrders& options : legal) {
    if (options.verb == last) {
      rows.back().back().text += ", " + wording.of(options.actor);
    } else {
      rows.push_back({{std::string(options.verb->usage)}, {"by " + wording.of(options.actor)}});
    }
    last = options.verb;
  }
  out.table(rows, 2, true);
}

void print_orders(std::span<const LegalOrders> legal, std::size_t most, const Wording& wording, Printer& out) {
  for (const LegalOrders& options : legal) {
    // Places are many, so only the first order is written out in full.
    const std::size_t left_out =
        options.are_of_places() ? wording.of(Order{options.verb->word, {options.actor}}).size() + 1 : 0;
    std::vector<std::string> texts;
    for (const Order& order : std::span(options.orders).first(std::min(most, options.orders.size())))
      texts.push_back(wording.of(order).substr(texts.empty() ? 0 : left_out));
    if (options.orders.size() > most) texts.emplace_back("…");
    out.list(std::move(texts), 2);
  }
}

void print_orders(const OrdersResult& result, std::size_t most, Printer& out) {
  const Header& header = result.header;
  print_heading(header, result.setup.get(), out);
  out.line("{}", moment_line(header, result.position, result.seq));
  if (!result.next) return out.line("The game is over, so there are no orders.");
  out.line(Tone::strong, "{}.", who_acts_in_words(*result.next, header.frame));
  if (result.legal.empty()) return out.line("There is nothing to order but `end`.");
  print_orders(result.legal, most, Wording(header), out);
  std::size_t count = 0;
  bool cut = false;
  for (const LegalOrders& options : result.legal) {
    count += options.orders.size();
    cut = cut || options.orders.size() > most;
  }
  const auto& [complete, grid] = result.completeness;
  const std::string scope = complete ? "The list is complete for single units."
                            : grid   ? fmt::format("Points are a sample, on a grid of {}\".", *grid)
                                     : "The list is a sample, so there may be more.";
  out.paragraph(
      fmt::format("{}, and `end`{}. {}", counted(count, "order"), cut ? "; --all shows them all" : "", scope));
}

std::string who_acts_in_words(const NextToAct& next, const Frame& frame) {
  return frame.sides[next.side] + (next.reacting ? " may react first" : " acts next");
}

}  // namespace rollcall
