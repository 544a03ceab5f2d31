#include "rollcall/view/json/play.h"

#include "rollcall/engine/summaries.h"
#include "rollcall/view/json/log.h"
#include "rollcall/view/json/verify.h"

namespace rollcall {

Node play_data(const PlayResult& result) {
  Node data = state_data(result.header, result.setup.get(), result.position);
  data["events"] = result.events;
  if (result.seed) data["seed"] = static_cast<std::uint64_t>(*result.seed);
  if (result.digest) data["digest"] = to_string(*result.digest);
  if (result.cautions) data["cautions"] = cautions_data(*result.cautions);
  if (result.refusal) data["refused"] = refusal_data(*result.refusal);
  return data;
}

Node waiting_data(const GameSession& session, std::span<const Line> unplayed) {
  Node data = Node::table();
  if (!session.match().over()) data["waiting_for"] = session.setup()->frame().sides[session.next_to_act().side];
  Node& lines = data["unplayed"] = Node::list();
  for (const Line& line : unplayed)
    lines.push(Node::Table{{"line", line.origin.line}, {"text", to_string(line, *session.setup())}});
  return data;
}

Node refusal_data(const Refusal& refusal) {
  return Node::Table{{"rule", refusal.rule}, {"line", refusal.origin.line}, {"reason", refusal.reason}};
}

}  // namespace rollcall
