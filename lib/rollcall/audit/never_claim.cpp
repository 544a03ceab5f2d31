#include "rollcall/audit/never_claim.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/glossary.h"

namespace rollcall {
namespace {

class NeverComesTo final : public Invariant {
 public:
  NeverComesTo(const Vocabulary& vocabulary, std::vector<Piece> pieces, Status status)
      : fields_(vocabulary), pieces_(std::move(pieces)), status_(status) {}

  void on_opening(Watch& watch) override {
    for (const Piece& piece : pieces_) {
      if (!fields_.out_of_play(watch.position(), piece.entity)) watch.premise();
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.action != Change::Action::set || change.field != fields_.status_field(change.entity.kind)) return;
    if (change.after != Codec<Status>::encode(status_)) return;
    const auto piece = std::ranges::find(pieces_, change.entity, &Piece::entity);
    if (piece != pieces_.end()) watch.broken("{} is {}", piece->name, fields_.statuses()[status_]);
  }

 private:
  CommonFields fields_;
  std::vector<Piece> pieces_;
  Status status_;
};

[[noreturn]] void refuse_never(std::string message) { throw InputError(Origin::in("--never"), std::move(message)); }

}  // namespace

Never::Never(std::string_view text) {
  const auto parts = subject_and_status(text);
  if (!parts) {
    refuse_never(
        fmt::format(R"(give a unit or a kind and then a status, such as "observer destroyed", not "{}")", trim(text)));
  }
  std::tie(subject_, status_name_) = *parts;
}

void Never::look_up(std::span<const std::string> ids, std::span<const std::string> kinds, const Statuses& statuses) {
  status_ = status_named(statuses, status_name_, Origin::in("--never"));
  status_name_ = statuses[status_];

  if (std::ranges::count(ids, subject_) > 0) return;
  std::vector<std::string_view> known(ids.begin(), ids.end());
  known.insert(known.end(), kinds.begin(), kinds.end());
  const auto found = std::ranges::find_if(known, [&](std::string_view name) { return same_keyword(name, subject_); });
  if (found == known.end()) {
    refuse_never(fmt::format("there is no {} \"{}\"{}", ids.empty() ? "kind of unit" : "unit or kind", subject_,
                             suggestion(subject_, known)));
  }
  of_a_kind_ = found - known.begin() >= std::ssize(ids);
  subject_ = *found;
}

std::string Never::name() const { return fmt::format("never {} {}", subject_, status_name_); }

Claim Never::claim_on(const GameData& game) const {
  std::vector<Piece> meant;
  for (const Piece& piece : game.frame().pieces) {
    if (of_a_kind_ ? std::ranges::count(game.kinds_of(piece), subject_) > 0 : piece.name == subject_)
      meant.push_back(piece);
  }
  return {.name = name(),
          .sentence = of_a_kind_ ? fmt::format("No {} ever becomes {}.", subject_, status_name_)
                                 : fmt::format("The unit {} never becomes {}.", subject_, status_name_),
          .hooks{.phase = false, .order = false, .roll = false, .ruling = false, .settled = false},
          .make = [&vocabulary = game.vocabulary(), meant,
                   status = status_] { return std::make_unique<NeverComesTo>(vocabulary, meant, status); },
          .proof{.has_known_memory = true, .reads_faces = false}};
}

}  // namespace rollcall
