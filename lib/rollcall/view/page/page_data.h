#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rollcall/view/page/page.h"
#include "rollcall/view/page/texts.h"
#include "rollcall/view/svg/scene.h"

/// What a page's script is given. `page/types.d.ts` describes the same from the other end.
namespace rollcall::page {

/// The end of an order or a phase in which something happened.
struct TimelineMark {
  Clock clock;
  Seq last{};
};

/// A game as a page plays it.
struct PageData {
  Node data;
  std::vector<TimelineMark> timeline_marks;
  svg::Layout layout;
  std::string ground;
  std::string final_sprites;
  std::vector<svg::Key::Entry> key;
};

/// For a game in progress, which is drawn only at its first and its last moment.
struct Latest {
  Seq after{};  ///< The end of an order or a phase. What comes up to there is not told, and is the first moment.
};

/// `differing` are the events that the other game on the page does not share.
PageData page_data_of(const PageGame& game_shown, const std::set<Seq>& differing, Texts& texts,
                      const PageProgress& progress, std::optional<Latest> only = {});

}  // namespace rollcall::page
