#include "rollcall/cli/game_in_play.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/cautions.h"

namespace rollcall::cli {

Cautions follow_to_the_end(Rerun& rerun, LogReader& reader) {
  CautionFinder finder(reader.header(), &rerun.match().setup());
  finder.weigh_setup();
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    finder.weigh(events, &rerun.match().position());
    if (const auto parting = rerun.follow(events)) {
      throw InputError(Origin::in(reader.name()),
                       fmt::format("cannot be resumed: at event {}, {}", index(parting->seq), parting->what));
    }
  }
  return finder.cautions();
}

void print_cautions(const Cautions& cautions, const LogReader& log, Particulars particulars, Printer& out) {
  constexpr std::size_t most_of_a_kind = 5;
  if (cautions.empty()) return;
  out.paragraph(fmt::format("{} has {}.", log.name(), summary_of(cautions)), 0, Tone::warning);
  if (particulars == Particulars::kept_back) return;
  for (const std::string& line : lines_of(cautions, most_of_a_kind)) out.line("  {}", line);
  out.line("  `rollcall verify {} --extends OURS --by SIDE` gives those that are new since your own copy.",
           shell_word(log.name()));
}

Sitting::Sitting(const Context& context, const Scenario& scenario, std::optional<GameFile> destination)
    : context_(context),
      setup_(*scenario.setup),
      header_(header_of(setup_, scenario.opening)),
      destination_(std::move(destination)),
      narrator_(header_, &setup_, context.out),
      rerun_(setup_, scenario.opening, this) {
  if (destination_) {
    file_.emplace(destination_->path());
    writer_.emplace(header_, [this](std::string_view bytes) { file_->write(bytes); });
  }
  if (!context.json()) print_heading(header_, &setup_, context.out);
}

void Sitting::catch_up(LogReader& reader) {
  catching_up_ = true;
  cautions_ = follow_to_the_end(rerun_, reader);
  catching_up_ = false;
  if (!context_.json()) print_cautions(*cautions_, reader, Particulars::shown, context_.out);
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
    destination_->commit(*file_);
  }
  if (context_.json()) {
    const Position& position = match().position();
    Node summary = state_data(header_, scene_of(header_, &setup_, position), position);
    summary["events"] = events_;
    if (const auto seed = match().seed()) summary["seed"] = static_cast<std::uint64_t>(*seed);
    if (digest) summary["digest"] = to_string(*digest);
    if (moved()) summary["saved_as"] = destination_->path();
    if (cautions_) summary["cautions"] = cautions_data(*cautions_);
    if (refusal)
      summary["refused"] =
          Node::Table{{"rule", refusal->rule}, {"line", refusal->origin.line}, {"reason", refusal->reason}};
    context_.out.json(summary);
    return;
  }
  narrator_.conclude();
  context_.out.flush();
  if (digest) {
    context_.note(
        fmt::format("Wrote {}: {}, digest {}", destination_->path(), counted(events_, "event"), to_string(*digest)));
  }
}

}  // namespace rollcall::cli
