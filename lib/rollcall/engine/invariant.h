#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "rollcall/engine/house_rules.h"
#include "rollcall/engine/memory.h"
#include "rollcall/log/event.h"

namespace rollcall {

/// What an invariant may look at, and where it reports.
class Watch {
 public:
  virtual ~Watch() = default;

  /// Folded from the log: before the present event, or, in `on_settled`, after the episode.
  const Position& position() const { return *position_; }
  /// The present event; in `on_settled` the episode's last. There is none in `on_opening`.
  const Event& event() const { return *event_; }
  /// The whole of the present episode, what is still to come included.
  std::span<const Event> episode() const { return episode_; }
  /// The order that began this episode; null if a phase did.
  const Given* given() const { return episode_.empty() ? nullptr : episode_.front().get<Given>(); }
  Authority authority() const { return given() != nullptr ? given()->authority : Authority::rules; }

  /// What modifiers did to a ruling, or to a roll of this episode. An invariant takes that as given.
  Modified modified(const Ruling& ruling) const { return house_ != nullptr ? modified_in(ruling) : Modified{}; }
  Modified modified(const Roll& roll) const { return house_ != nullptr ? modified_in(episode_, roll) : Modified{}; }
  HouseEnding house_ending() const { return house_ != nullptr ? house_ending_in(episode_) : HouseEnding{}; }
  /// Likewise, whether a house rule now excuses a piece from a rule.
  bool waived(RuleId rule, Entity piece) const { return house_ != nullptr && house_->waiver(*position_, rule, piece); }

  /// False once a log has parted from its rules. It is then not safe to play on from the position.
  bool follows_rules() const { return follows_rules_; }

  /// Notes that the invariant has had something to judge. One that never does has not passed.
  void premise() { ++*premises_; }
  /// Reports it broken at the present event, in the game's terms.
  template <class... Args>
  void broken(fmt::format_string<Args...> what, Args&&... args) {
    report(event_ != nullptr ? event_->seq : Seq{}, fmt::format(what, std::forward<Args>(args)...));
  }
  virtual void report(Seq seq, std::string what) = 0;

 protected:
  /// For a watch that stands in front of another.
  static std::uint64_t* premises_of(const Watch& other) { return other.premises_; }

  const Position* position_ = nullptr;
  const Event* event_ = nullptr;
  std::span<const Event> episode_;
  std::uint64_t* premises_ = nullptr;
  const HouseRules* house_ = nullptr;
  bool follows_rules_ = true;
};

/// Checks one property of one game's log, event by event, in memory that does not grow with the log.
///
/// The log may be forged. Its ids, and each cell's type, are sound: every entity that an event names is in the
/// position, though not always of the kind that the rules would name. Nothing else can be assumed.
class Invariant {
 public:
  virtual ~Invariant() = default;

  virtual void on_opening(Watch& /*watch*/) {}
  virtual void on_phase(const Phase& /*phase*/, Watch& /*watch*/) {}
  virtual void on_order(const Given& /*given*/, Watch& /*watch*/) {}
  virtual void on_roll(const Roll& /*roll*/, Watch& /*watch*/) {}
  virtual void on_ruling(const Ruling& /*ruling*/, Watch& /*watch*/) {}
  virtual void on_change(const Change& /*change*/, Watch& /*watch*/) {}
  /// After each episode.
  virtual void on_settled(Watch& /*watch*/) {}

  /// For `prove`, which goes from game to game: gives `memory` each member that lasts from one order to the next, even
  /// if there is none. The watch has only its position. Without this the invariant cannot be proved.
  virtual void remember(Memory& /*memory*/, const Watch& /*watch*/) {}
  /// Make it false in one that asks only what a roll meant, and `prove` tries one face for each meaning.
  static constexpr bool reads_faces = true;
};

/// What `prove` must know of an invariant before it takes two games for the same.
struct ProofNeeds {
  bool has_known_memory = false;
  bool reads_faces = true;
  bool reads_seq = false;  ///< It may depend on how many events came before an order.
};

/// Which calls an invariant overrides; it is spared the others.
struct Hooks {
  bool phase = true;
  bool order = true;
  bool roll = true;
  bool ruling = true;
  bool change = true;
  bool settled = true;
};

/// An invariant that can be asked for by name.
struct Claim {
  std::string name;
  std::string sentence;
  bool claimed = true;  ///< under the rule set in play; if not, it runs only when asked for
  Hooks hooks;
  std::function<std::unique_ptr<Invariant>()> make;  ///< a fresh one, for one game
  ProofNeeds proof;
};

/// The claim checked by a `T(subject)`. The subject must outlive the claim.
template <class T, class Subject>
Claim claim(std::string_view name, std::string_view sentence, bool claimed, const Subject& subject) {
  const auto overridden = []<class Class, class Call>(Call Class::* /*hook*/) {
    return !std::is_same_v<Class, Invariant>;
  };
  return {std::string(name),
          std::string(sentence),
          claimed,
          {overridden(&T::on_phase), overridden(&T::on_order), overridden(&T::on_roll), overridden(&T::on_ruling),
           overridden(&T::on_change), overridden(&T::on_settled)},
          [&subject] { return std::make_unique<T>(subject); },
          {overridden(&T::remember), T::reads_faces}};
}

}  // namespace rollcall
