#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"

#include <algorithm>
#include <array>

namespace rollcall::fistful_of_tows {
namespace {

/// By field.
constexpr auto field_descriptions =
    names("status", "place", "facing", "carrier", "secrecy", "ambush", "turn of arrival", "fired marker",
          "distance moved", "mounted-or-dismounted marker", "overwatch", "halted marker", "hits", "artillery hits");
static_assert(field_descriptions.size() == index(stand::shell_hits.id) + 1);

/// The markers that come off a stand as it is destroyed.
bool goes_with_stand(FieldId field) {
  constexpr std::array markers{stand::hits.id, stand::shell_hits.id, stand::overwatch.id, stand::halted.id,
                               stand::carrier.id};
  return std::ranges::count(markers, field) > 0;
}

bool is_being_destroyed(Entity stand, const Watch& watch) {
  const auto rest = watch.episode().subspan(index(watch.event().seq) - index(watch.episode().front().seq));
  return std::ranges::any_of(rest, [&](const Event& event) {
    const auto* change = event.get<Change>();
    return change != nullptr && change->entity == stand && change->sets(stand::status) &&
           change->to(stand::status) == Status::destroyed;
  });
}

}  // namespace

bool ChangeInvariant::was_expected(const Change& change) {
  // Changes mostly come in the order in which they were expected.
  for (std::size_t tried = 0; tried < expected_.size(); ++tried, ++last_met_) {
    if (last_met_ >= expected_.size()) last_met_ = 0;
    const Expectation& wanted = expected_[last_met_];
    if (Entity(wanted.stand) == change.entity && wanted.field == change.field && wanted.value == change.after)
      return true;
  }
  return false;
}

void ChangeInvariant::judge(const Change& change, Watch& watch) {
  if (!answers_for(change, watch) || was_expected(change) || watch.authority() == Authority::umpire) return;
  if (change.after == 0 && goes_with_stand(change.field) && is_being_destroyed(change.entity, watch)) return;
  watch.broken("nothing in the rules brings this change to the {} of {}", field_descriptions.at(index(change.field)),
               name(change.entity));
}

void ChangeInvariant::settle(Watch& watch) {
  const Facts facts(battle_, watch);
  for (const Expectation& wanted : expected_) {
    if (watch.position().cell(wanted.stand, wanted.field) == wanted.value) continue;
    if (!facts.alive(wanted.stand) && wanted.field != stand::status.id) continue;
    watch.report(wanted.since, fmt::format("the {} of {} is not left as the rules say after this",
                                           field_descriptions.at(index(wanted.field)), name(wanted.stand)));
  }
  expected_.clear();
}

}  // namespace rollcall::fistful_of_tows
