#include "rollcall/session/commands/explain.h"

#include <algorithm>
#include <utility>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/dispute/story_stand_ins.h"

namespace rollcall {

void ExplainResult::for_each_step(const std::function<void(const Telling&)>& visit) const {
  Position position = log.header.opening;
  for_each_episode(log.events, [&](std::span<const Event> episode) {
    for (const Event& event : episode) {
      if (std::ranges::binary_search(story.events, event.seq)) visit(Telling{event, episode, position});
      apply(event, position);
    }
  });
}

std::pair<std::string, Harm> ExplainResult::status_at_end() const {
  const CommonFields fields(log.header.vocabulary);
  const Status status = fields.status(final_position(log), piece);
  return {fields.statuses()[status], fields.statuses().harm(status)};
}

ExplainResult answer(Host& host, const ExplainRequest& request) {
  OpenedLog opened = open_log(host, request.log, request.side);
  ExplainResult result{std::move(opened.log), std::move(opened.setup)};
  const Log& log = result.log;

  if (const auto* name = std::get_if<std::string>(&request.subject)) {
    const Piece* piece = find_piece(log.header.frame, *name);
    if (piece == nullptr) throw InputError(Origin::in(request.log), no_such_piece(log.header.frame, *name));
    result.piece = piece->entity;
    result.story = story_of(log, piece->entity);
  } else {
    result.story = story_of(log, within_log(std::get<Seq>(request.subject), Seq{1}, log.events.size()));
  }

  // A side's view cannot be played, and the odds of a whole attack could tell what it hides.
  if (!result.setup || log.header.seen_by) return result;
  if (const SharedSetup setup = verified_setup_or_note(
          host, log, request.log, "the chances of whole attacks, and the stand-ins that matter,")) {
    result.attacks = attacks_in(result.story, log, *setup);
    result.stand_ins = stand_ins_of(result.story, result.piece, log, setup);
  }
  return result;
}

}  // namespace rollcall
