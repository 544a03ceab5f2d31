#include "rollcall/audit/side_cautions.h"

#include <cstdint>

#include "rollcall/log/episodes.h"

namespace rollcall {

Cautions cautions_in_view(const Log& view, const Setup* setup, const Cautions& whole) {
  CautionFinder finder(view.header, setup);
  finder.weigh_setup();
  for_each_order(view.events, [&](std::span<const Event> events) { finder.weigh(events, nullptr); });
  Cautions cautions = finder.cautions();
  // They are put at the view's last event, by which all of them had happened.
  for (std::uint64_t change = 0; change < whole.count(Caution::Kind::seed_changed); ++change)
    cautions.add(
        {Caution::Kind::seed_changed, static_cast<Seq>(view.events.size()), "by now the seed has been changed"});
  return cautions;
}

}  // namespace rollcall
