#include "rollcall/cli/play_output.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/view/json/play.h"
#include "rollcall/view/text/play.h"

namespace rollcall::cli {

PlayOutput::PlayOutput(const Context& context, const PlayRequest& request, std::optional<GameFile> file)
    : context_(context),
      catching_up_with_(request.resume ? std::optional(request.source.file) : std::nullopt),
      file_(std::move(file)) {}

void PlayOutput::begin(const Header& header, const Setup* setup) {
  if (file_) draft_.emplace(file_->path());
  narrator_.emplace(header, setup, context_.out);
  if (!context_.json()) print_heading(header, setup, context_.out);
}

void PlayOutput::hear(std::span<const Event> events) {
  if (context_.json() || context_.quiet()) return;
  catching_up_with_ ? narrator_.value().skip(events) : narrator_.value().hear(events);
  // A bot that looks ahead may take minutes over a game, so the account is its progress.
  if (std::ranges::any_of(events, &Event::get<Phase>)) context_.out.send();
}

void PlayOutput::caught_up(const Cautions& cautions) {
  if (!context_.json()) print_cautions(cautions, catching_up_with_.value(), Particulars::shown, context_.out);
  catching_up_with_.reset();
}

LogWriter::Sink PlayOutput::log() {
  if (!file_) return {};
  return [this](std::string_view bytes) { draft_.value().write(bytes); };
}

Exit PlayOutput::finish(const PlayResult& result) {
  GameFile* file = file_ ? &*file_ : nullptr;
  if (file != nullptr) file->commit(draft_.value());
  print_summary(context_, result, file);
  return end_play(context_, result.remarks, result.refusal, file);
}

void print_summary(const Context& context, const PlayResult& result, const GameFile* file, const Node& more) {
  if (context.json()) {
    Node data = play_data(result);
    if (file != nullptr && file->moved()) data["saved_as"] = file->path();
    for (const auto& [key, value] : *more.get<Node::Table>()) data[key] = value;
    return context.out.json(data);
  }
  print_conclusion(result.header, result.position, context.out);
  context.out.flush();
  if (file == nullptr) return;
  context.host.note(fmt::format("Wrote {}: {}, digest {}", file->path(), counted(result.events, "event"),
                                to_string(result.digest.value())));
}

Exit end_play(const Context& context, std::span<const Problem> remarks, const Verdict& refusal, const GameFile* file) {
  context.host.note_remarks(remarks);
  const Exit status = refusal ? context.refuse(*refusal) : Exit::fine;
  return file != nullptr && file->moved() ? Exit::failed : status;
}

}  // namespace rollcall::cli
