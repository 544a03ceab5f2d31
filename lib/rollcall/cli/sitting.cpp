#include "rollcall/cli/sitting.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/view/log_data.h"

namespace rollcall::cli {

void follow_to_the_end(Rerun& rerun, LogReader& reader) {
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    if (const auto parting = rerun.follow(events)) {
      throw InputError(Origin::in(reader.name()),
                       fmt::format("cannot be resumed: at event {}, {}", index(parting->seq), parting->what));
    }
  }
}

Sitting::Sitting(const Context& context, const Scenario& scenario)
    : context_(context),
      setup_(*scenario.setup),
      header_(header_of(setup_, scenario.opening)),
      narrator_(header_, &setup_, context.out),
      rerun_(setup_, scenario.opening, this) {
  if (const auto path = context.arguments.text(flag::output_log)) {
    file_.emplace(*path);
    writer_.emplace(header_, [this](std::string_view bytes) { file_->write(bytes); });
  }
  if (!context.json()) print_heading(header_, &setup_, context.out);
}

void Sitting::catch_up(LogReader& reader) {
  catching_up_ = true;
  follow_to_the_end(rerun_, reader);
  catching_up_ = false;
}

void Sitting::hear(std::span<const Event> events) {
  events_ += events.size();
  if (writer_) writer_->hear(events);
  catching_up_ || context_.json() || context_.quiet() ? narrator_.skip(events) : narrator_.hear(events);
  for (const Event& event : events) {
    if (const auto* roll = event.get<Roll>()) has_thrown_dice_ |= std::ranges::any_of(roll->faces, &Face::thrown);
  }
}

void Sitting::finish(const Verdict& refusal) {
  std::optional<Digest> digest;
  if (writer_) {
    digest = writer_->seal();
    file_->commit();
  }
  if (context_.json()) {
    const Position& position = match().position();
    Node summary = state_data(header_, scene_of(header_, &setup_, position), position);
    summary["events"] = events_;
    if (const auto seed = match().seed()) summary["seed"] = static_cast<std::uint64_t>(*seed);
    if (digest) summary["digest"] = to_string(*digest);
    if (refusal)
      summary["refused"] =
          Node::Table{{"rule", refusal->rule}, {"line", refusal->origin.line}, {"reason", refusal->reason}};
    context_.out.json(summary);
    return;
  }
  narrator_.conclude();
  context_.out.flush();
  if (digest) {
    context_.note(fmt::format("Wrote {}: {}, digest {}", *context_.arguments.text(flag::output_log),
                              counted(events_, "event"), to_string(*digest)));
  }
}

}  // namespace rollcall::cli
