#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/rerun.h"
#include "rollcall/log/reader.h"

namespace rollcall {

/// Whether a log is an earlier one with more play added, and who has ordered what since.
struct Extension {
  struct Since {
    Seq seq{};
    Clock clock;
    std::optional<Side> by;  ///< None for the umpire.
    std::string order;

    std::string giver(const Frame& frame) const { return by ? frame.sides[*by] : "the umpire"; }
  };
  /// Passes with no order between them.
  struct Passes {
    Seq first{};
    Clock from;  ///< the first phase that they end
    Clock to;    ///< and the last
    std::uint64_t count = 0;
  };

  std::size_t earlier_events = 0;
  std::optional<Parting> altered;  ///< The first event of the earlier log that is not as it was.
  std::vector<Since> orders;       ///< Passes apart; at most `ExtensionChecker::most_listed`.
  std::vector<Passes> passes;      ///< among those orders
  std::uint64_t order_count = 0;
  std::uint64_t pass_count = 0;
};

/// Hears a log, and compares it with the earlier one that it should extend.
class ExtensionChecker final : public Listener {
 public:
  static constexpr std::size_t most_listed = 1000;

  /// Both must outlive it. Damage to the earlier log throws a plain `InputError`: it is no finding about the later.
  ExtensionChecker(LogReader& earlier, const Header& later);

  void hear(std::span<const Event> events) override;
  /// Whether the earlier log has the set-up and every event heard so far.
  bool is_within_earlier() const { return !extension_.altered && !past_earlier_; }
  Extension finish();

 private:
  const Event* next_earlier();
  void note(Seq seq, const Given& given);

  LogReader* earlier_;
  const Header* later_;
  std::span<const Event> waiting_;
  bool past_earlier_ = false;
  Extension extension_;
};

}  // namespace rollcall
