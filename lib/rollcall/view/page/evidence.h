#pragma once

#include <span>
#include <string>

#include "rollcall/view/page/page.h"

/// What a page says of how far its logs can be trusted, as markup.
namespace rollcall::page {

/// The badge beside the title.
std::string badge_of(std::span<const PageGame> games_shown);
/// What stands above the boards: why a log fails, and its cautions. Empty for one with neither.
std::string warnings_of(std::span<const PageGame> games_shown);
/// All that `verify` said, and the logs themselves.
std::string evidence_of(std::span<const PageGame> games_shown);

}  // namespace rollcall::page
