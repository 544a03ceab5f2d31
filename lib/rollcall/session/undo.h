#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rollcall/log/event.h"
#include "rollcall/log/vocabulary.h"

namespace rollcall {

/// Why these events cannot be taken back: they told the player something that he could not have known before.
/// `own_side` is his side, unless he plays both.
std::optional<std::string_view> why_no_undo(std::span<const Event> events, const CommonFields& fields,
                                            std::optional<Side> own_side);

}  // namespace rollcall
