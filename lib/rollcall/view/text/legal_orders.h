#pragma once

#include <span>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A line for each verb, with the pieces that can use it.
void print_verbs(std::span<const LegalOrders> legal, const Wording& wording, Printer& out);
/// The orders themselves, as they would be typed.
void print_orders(std::span<const LegalOrders> legal, const Wording& wording, Printer& out);

}  // namespace rollcall
