#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rollcall/log/wording.h"
#include "rollcall/session/commands/orders.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A line for each verb, with the pieces that can use it.
void print_verbs(std::span<const LegalOrders> legal, const Wording& wording, Printer& out);
/// For each piece and verb, the first so many orders, as they would be typed.
void print_orders(std::span<const LegalOrders> legal, std::size_t most, const Wording& wording, Printer& out);
/// Those, between who acts next and what the list leaves out.
void print_orders(const OrdersResult& result, std::size_t most, Printer& out);

/// `blue acts next`, or `red may react first`.
std::string who_acts_in_words(const NextToAct& next, const Frame& frame);

}  // namespace rollcall
