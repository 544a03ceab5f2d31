#include "rollcall/session/resume.h"

#include <fmt/format.h>

namespace rollcall {

Cautions follow_to_the_end(Rerun& rerun, LogReader& reader) {
  CautionFinder finder(reader.header(), &rerun.match().setup());
  finder.weigh_setup();
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    finder.weigh(events, &rerun.match());
    if (const auto parting = rerun.follow(events)) {
      throw InputError(Origin::in(reader.name()),
                       fmt::format("cannot be resumed: at event {}, {}", index(parting->seq), parting->what));
    }
  }
  return finder.cautions();
}

}  // namespace rollcall
