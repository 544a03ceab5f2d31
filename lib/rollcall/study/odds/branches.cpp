#include "rollcall/study/odds/branches.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/study/odds/frontier.h"

namespace rollcall {

std::optional<Status> StatusOdds::certain() const {
  const auto found = std::ranges::find_if(chances, &Chance::certain);
  return found != chances.end() ? std::optional(static_cast<Status>(found - chances.begin())) : std::nullopt;
}

class Branches::Tree {
 public:
  Tree(const Setup& game, Position position, Known known, std::span<const ThrownFace> list, OddsBudget budget)
      : setup(game),
        dice(budget.positions, known == Known::thrown_faces),
        keeps_faces_(known == Known::thrown_faces),
        budget_(budget),
        ledger_(game, position, dice, Ledger::Keeps::nothing) {
    branches.push_back({std::move(position), {}, keeps_faces_ ? Tray(list) : Tray(), Weight::certain()});
  }

  void begin() {
    begin_line({});
    advance([](const Branch&) { return true; }, [&](const Branch&) { return begin_game(ledger_, std::nullopt); });
    end_line();
  }

  Verdict play(const Line& line) {
    report = {};
    if (std::holds_alternative<Line::Reseed>(line.says)) return std::nullopt;
    const std::span<const ThrownFace> faces = keeps_faces_ ? std::span(line.faces) : std::span<const ThrownFace>();
    if (const auto* aside = std::get_if<Line::SetAside>(&line.says)) {
      const int from = serves_from(*aside, setup.frame().calendar, going_on().clock);
      for (Branch& branch : branches) branch.tray.set_aside(aside->piece, faces, from);
      return std::nullopt;
    }
    if (Verdict refusal = judge(line)) {
      refusal->origin = line.origin;
      return refusal;
    }
    begin_line(faces);
    carry_out(line);
    end_line();
    previous_ = &line;
    return std::nullopt;
  }

  /// Takes the steps of one stage of the present phase, and stops short of what would follow it.
  void run(Progress::Stage stage) {
    for (Branch& branch : branches) branch.progress = {is_over(branch.position) ? Progress::Stage::waiting : stage};
    finish_steps([&](const Branch& branch) {
      const Step step = branch.progress.step;
      const NextStep next =
          stage == Progress::Stage::opening ? setup.open_phase(ledger_, step) : setup.close_phase(ledger_, step);
      return next ? Progress{stage, *next} : Progress{};
    });
  }

  bool follow_up_checks() {
    const Calendar& calendar = setup.frame().calendar;
    dice.closed = true;
    rolled_ = false;
    for (Clock clock = going_on().clock; !dice.rolled_for.empty(); clock = calendar.after(clock)) {
      for (Branch& branch : branches) branch.position.clock = clock;
      run(Progress::Stage::closing);
      if (calendar.ends_player_turn(clock)) break;
    }
    return rolled_;
  }

  const Position& going_on() const {
    const auto found = std::ranges::find_if(branches, [](const Branch& branch) { return !is_over(branch.position); });
    return (found != branches.end() ? *found : branches.front()).position;
  }

  const Setup& setup;
  WatchedDice dice;
  std::vector<Branch> branches;
  LineReport report;

 private:
  void begin_line(std::span<const ThrownFace> faces) {
    dice.first_open.reset();
    for (Branch& branch : branches) {
      branch.tray.begin_line(faces);
      branch.covered = true;
    }
  }

  void end_line() {
    report.open = dice.first_open;
    report.always_open = report.open && std::ranges::none_of(branches, &Branch::covered);
    report.surplus = branches.front().tray.left_on_line().size();
    for (Branch& branch : branches) {
      report.surplus = std::min(report.surplus, branch.tray.left_on_line().size());
      branch.tray.begin_line({});
    }
  }

  bool allows(const Branch& branch, const Order& order) const {
    return !judge_order(setup, branch.position, order, Refuse::Reasons::unworded);
  }

  Verdict judge(const Line& line) const {
    const auto* order = std::get_if<Order>(&line.says);
    if (order == nullptr) return judge_heading(line, previous_, setup, going_on());
    if (std::ranges::any_of(branches, [&](const Branch& branch) { return allows(branch, *order); }))
      return std::nullopt;
    // That the dice destroyed somebody in one branch is not why every branch refuses.
    for (const Branch& branch : branches) {
      Verdict refusal = judge_order(setup, branch.position, *order);
      if (refusal->rule != grounds::dead_stay_dead && !is_over(branch.position)) return refusal;
    }
    return judge_order(setup, going_on(), *order);
  }

  void carry_out(const Line& line) {
    if (const auto* order = std::get_if<Order>(&line.says)) return give(*order);
    const Calendar& calendar = setup.frame().calendar;
    const int target = *passes_until(line, calendar, going_on().clock);
    while (has_yet_to_reach(target, calendar, going_on())) give(Order::pass());
  }

  void give(const Order& order) {
    Weight skipped;
    const auto applies = [&](Branch& branch) {
      if (allows(branch, order)) return true;
      skipped += branch.weight;
      branch.covered = false;  // It has no say in whether the line's dice were enough.
      return false;
    };
    advance(applies, [&](const Branch&) { return rollcall::carry_out(setup, ledger_, order); });
    report.skipped = skipped.reduced();
  }

  /// Takes a first step in the branches that it applies to, then all that follow from it.
  template <class Applies, class First>
  void advance(Applies applies, First first) {
    step(applies, first);
    finish_steps([&](const Branch& branch) { return take_step(setup, ledger_, branch.progress); });
  }

  template <class Take>
  void finish_steps(Take take) {
    const auto under_way = [](const Branch& branch) { return !branch.progress.waiting(); };
    while (std::ranges::any_of(branches, under_way)) step(under_way, take);
  }

  template <class Applies, class Take>
  void step(Applies applies, Take take) {
    Frontier next(budget_);
    for (Branch& branch : branches) {
      if (applies(branch)) {
        fork(branch, take, next);
      } else {
        spend_a_step();
        next.add(branch.position, branch.progress, branch.tray, branch.weight, branch.covered, branch.sample);
      }
    }
    branches = std::move(next).take();
  }

  template <class Take>
  void fork(const Branch& branch, Take take, Frontier& next) try {
    do {
      spend_a_step();
      ledger_.reset(branch.position);
      dice.begin_path(branch);
      const Progress progress = take(branch);
      Weight weight = branch.weight;
      if (dice.ways.weight() != nullptr) weight *= *dice.ways.weight();
      rolled_ |= dice.path.rolled;
      // Another piece's check is stepped over.
      next.add(dice.path.foreign ? branch.position : ledger_.position(), progress, dice.ways.tray(), weight,
               branch.covered && !dice.path.open, branch.sample);
    } while (dice.ways.next_path());
  } catch (const TooManyWays& pool) {
    throw OverBudget(pool.problems());
  }

  void spend_a_step() {
    if (budget_.on_step != nullptr) (*budget_.on_step)();
    if (++steps_ > budget_.steps)
      throw OverBudget(fmt::format("exact odds would need more than {}", counted(budget_.steps, "step")));
  }

  bool keeps_faces_;
  OddsBudget budget_;
  Ledger ledger_;
  std::size_t steps_ = 0;
  bool rolled_ = false;
  const Line* previous_ = nullptr;
};

Branches::Branches(const Setup& setup, Position position, Known known, std::span<const ThrownFace> dice,
                   OddsBudget budget)
    : tree_(std::make_unique<Tree>(setup, std::move(position), known, dice, budget)) {}

Branches::Branches(Branches&& other) noexcept = default;
Branches& Branches::operator=(Branches&& other) noexcept = default;
Branches::~Branches() = default;

void Branches::begin() { tree_->begin(); }

Verdict Branches::play(const Line& line) { return tree_->play(line); }

Verdict Branches::play_from_start(std::span<const Line> lines) {
  const std::size_t leading = leading_dice_lines(lines);
  for (const Line& line : lines.first(leading)) play(line);
  begin();
  for (const Line& line : lines.subspan(leading)) {
    if (Verdict refusal = play(line)) return refusal;
  }
  return std::nullopt;
}

const LineReport& Branches::report() const { return tree_->report; }

void Branches::open_phase() { tree_->run(Progress::Stage::opening); }

void Branches::close_phase() { tree_->run(Progress::Stage::closing); }

bool Branches::follow_up_checks() { return tree_->follow_up_checks(); }

void Branches::sample_with(Seed seed) { tree_->dice.sample = seed; }

void Branches::sample_widely(int samples) {
  sample_with(Seed{});
  tree_->branches.resize(static_cast<std::size_t>(samples), Branch(tree_->branches.front()));
  for (int number = 0; Branch & branch : tree_->branches) branch.sample = ++number;
}

std::span<const Entity> Branches::rolled_for() const { return tree_->dice.rolled_for; }

const Tray& Branches::emptiest_tray() const {
  const auto left = [](const Branch& branch) {
    return branch.tray.left_aside().size() + branch.tray.left_in_list().size();
  };
  return std::ranges::min_element(tree_->branches, {}, left)->tray;
}

std::string Branches::roll_to_come() const {
  constexpr std::size_t branches_tried = 256;
  for (std::size_t branch = 0; branch < size(); branch += 1 + (size() / branches_tried)) {
    if (std::string coming = rollcall::roll_to_come(tree_->setup, (*this)[branch]); !coming.empty()) return coming;
  }
  return {};
}

std::size_t Branches::size() const { return tree_->branches.size(); }

const Position& Branches::operator[](std::size_t branch) const { return tree_->branches.at(branch).position; }

const Position& Branches::going_on() const { return tree_->going_on(); }

Chance Branches::chance_that(const std::function<bool(const Position&)>& holds) const {
  Weight sum;
  for (const Branch& branch : tree_->branches) {
    if (holds(branch.position)) sum += branch.weight;
  }
  return sum.reduced();
}

std::vector<StatusOdds> Branches::status_odds() const {
  const CommonFields& fields = tree_->setup.game().common_fields();
  const std::vector<Branch>& branches = tree_->branches;
  const Statuses& statuses = fields.statuses();
  std::vector<Weight> sums(statuses.size());
  std::vector<StatusOdds> all;
  for (const Piece& piece : tree_->setup.frame().pieces) {
    const auto status_in = [&](const Branch& branch) { return index(fields.status(branch.position, piece.entity)); };
    StatusOdds& status_odds = all.emplace_back(
        StatusOdds{piece.entity, {tree_->setup.game().book().shared(), &statuses}, std::vector<Chance>(sums.size())});
    std::ranges::fill(sums, Weight());
    if (std::ranges::count(branches, status_in(branches.front()), status_in) == std::ssize(branches)) {
      sums.at(status_in(branches.front())) = Weight::certain();  // Most pieces are onlookers, and need no sums.
    } else {
      for (const Branch& branch : branches) sums.at(status_in(branch)) += branch.weight;
    }
    std::ranges::transform(sums, status_odds.chances.begin(), &Weight::reduced);
  }
  return all;
}

}  // namespace rollcall
