#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/log/wording.h"

namespace rollcall {

/// What a log rests on that no re-run can prove: thrown dice, and the players' and the umpire's word.
class Provenance final : public Listener {
 public:
  /// So many of each list are kept; the rest are only counted.
  static constexpr std::size_t most_listed = 1000;

  /// Rolls in a row whose faces have one source.
  struct DiceRun {
    Seq first{};
    Seq last{};
    std::uint64_t dice = 0;
    std::optional<Seed> seed;  ///< None if they were thrown.
  };
  struct Vouched {
    Seq seq{};
    Authority authority{};
    std::string order;
  };
  struct Record {
    std::uint64_t seeded_dice = 0;
    std::uint64_t thrown_dice = 0;
    std::uint64_t vouched_orders = 0;
    std::uint64_t seed_changes = 0;  ///< after the game's first event, whether or not a die came from the old seed
    std::vector<DiceRun> runs;
    bool runs_left_out = false;
    std::vector<Vouched> vouched;
  };

  /// The header must outlive it.
  explicit Provenance(const Header& header) : wording_(header) {}

  void hear(std::span<const Event> events) override;
  const Record& record() const { return record_; }

 private:
  void note(Seq seq, Face face);

  Wording wording_;
  std::optional<Seed> seed_;
  Record record_;
};

}  // namespace rollcall
