#include "rollcall/study/dispute/order_review.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// Counts the faces that are asked for, and notes those that the seed gave.
class CountedDice final : public Dice {
 public:
  explicit CountedDice(Dice& dice) : dice_(&dice) {}

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override {
    count += static_cast<std::size_t>(asked.count);
    Tally tally = dice_->roll(asked, key, faces);
    if (const auto seeded = std::ranges::count(faces, false, &Face::thrown); seeded > 0)
      from_the_seed.push_back(
          {.subject = asked.subject, .count = static_cast<std::size_t>(seeded), .sides = asked.die.sides});
    return tally;
  }

  std::size_t count = 0;
  std::vector<UnwrittenDice> from_the_seed;

 private:
  Dice* dice_;
};

/// Plays a real match for as long as every die is known, and from there on all the branches or, past the budget,
/// a sample of them.
class OrderReviewer {
 public:
  OrderReviewer(const Scenario& scenario, const Script& script, std::optional<Seed> seed, const ReviewOptions& options)
      : scenario_(scenario),
        setup_(*scenario.setup),
        script_(script),
        options_(options),
        recorder_(review_.events),
        dice_(Tray(script.dice), seed),
        counted_(dice_),
        match_(setup_, scenario.opening, counted_, &recorder_),
        player_(match_, dice_) {
    if (seed) match_.record_seed(*seed);
    review_.legal.dice = script.dice;
    review_.legal.lines.reserve(script.lines.size() +
                                setup_.frame().calendar.sequence.size());  // Trays point into them.
  }

  OrderReview run() && {
    if (scenario_.refusal) add(Fault::Kind::scenario, *scenario_.refusal);
    begin();
    review_.starts.resize(leading_dice_lines(script_.lines), {scenario_.opening.clock});
    for (place_ = review_.starts.size() + 1; place_ <= script_.lines.size(); ++place_) {
      review_.starts.push_back({position().clock, review_.events.size()});
      take(script_.lines[place_ - 1]);
    }
    if (options_.to_the_last_roll) pass_to_the_last_roll();
    clear_the_table();
    if (!branches_) branches_.emplace(setup_, match_.position());
    note_endings();
    review_.still_to_come = branches_->roll_to_come();
    for (const Problem& remark : player_.take_remarks()) warn(remark.origin, remark.message);
    for (const Problem& remark : dice_.remarks()) warn(remark.origin, remark.message);
    return std::move(review_);
  }

 private:
  std::vector<Line>& legal() { return review_.legal.lines; }
  const Tray& tray() { return branches_ ? branches_->emptiest_tray() : dice_.tray(); }
  const Position& position() const { return branches_ ? branches_->going_on() : match_.position(); }
  const Origin& here() const {
    return script_.lines.empty() ? scenario_.tree.origin()
                                 : script_.lines[std::clamp<std::size_t>(place_, 1, script_.lines.size()) - 1].origin;
  }
  void add(Fault::Kind kind, Refusal refusal) { review_.faults.push_back({kind, std::move(refusal), place_}); }
  void warn(const Origin& origin, std::string message) { review_.warnings.push_back({origin, std::move(message)}); }

  void begin() {
    const auto leading = std::span(script_.lines).first(leading_dice_lines(script_.lines));
    legal().assign(leading.begin(), leading.end());
    if (!player_.play(leading)) return note_seeded_dice();
    open_up();
    note_open_roll();
  }

  void take(const Line& line) {
    if (branches_ || !settle(line)) branch(line);
  }

  void pass_to_the_last_roll() {
    const Calendar& calendar = setup_.frame().calendar;
    const int end = *passes_until(Line{Line::Resolve{}}, calendar, position().clock);
    pass_.origin = here();
    while (has_yet_to_reach(end, calendar, position()) &&
           !(branches_ ? branches_->roll_to_come() : roll_to_come(setup_, position())).empty()) {
      take(pass_);
    }
  }

  void note_seeded_dice() {
    for (UnwrittenDice dice : std::exchange(counted_.from_the_seed, {})) {
      dice.place = place_;
      review_.unwritten.push_back(dice);
    }
  }

  /// False if the line's dice leave it open.
  bool settle(const Line& line) {
    Line& kept = legal().emplace_back(line);
    counted_.count = 0;
    counted_.from_the_seed.clear();
    Verdict refusal = player_.play(kept);
    if (!refusal) return note_seeded_dice(), true;
    if (refusal->rule == grounds::too_many_dice) {
      add(Fault::Kind::surplus, *std::move(refusal));
      review_.spare.push_back({place_, kept.faces.size() - counted_.count});
      kept.faces.resize(counted_.count);
      if (player_.play(kept)) throw Bug("a line is refused once its surplus dice are gone");
      return true;
    }
    legal().pop_back();
    if (refusal->rule == grounds::too_few_dice) return false;
    skip(line, *std::move(refusal));
    return true;
  }

  void open_up() try {
    review_.open_from = here();
    branches_.emplace(setup_, scenario_.opening, Branches::Known::thrown_faces, script_.dice, options_.budget);
    if (branches_->play_from_start(legal())) throw Bug("a legal order is refused when it is played again");
  } catch (const OverBudget& over) {
    fall_back_on_samples(over);
  }

  /// Plays the lines so far again. One that no sample allows is passed over: it was legal in a rarer way.
  void fall_back_on_samples(const OverBudget& over) {
    warn(here(), fmt::format("so many dice are open that there are no odds: {}. From here on each line is judged in {} "
                             "ways that they may have fallen, and is a fault only if it is wrong in them all; give "
                             "more of the faces, or --seed to roll them",
                             over.what(), ways_sampled));
    sampled_ = true;
    branches_.emplace(setup_, scenario_.opening, Branches::Known::thrown_faces, script_.dice, budget_of_samples);
    branches_->sample_widely(ways_sampled);
    const std::span<const Line> lines = legal();
    const std::size_t leading = leading_dice_lines(lines);
    branches_->play_from_start(lines.first(leading));
    for (const Line& line : lines.subspan(leading)) branches_->play(line);
  }

  Verdict play_in_branches(const Line& line) try { return branches_->play(line); } catch (const OverBudget& over) {
    fall_back_on_samples(over);
    return branches_->play(line);
  }

  void branch(const Line& line) {
    if (!branches_) open_up();
    if (Verdict refusal = play_in_branches(line)) return skip(line, *std::move(refusal));
    legal().push_back(line);
    const LineReport& report = branches_->report();
    if (!report.skipped.impossible()) {
      review_.doubtful.push_back(place_);
      warn(line.origin, "whether this order is legal depends on an open roll" +
                            (sampled_ ? "" : ": it is skipped with a chance of " + to_string(report.skipped)));
    }
    note_open_roll();
    if (report.surplus == 0) return;
    Refusal surplus = too_many_dice(setup_, position(), std::span(line.faces).last(report.surplus));
    surplus.origin = line.origin;
    review_.spare.push_back({place_, report.surplus});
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
    const LineReport& report = branches_->report();
    if (!report.open) return;
    const OpenRoll& open = *report.open;
    const std::string roll = Wording(setup_.game().vocabulary(), setup_.frame()).of(open.asked);
    const auto dice = [](int count) { return counted(static_cast<std::uint64_t>(count), "die", "dice"); };
    if (!report.always_open) {
      warn(here(), fmt::format("if an open roll fell one way, {} was due here, and its faces are not known", roll));
    } else if (open.missing > 0) {
      review_.unwritten.push_back(
          {place_, open.asked.subject, static_cast<std::size_t>(open.missing), open.asked.die.sides});
      add(Fault::Kind::missing,
          {grounds::too_few_dice, fmt::format("{} is {} short", roll, dice(open.missing)), here()});
    } else {
      add(Fault::Kind::forgotten,
          {grounds::too_few_dice, fmt::format("nobody remembers {} of {}", dice(open.forgotten), roll), here()});
    }
  }

  /// One fault for each `roll` line with faces left, and one for the flat list.
  void clear_the_table() {
    const auto leave = [&](std::size_t place, std::span<const ThrownFace> faces) {
      if (faces.empty()) return;
      add(Fault::Kind::surplus, too_many_dice(setup_, position(), faces));
      review_.spare.push_back({place, faces.size()});
    };
    // The tray holds them in the order of their lines.
    std::span<const Tray::Aside> left = tray().left_aside();
    for (std::size_t place = 1; place <= script_.lines.size(); ++place) {
      const Line& line = script_.lines[place - 1];
      const auto* aside = std::get_if<Line::SetAside>(&line.says);
      ThrownFaces faces;
      for (; aside != nullptr && !left.empty() && faces.size() < line.faces.size(); left = left.subspan(1)) {
        if (left.front().piece != aside->piece || left.front().face->origin.line != line.origin.line) break;
        faces.push_back(*left.front().face);
      }
      leave(place, faces);
    }
    leave(script_.lines.size() + 1, tray().left_in_list());
  }

  void note_endings() {
    if (!sampled_) {
      review_.status_odds = branches_->status_odds();
      return;
    }
    for (const Piece& piece : setup_.frame().pieces) {
      std::set<Status>& statuses = review_.sampled.emplace_back();
      for (std::size_t way = 0; way < branches_->size(); ++way)
        statuses.insert(setup_.game().common_fields().status((*branches_)[way], piece.entity));
    }
  }

  const Scenario& scenario_;
  const Setup& setup_;
  const Script& script_;
  ReviewOptions options_;
  OrderReview review_;
  Recorder recorder_;
  TableDice dice_;
  CountedDice counted_;
  Match match_;
  ScriptPlayer player_;
  std::optional<Branches> branches_;
  bool sampled_ = false;
  Line pass_{Order::pass()};
  std::size_t place_ = 0;
};

}  // namespace

const Fault* OrderReview::fault_at(std::size_t place, Fault::Kind kind) const {
  const auto found =
      std::ranges::find_if(faults, [&](const Fault& fault) { return fault.place == place && fault.kind == kind; });
  return found != faults.end() ? &*found : nullptr;
}

OrderReview review_orders(const Scenario& scenario, const Script& script, std::optional<Seed> seed,
                          const ReviewOptions& options) {
  return OrderReviewer(scenario, script, seed, options).run();
}

}  // namespace rollcall
