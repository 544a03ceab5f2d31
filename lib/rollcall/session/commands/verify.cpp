#include "rollcall/session/commands/verify.h"

#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/session/sides.h"

namespace rollcall {
namespace {

class EventProgress final : public Listener {
 public:
  EventProgress(Host& host, const VerifyRequest& request)
      : work_(host, request.asked_for.scripts.empty() ? Host::Work::plain : Host::Work::slow), file_(request.log) {}

  void hear(std::span<const Event> events) override { reach(events.back().seq); }
  void reach(Seq seq) const {
    work_.show([&] { return fmt::format("{}: {} so far", file_, counted(index(seq), "event")); });
  }

 private:
  LongWork work_;
  const std::string& file_;
};

}  // namespace

bool VerifyResult::ok() const {
  return verified.ok() && digest_matches.value_or(true) && !(verified.extension && verified.extension->altered);
}

std::vector<LoggedLua> answer(Host& host, const ScriptsRequest& request) {
  return lua_in(LogReader(request.log, host.files()).header());
}

VerifyResult answer(Host& host, const VerifyRequest& request) {
  std::optional<LogReader> reader;
  try {
    reader.emplace(request.log, host.files());
  } catch (const DamagedLog& damage) {
    return {{.damage = damage.what(), .not_rerun = "its header cannot be read"}};
  }
  std::optional<LogReader> earlier;
  if (request.earlier) earlier.emplace(*request.earlier, host.files());
  const std::optional<Side> sender = side_if_named(request.sender, reader->header().frame, "--by");

  EventProgress progress(host, request);
  UserInvariants watched = request.asked_for.under_review();
  watched.progress = [&](Seq seq) { progress.reach(seq); };
  std::optional<GameWords> words;
  const auto add_own = [&](InvariantSelection& selection, const Header& /*header*/, const Setup* setup) {
    if (watched.nevers.empty() && watched.scripts.empty()) return;
    GameData game(reader->header(), setup);
    if (!watched.scripts.empty()) words.emplace(game, setup);
    watched.look_up(game);
    watched.add_own(selection, std::move(game));
  };

  VerifyResult result{
      verify(*reader, host.games(), {watched.invariants, add_own, &progress, earlier ? &*earlier : nullptr, sender}),
      reader->header()};
  if (words) result.claim_warnings = watched.reviews(*words);
  if (request.digest)
    result.digest_matches = !result.verified.damage && to_string(result.verified.digest).starts_with(*request.digest);
  return result;
}

}  // namespace rollcall
