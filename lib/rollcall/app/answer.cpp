#include "rollcall/app/answer.h"

#include <algorithm>
#include <array>
#include <new>

#include "rollcall/app/requests.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/page/markup.h"

namespace rollcall::app {
namespace {

struct RequestKind {
  std::string_view name;
  Node (*answer)(AppHost&, const Fields&);
};

constexpr auto request_kinds = std::to_array<RequestKind>({
    {"about", answer_about},
    {"identify", answer_identify},
    {"new", answer_new},
    {"newGame", answer_new_game},
    {"dispute", answer_dispute},
    {"disputeChoices", answer_dispute_choices},
    {"judge", answer_judge},
    {"begin", answer_begin},
    {"playOut", answer_play_out},
    {"step", answer_step},
    {"stepChoices", answer_step_choices},
    {"receive", answer_receive},
    {"log", answer_log},
    {"verify", answer_verify},
    {"replay", answer_replay},
    {"page", answer_page},
    {"explain", answer_explain},
    {"luck", answer_luck},
    {"whatIf", answer_what_if},
    {"export", answer_export},
    {"rules", answer_rules},
    {"changes", answer_changes},
    {"check", answer_check},
    {"sides", answer_sides},
    {"compare", answer_compare},
    {"sweep", answer_sweep},
    {"aid", answer_aid},
    {"prove", answer_prove},
    {"table", answer_table},
});

FilesByName files_in(const Fields& request) {
  FilesByName files;
  const auto* sent = request["files"].get<Node::Table>();
  for (const auto& [name, content] : sent != nullptr ? std::span(*sent) : std::span<const Node::Member>()) {
    const Fields file(content);
    files.put(name, file["text"].is_null() ? page::from_base64(file.text("bytes")) : file.text("text"));
  }
  return files;
}

Node problems_data(std::span<const Problem> problems) {
  Node::List data;
  for (const auto& [origin, message] : problems) {
    data.emplace_back(
        Node::Table{{"file", origin.file ? *origin.file : ""}, {"line", origin.line}, {"message", message}});
  }
  return Node::Table{{"problems", std::move(data)}};
}

Node reply_to(const Games& games, std::string_view request_json, const Progress& progress) try {
  const Node sent = from_json(request_json);
  const Fields request(sent);
  const auto kind = std::ranges::find(request_kinds, request.text("kind"), &RequestKind::name);
  if (kind == request_kinds.end()) throw Bug("there is no request " + request.text("kind"));
  FilesByName files = files_in(request);
  AppHost host(games, files, progress);
  try {
    Node reply = kind->answer(host, request);
    reply["notes"] = texts_node(host.notes());
    return reply;
  } catch (const InputError&) {
    if (!files.missed()) throw;
    throw InputError(
        fmt::format("This needs the file {}. Add it under Text, or open the files together.", *files.missed()));
  }
} catch (const InputError& error) {
  return problems_data(error.problems());
} catch (const std::bad_alloc&) {
  return problems_data(std::array{Problem{{}, "this needs more memory than the browser will give"}});
} catch (const std::exception& bug) {
  return Node::Table{{"bug", bug.what()}};
}

}  // namespace

std::string answer(const Games& games, std::string_view request_json, const Progress& progress) {
  return to_json(reply_to(games, request_json, progress));
}

}  // namespace rollcall::app
