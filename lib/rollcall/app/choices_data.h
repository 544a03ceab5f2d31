#pragma once

#include <functional>
#include <optional>

#include "rollcall/app/request.h"
#include "rollcall/session/order_choices.h"

namespace rollcall::app {

/// Throws `InputError` for a piece that the frame does not have.
PartOfOrder part_of_order(const Fields& request, const Frame& frame);

/// What may come of an order, and the frame that names its pieces. None if that is too costly to say.
struct OddsSource {
  std::function<std::optional<ExactOdds>(const Order&)> odds_of;
  const Frame* frame = nullptr;
};

Node choices_data(const Setup& setup, const PartOfOrder& part, const OrderChoices& choices, const OddsSource& odds);

}  // namespace rollcall::app
