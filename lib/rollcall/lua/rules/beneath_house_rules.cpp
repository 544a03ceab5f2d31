#include "rollcall/lua/rules/beneath_house_rules.h"

#include <algorithm>
#include <utility>

namespace rollcall::lua_rules {
namespace {

/// Whether an event is a house rule's in itself, whatever its cause.
bool is_of_house(const Declarations& declared, const Event& event) {
  if (const auto* change = event.get<Change>()) {
    const Property* field = declared.field(change->entity.kind, change->field);
    return field != nullptr && field->part == Part::house;
  }
  if (const auto* ruling = event.get<Ruling>()) return is_house(ruling->rule);
  if (const auto* roll = event.get<Roll>()) return is_house(roll->asked.purpose);
  return event.get<Given>() != nullptr && is_house(event.get<Given>()->order.verb);
}

/// An episode, parted into two that are each numbered afresh.
struct PartedEpisode {
  enum class Whose : std::uint8_t {
    own,    ///< the game's
    given,  ///< what a house rule had the game do
    house,  ///< nothing that the game knows of
  };
  struct Placed {
    Whose whose{};
    std::size_t place = 0;  ///< in `own` or in `given`
  };

  PartedEpisode(const Declarations& declared, std::span<const Event> episode) : events(episode.size()) {
    const auto placed = [&](const Event& event) -> Placed& {
      return events[static_cast<std::size_t>(&event - episode.data())];
    };
    for (const Event& event : episode) {
      const Event* cause = cause_of(episode, event);
      if (cause != nullptr && placed(*cause).whose != Whose::own) placed(event).whose = Whose::given;
      if (is_of_house(declared, event)) placed(event).whose = Whose::house;
      const auto* ruling = event.get<Ruling>();
      if (ruling != nullptr && ruling->outcome == house::rolls_again && roll_of(episode, event) != nullptr)
        placed(*cause).whose = Whose::house;
    }
    const Seq head = episode.front().seq;
    const auto numbered = [&](std::size_t place) { return static_cast<Seq>(index(head) + place); };
    given.push_back({head, {}, Given{.authority = Authority::umpire}});
    for (const Event& event : episode) {
      Placed& here = placed(event);
      if (here.whose == Whose::house) continue;
      std::vector<Event>& part = here.whose == Whose::own ? own : given;
      const Event* cause = cause_of(episode, event);
      here.place = part.size();
      part.push_back(
          {numbered(here.place), cause != nullptr ? numbered(placed(*cause).place) : event.cause, event.what});
      if (here.whose == Whose::own) logged.push_back(event.seq);
    }
  }

  std::vector<Placed> events;
  std::vector<Event> own;
  std::vector<Seq> logged;   ///< the true numbers of `own`
  std::vector<Event> given;  ///< under an umpire's order
};

class BeneathHouseRules final : public Invariant, private Watch {
 public:
  BeneathHouseRules(const ScriptedBattle& battle, std::unique_ptr<Invariant> inner)
      : declared_(battle.declared()), inner_(std::move(inner)) {
    house_ = &battle;
  }

  void on_opening(Watch& watch) override {
    look_through(watch, {}, nullptr, true);
    inner_->on_opening(*this);
  }
  void on_phase(const Phase& /*phase*/, Watch& watch) override { pass_on(watch, &Invariant::on_phase); }
  void on_order(const Given& /*given*/, Watch& watch) override { pass_on(watch, &Invariant::on_order); }
  void on_roll(const Roll& /*roll*/, Watch& watch) override { pass_on(watch, &Invariant::on_roll); }
  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override { pass_on(watch, &Invariant::on_ruling); }
  void on_change(const Change& /*change*/, Watch& watch) override { pass_on(watch, &Invariant::on_change); }

  void on_settled(Watch& watch) override {
    if (!parted_) {
      look_through(watch, watch.episode(), &watch.event(), true);
      return inner_->on_settled(*this);
    }
    settle_own(watch);
    if (parted_->given.size() == 1) return;
    look_through(watch, parted_->given, &parted_->given.back(), false);
    inner_->on_settled(*this);
  }

  void remember(Memory& memory, const Watch& watch) override { inner_->remember(memory, watch); }

 private:
  template <class What>
  void pass_on(Watch& watch, void (Invariant::*hook)(const What&, Watch&)) {
    const std::span<const Event> episode = watch.episode();
    const auto place = static_cast<std::size_t>(&watch.event() - episode.data());
    // What a phase should leave behind is judged as the next begins, unless a house rule had a hand in its end.
    const bool judges = !is_disturbed_ || (place == 0 && watch.event().get<Phase>() == nullptr);
    if (place == 0) begin_episode(episode);
    if (!parted_) {
      look_through(watch, episode, &watch.event(), judges);
    } else if (const auto [whose, at] = parted_->events[place]; whose == PartedEpisode::Whose::own) {
      look_through(watch, parted_->own, &parted_->own[at], judges);
    } else {
      if (parted_->logged.empty() || watch.event().seq > parted_->logged.back()) settle_own(watch);
      if (whose == PartedEpisode::Whose::house) return;
      is_disturbed_ = true;
      look_through(watch, parted_->given, &parted_->given[at], false);
    }
    (*inner_.*hook)(*event_->get<What>(), *this);
  }

  void begin_episode(std::span<const Event> episode) {
    parted_.reset();
    if (std::ranges::any_of(episode, [&](const Event& event) { return is_of_house(declared_, event); }))
      parted_.emplace(declared_, episode);
    own_is_settled_ = is_disturbed_ = false;
  }

  /// Once, when the game's own events are over.
  void settle_own(Watch& watch) {
    if (!parted_ || std::exchange(own_is_settled_, true) || parted_->own.empty()) return;
    look_through(watch, parted_->own, &parted_->own.back(), !is_disturbed_);
    inner_->on_settled(*this);
  }

  void look_through(Watch& watch, std::span<const Event> episode, const Event* event, bool judges) {
    outer_ = judges ? &watch : nullptr;
    position_ = &watch.position();
    episode_ = episode;
    event_ = event;
    premises_ = judges ? premises_of(watch) : &not_judged_;
  }

  void report(Seq seq, std::string what) override {
    if (outer_ == nullptr) return;
    const Event* renumbered = parted_ ? find_event(parted_->own, seq) : nullptr;
    outer_->report(
        renumbered != nullptr ? parted_->logged[static_cast<std::size_t>(renumbered - parted_->own.data())] : seq,
        std::move(what));
  }

  const Declarations& declared_;
  std::unique_ptr<Invariant> inner_;
  std::optional<PartedEpisode> parted_;  ///< None for an episode that is all the game's.
  bool own_is_settled_ = false;
  bool is_disturbed_ =
      false;  ///< A house rule has changed the game's cells in this episode, so what it expected is void.
  Watch* outer_ = nullptr;
  std::uint64_t not_judged_ = 0;
};

}  // namespace

Claim beneath_house_rules(const ScriptedBattle& battle, Claim claim) {
  claim.hooks = {};
  claim.make = [&battle, make = std::move(claim.make)] { return std::make_unique<BeneathHouseRules>(battle, make()); };
  return claim;
}

}  // namespace rollcall::lua_rules
