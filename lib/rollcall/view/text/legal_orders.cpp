#include "rollcall/view/text/legal_orders.h"

#include "rollcall/core/text.h"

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

void print_orders(std::span<const LegalOrders> legal, const Wording& wording, Printer& out) {
  for (const LegalOrders& options : legal) {
    std::vector<std::string> lines;
    for (const Order& order : options.orders) lines.push_back(wording.of(order));
    out.paragraph(
        joined(lines, "; ") + (options.complete ? "" : fmt::format(" (one example of {})", options.verb->usage)), 2);
  }
}

}  // namespace rollcall
