#include "rollcall/view/page/handout.h"

#include "rollcall/view/page/markup.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall::page {
namespace {

constexpr std::string_view handout_html =
#include "embedded/handout.html.inc"
    ;
constexpr std::string_view handout_css =
#include "embedded/handout.css.inc"
    ;

constexpr std::string_view standings_explained =
    "Published: the revision or variant states it. Reported: its authors say this of the original game. Rulebook: "
    "copied from an owner's rulebook. Interpretation: the text is unclear or silent, and this is our reading. "
    "Stand-in: ours, and not the publisher's rule. House: a house rule.";

}  // namespace

std::string handout(const Rulebook& book, std::string_view title, std::string_view subtitle, std::string body) {
  return filled(handout_html, {{"title", svg::escaped(title)},
                               {"subtitle", svg::escaped(subtitle)},
                               {"body", std::move(body)},
                               {"standings", svg::escaped(standings_explained)},
                               {"credit", svg::escaped(book.credit)},
                               {"style", std::string(handout_css)},
                               {"style-hash", policy_hash(handout_css)}});
}

}  // namespace rollcall::page
