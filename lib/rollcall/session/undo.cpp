#include "rollcall/session/undo.h"

#include <algorithm>

namespace rollcall {

std::optional<std::string_view> why_no_undo(std::span<const Event> events, const CommonFields& fields,
                                            std::optional<Side> own_side) {
  const auto is_roll = [](const Event& event) { return event.get<Roll>() != nullptr; };
  const auto shows_a_secret = [&](const Event& event) {
    const auto* change = event.get<Change>();
    return change != nullptr && change->action == Change::Action::set &&
           change->field == fields.secret_field(change->entity.kind) &&
           !Codec<std::optional<Side>>::decode(change->after);
  };
  const auto is_an_answer = [&](const Event& event) {
    const auto* given = event.get<Given>();
    return own_side && given != nullptr && given->by == other(*own_side);
  };
  if (std::ranges::any_of(events, is_roll)) return "a die has been rolled";
  if (std::ranges::any_of(events, shows_a_secret)) return "something hidden has been shown";
  if (std::ranges::any_of(events, is_an_answer)) return "the other side has given an order since";
  return std::nullopt;
}

}  // namespace rollcall
