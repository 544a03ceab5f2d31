#include "rollcall/study/hearing.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// Counts the faces that are asked for.
class CountedDice final : public Dice {
 public:
  explicit CountedDice(Dice& dice) : dice_(&dice) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override {
    count += static_cast<std::size_t>(asked.count);
    return dice_->roll(asked, key, faces);
  }

  std::size_t count = 0;

 private:
  Dice* dice_;
};

/// Plays a real match for as long as every die is known, and from there on all the branches.
class Court {
 public:
  Court(const Scenario& scenario, const Script& script, std::optional<Seed> seed, const OddsBudget& budget)
      : scenario_(scenario),
        setup_(*scenario.setup),
        script_(script),
        budget_(budget),
        recorder_(hearing_.events),
        dice_(Tray(script.dice), seed),
        counted_(dice_),
        match_(setup_, scenario.opening, counted_, &recorder_),
        player_(match_, dice_) {
    if (seed) match_.record_seed(*seed);
    hearing_.legal.dice = script.dice;
    hearing_.legal.lines.reserve(script.lines.size());  // Trays point into them.
  }

  Hearing sit() && {
    if (scenario_.refusal) add(Fault::Kind::scenario, *scenario_.refusal);
    try {
      begin();
      for (place_ = leading_dice_lines(script_.lines) + 1; place_ <= script_.lines.size(); ++place_) {
        const Line& line = script_.lines[place_ - 1];
        if (branches_ || !settle(line)) branch(line);
      }
      clear_the_table();
      if (!branches_) branches_.emplace(setup_, match_.position());
      hearing_.prospects = branches_->prospects();
      hearing_.still_to_come = branches_->roll_to_come();
    } catch (const OverBudget& over) {
      warn(here(),
           fmt::format("so many dice are open that nothing from here on is judged: {}; give more of the faces, or "
                       "--seed to roll them",
                       over.what()));
      if (shortage_) add(Fault::Kind::missing, {shortage_->rule, shortage_->reason, here()});
    }
    for (const Problem& remark : dice_.remarks()) warn(remark.origin, remark.message);
    return std::move(hearing_);
  }

 private:
  std::vector<Line>& legal() { return hearing_.legal.lines; }
  const Tray& tray() { return branches_ ? branches_->emptiest_tray() : dice_.tray(); }
  const Position& position() const { return branches_ ? (*branches_)[0] : match_.position(); }
  const Origin& here() const {
    return script_.lines.empty() ? scenario_.tree.origin()
                                 : script_.lines[std::clamp<std::size_t>(place_, 1, script_.lines.size()) - 1].origin;
  }
  void add(Fault::Kind kind, Refusal refusal) { hearing_.faults.push_back({kind, std::move(refusal), place_}); }
  void warn(const Origin& origin, std::string message) { hearing_.warnings.push_back({origin, std::move(message)}); }

  void begin() {
    const auto leading = std::span(script_.lines).first(leading_dice_lines(script_.lines));
    legal().assign(leading.begin(), leading.end());
    shortage_ = player_.play(leading);
    if (!shortage_) return;
    open_up();
    note_open_roll();
  }

  /// False if the line's dice leave it open.
  bool settle(const Line& line) {
    Line& kept = legal().emplace_back(line);
    counted_.count = 0;
    Verdict refusal = player_.play(kept);
    if (!refusal) return true;
    if (refusal->rule == grounds::too_many_dice) {
      add(Fault::Kind::surplus, *std::move(refusal));
      kept.faces.resize(counted_.count);
      if (player_.play(kept)) throw Bug("a line is refused once its surplus dice are gone");
      return true;
    }
    legal().pop_back();
    if (refusal->rule == grounds::too_few_dice) {
      shortage_ = std::move(refusal);
      return false;
    }
    skip(line, *std::move(refusal));
    return true;
  }

  void open_up() {
    hearing_.open_from = here();
    branches_.emplace(setup_, scenario_.opening, Branches::Known::thrown_faces, script_.dice, budget_);
    if (branches_->play_from_start(legal())) throw Bug("a legal order is refused when it is played again");
  }

  void branch(const Line& line) {
    if (!branches_) open_up();
    if (Verdict refusal = branches_->play(line)) return skip(line, *std::move(refusal));
    legal().push_back(line);
    const LineReport& report = branches_->report();
    if (!report.skipped.impossible()) {
      hearing_.doubtful.push_back(place_);
      warn(line.origin,
           fmt::format("whether this order is legal hangs on an open roll: it is skipped with a chance of {}",
                       to_string(report.skipped)));
    }
    note_open_roll();
    if (report.surplus == 0) return;
    Refusal surplus = too_many_dice(setup_, position(), std::span(line.faces).last(report.surplus));
    surplus.origin = line.origin;
    add(Fault::Kind::surplus, std::move(surplus));
  }

  void skip(const Line& line, Refusal refusal) {
    add(Fault::Kind::order, std::move(refusal));
    if (!line.faces.empty() || tray().left_in_list().empty() || !std::holds_alternative<Order>(line.says)) return;
    warn(line.origin,
         "skipping this order makes the flat list of dice unsafe: any that were thrown for it now go to later rolls. "
         "Write each order's dice on its own line, after a colon");
  }

  /// A die is missing only if it was due however the earlier ones fell.
  void note_open_roll() {
    shortage_.reset();
    const LineReport& report = branches_->report();
    if (!report.open) return;
    const OpenRoll& open = *report.open;
    const std::string roll = Wording(setup_.game().vocabulary(), setup_.frame()).of(open.asked);
    const auto dice = [](int count) { return counted(static_cast<std::uint64_t>(count), "die", "dice"); };
    if (!report.always_open) {
      warn(here(), fmt::format("if an open roll fell one way, {} was due here, and its faces are not known", roll));
    } else if (open.missing > 0) {
      add(Fault::Kind::missing,
          {grounds::too_few_dice, fmt::format("{} is {} short", roll, dice(open.missing)), here()});
    } else {
      add(Fault::Kind::forgotten,
          {grounds::too_few_dice, fmt::format("nobody remembers {} of {}", dice(open.forgotten), roll), here()});
    }
  }

  /// One fault for each `roll` line with faces left, and one for the flat list.
  void clear_the_table() {
    std::vector<ThrownFaces> left;
    for (const Tray::Aside& aside : tray().left_aside()) {
      if (left.empty() || left.back().front().origin.line != aside.face->origin.line) left.emplace_back();
      left.back().push_back(*aside.face);
    }
    if (const auto list = tray().left_in_list(); !list.empty()) left.emplace_back(list.begin(), list.end());
    for (const ThrownFaces& faces : left) add(Fault::Kind::surplus, too_many_dice(setup_, position(), faces));
  }

  const Scenario& scenario_;
  const Setup& setup_;
  const Script& script_;
  OddsBudget budget_;
  Hearing hearing_;
  Recorder recorder_;
  TableDice dice_;
  CountedDice counted_;
  Match match_;
  ScriptPlayer player_;
  std::optional<Branches> branches_;
  Verdict shortage_;  ///< The match's own word on the first open roll, until the branches have had theirs.
  std::size_t place_ = 0;
};

}  // namespace

Hearing hear(const Scenario& scenario, const Script& script, std::optional<Seed> seed, const OddsBudget& budget) {
  return Court(scenario, script, seed, budget).sit();
}

}  // namespace rollcall
