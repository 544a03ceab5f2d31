#include "rollcall/cli/game_in_play.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/session/resume.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/text/cautions.h"

namespace rollcall::cli {

bool has_thrown_dice(std::span<const Event> events) {
  return std::ranges::any_of(events, [](const Event& event) {
    const auto* roll = event.get<Roll>();
    return roll != nullptr && std::ranges::any_of(roll->faces, &Face::thrown);
  });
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

void print_summary(const Context& context, const Header& header, const Setup& setup, const Position& position,
                   const PlaySummary& summary) {
  if (!context.json()) {
    print_conclusion(header, position, context.out);
    context.out.flush();
    if (!summary.digest) return;
    return context.note(fmt::format("Wrote {}: {}, digest {}", summary.file->path(), counted(summary.events, "event"),
                                    to_string(*summary.digest)));
  }
  Node data = state_data(header, scene_of(header, &setup, position), position);
  data["events"] = summary.events;
  if (summary.seed) data["seed"] = static_cast<std::uint64_t>(*summary.seed);
  if (summary.digest) data["digest"] = to_string(*summary.digest);
  if (summary.file != nullptr && summary.file->moved()) data["saved_as"] = summary.file->path();
  if (summary.cautions != nullptr) data["cautions"] = cautions_data(*summary.cautions);
  if (const Verdict& refusal = summary.refusal)
    data["refused"] = Node::Table{{"rule", refusal->rule}, {"line", refusal->origin.line}, {"reason", refusal->reason}};
  for (const auto& [key, value] : *summary.more.get<Node::Table>()) data[key] = value;
  context.out.json(data);
}

GameInPlay::GameInPlay(const Context& context, const Scenario& scenario, std::optional<GameFile> destination)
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

void GameInPlay::catch_up(LogReader& reader) {
  catching_up_ = true;
  cautions_ = follow_to_the_end(rerun_, reader);
  catching_up_ = false;
  if (!context_.json()) print_cautions(*cautions_, reader, Particulars::shown, context_.out);
}

void GameInPlay::hear(std::span<const Event> events) {
  events_ += events.size();
  if (writer_) writer_->hear(events);
  catching_up_ || context_.json() || context_.quiet() ? narrator_.skip(events) : narrator_.hear(events);
  has_thrown_dice_ = has_thrown_dice_ || cli::has_thrown_dice(events);
}

void GameInPlay::finish(const Verdict& refusal) {
  PlaySummary summary{.events = events_,
                      .seed = match().seed(),
                      .file = destination_ ? &*destination_ : nullptr,
                      .cautions = cautions_ ? &*cautions_ : nullptr,
                      .refusal = refusal};
  if (writer_) {
    summary.digest = writer_->seal();
    destination_->commit(*file_);
  }
  print_summary(context_, header_, setup_, match().position(), summary);
}

}  // namespace rollcall::cli
