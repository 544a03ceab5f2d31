#include "rollcall/cli/session_output.h"

#include <filesystem>
#include <utility>

#include "rollcall/engine/summaries.h"
#include "rollcall/log/fold.h"
#include "rollcall/view/text/map.h"
#include "rollcall/view/text/play.h"

namespace rollcall::cli {

SessionOutput::SessionOutput(const Context& context, const GameSession& session, GameFile file,
                             const PlayRequest& request)
    : context_(context),
      session_(session),
      view_(session),
      file_(std::move(file)),
      resumed_(request.resume),
      events_told_(view_.log().events.size()) {
  if (context.json()) return;
  print_heading(view_.log().header, view_.setup().get(), context.out);
  if (!resumed_) return;
  print_cautions(session.cautions(), request.source.file,
                 session.seating().own_side ? Particulars::kept_back : Particulars::shown, context.out);
}

void SessionOutput::tell_the_news() {
  const std::span<const Event> events = view_.log().events;
  const std::size_t told = std::exchange(events_told_, events.size());
  if (context_.json() || events.size() <= told) return;
  Narrator narrator(view_.log().header, view_.setup().get(), context_.out);
  narrator.skip(events.first(told));
  narrator.hear(events.subspan(told));
  context_.out.flush();
}

void SessionOutput::show_map() {
  const Log& log = view_.log();
  print_position(log.header, view_.setup().get(), final_position(log), context_.json() ? context_.err : context_.out);
}

void SessionOutput::save() {
  std::error_code ignored;
  // A pipe or a device can take the log only once.
  if (version_saved_ == session_.version() || std::filesystem::is_other(file_.path(), ignored)) return;
  file_.save(session_.log());
  version_saved_ = session_.version();
}

void SessionOutput::finish(const Verdict& refusal, const Node& more) {
  const Digest digest = file_.save(session_.log());
  tell_the_news();
  const PlayResult result{.header = view_.log().header,
                          .setup = view_.setup(),
                          .position = final_position(view_.log()),
                          .events = session_.log().events.size(),
                          .seed = session_.match().seed(),
                          .digest = digest,
                          .cautions = resumed_ ? std::optional(session_.cautions()) : std::nullopt,
                          .refusal = refusal};
  print_summary(context_, result, &file_, more);
}

}  // namespace rollcall::cli
