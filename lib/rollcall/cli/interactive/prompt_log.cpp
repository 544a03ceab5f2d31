#include "rollcall/cli/interactive/prompt_log.h"

#include <filesystem>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/map.h"

namespace rollcall::cli {

Scorer::Scorer(const Context& context, const Scenario& scenario, std::optional<Side> viewer, GameFile file)
    : context_(context),
      setup_(scenario.setup),
      viewer_(viewer),
      file_(std::move(file)),
      log_{header_of(*setup_, scenario.opening)},
      view_setup_(setup_) {}

const Log& Scorer::seen() {
  if (!viewer_) return log_;
  if (std::exchange(events_viewed_, log_.events.size()) != log_.events.size()) {
    view_ = side_view(log_, *viewer_);
    if (view_.header.frame != view_setup_->frame() || view_setup_ == setup_)
      view_setup_ = setup_of(view_.header, setup_->game());
  }
  return view_;
}

const Setup& Scorer::setup_as_seen() {
  seen();
  return *view_setup_;
}

void Scorer::skip_the_past() {
  events_told_ = seen().events.size();
  if (!context_.json()) print_heading(seen().header, &setup_as_seen(), context_.out);
}

void Scorer::tell_the_news() {
  const std::span<const Event> events = seen().events;
  if (context_.json() || events.size() <= events_told_) return;
  Narrator narrator(seen().header, &setup_as_seen(), context_.out);
  narrator.skip(events.first(events_told_));
  narrator.hear(events.subspan(std::exchange(events_told_, events.size())));
  context_.out.flush();
}

void Scorer::show_map() {
  const Log& log = seen();
  print_scene(scene_of(log.header, &setup_as_seen(), final_position(log)), log.header.frame,
              context_.json() ? context_.err : context_.out);
}

void Scorer::save() {
  std::error_code ignored;
  // A pipe or a device can take the log only once.
  if (events_saved_ == log_.events.size() || std::filesystem::is_other(path(), ignored)) return;
  file_.save(log_);
  events_saved_ = log_.events.size();
}

void Scorer::finish() {
  const Digest digest = file_.save(log_);
  tell_the_news();
  const Log& log = seen();
  if (context_.json()) {
    const Position position = final_position(log);
    context_.out.json(state_data(log.header, scene_of(log.header, &setup_as_seen(), position), position));
  } else {
    Narrator narrator(log.header, &setup_as_seen(), context_.out);
    narrator.skip(log.events);
    narrator.conclude();
  }
  context_.out.flush();
  context_.err.line("Wrote {}: {}, digest {}", path(), counted(log_.events.size(), "event"), to_string(digest));
}

}  // namespace rollcall::cli
