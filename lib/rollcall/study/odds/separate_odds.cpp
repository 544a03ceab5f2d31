#include "rollcall/study/odds/separate_odds.h"

#include <algorithm>
#include <utility>

#include "rollcall/engine/script_player.h"
#include "rollcall/study/odds/inference.h"
#include "rollcall/study/odds/recorded_game.h"

namespace rollcall {
namespace {

using CellChances = std::map<Cell, Chance>;

/// Answers what is asked of a recorded game, the cheap questions first, so that a costly one cannot starve them.
class Questions {
 public:
  using Answer = std::function<void(const std::optional<CellChances>&)>;

  explicit Questions(const RecordedGame& game) : game_(game) {}

  void ask(Variable variable, std::size_t steps, Answer answer) {
    all_.push_back({variable, steps, std::move(answer)});
  }
  void ask(Variable variable, Answer answer) {
    const bool is_certain = game_.variables().values_of(variable).size() == 1;
    ask(variable, game_.steps().size(), std::move(answer));
    if (is_certain) all_.back().chances = {{*game_.variables().values_of(variable).begin(), {"1/1", 1}}};
  }

  /// In the order in which they were asked.
  void answer(const OddsBudget& budget) && {
    // A step through a table costs far less than one through the rules.
    constexpr std::size_t table_steps_to_a_step = 8;
    std::size_t steps_left = std::min(budget.steps, SIZE_MAX / table_steps_to_a_step) * table_steps_to_a_step;
    for (const std::size_t positions : {budget.positions / 64, budget.positions}) {
      for (Question& question : all_) {
        if (question.chances) continue;
        OddsBudget share{.positions = positions, .steps = steps_left};
        question.chances =
            chances_after(game_.steps().first(question.steps), game_.variables().opening(), question.variable, share);
        steps_left = share.steps;
      }
    }
    for (const Question& question : all_) question.answer(question.chances);
  }

 private:
  struct Question {
    Variable variable{};
    std::size_t steps = 0;
    Answer answer;
    std::optional<CellChances> chances;
  };

  const RecordedGame& game_;
  std::vector<Question> all_;
};

void ask_about(const Piece& piece, const Setup& setup, const Variables& variables, Questions& questions,
               ExactOdds& odds) {
  const Game& game = setup.game();
  const Entity entity = piece.entity;
  const auto note_statuses = [&game, &odds, entity](const std::optional<CellChances>& chances) {
    StatusOdds& status_odds = *std::ranges::find(odds.status_odds, entity, &StatusOdds::piece);
    if (!chances) return odds.not_exact.push_back(entity);
    status_odds.chances.resize(game.statuses().size());
    for (const auto& [cell, chance] : *chances) status_odds.chances.at(index(Codec<Status>::decode(cell))) = chance;
  };
  const std::optional<FieldId> status = game.common_fields().status_field(entity.kind);
  status ? questions.ask(variables.of(entity, *status), note_statuses) : note_statuses(CellChances{{0, {"1/1", 1}}});

  for (const FieldId field : game.book().lasting_fields) {
    if (entity.kind != unit_kind) break;
    questions.ask(variables.of(entity, field),
                  [&setup, &odds, entity, field](const std::optional<CellChances>& chances) {
                    if (chances && chances->size() > 1)
                      odds.fields.push_back(field_odds(*chances, setup, entity, field));
                  });
  }
}

Verdict record(const OddsQuestion& question, std::optional<RecordedGame>& game, const OddsBudget& budget) {
  const auto* orders = std::get_if<OddsQuestion::Orders>(&question.about);
  if (orders == nullptr) {
    game.emplace(*question.setup, question.position, Branches::Known::nothing, std::span<const ThrownFace>(), budget)
        .close_phase();
    return std::nullopt;
  }
  game.emplace(*question.setup, question.position, orders->known, orders->script->dice, budget);
  const std::span<const Line> lines = orders->script->lines;
  const std::size_t leading = leading_dice_lines(lines);
  for (const Line& line : lines.first(leading)) game->play(line);
  game->begin();
  for (const Line& line : lines.subspan(leading)) {
    if (Verdict refusal = game->play(line)) return refusal;
  }
  return std::nullopt;
}

/// Words come from games that can really happen, which not all of the recorded ones can.
void add_words_from_samples(const OddsQuestion& question, const OddsQuestion::Orders& orders, ExactOdds& odds) {
  constexpr int samples = 32;
  const auto never_allowed = std::ranges::find_if(
      odds.skippable, [](const ExactOdds::SkippableOrder& order) { return order.skipped && order.skipped->certain(); });
  Branches games(*question.setup, question.position, orders.known, orders.script->dice, budget_of_samples);
  games.sample_widely(samples);
  const std::span<const Line> lines = orders.script->lines;
  games.play_from_start(lines.first(leading_dice_lines(lines)));
  for (const Line& line : lines.subspan(leading_dice_lines(lines))) {
    Verdict refusal = games.play(line);
    if (never_allowed != odds.skippable.end() && never_allowed->line == &line)
      return void(odds.refusal = std::move(refusal));
  }
  odds.still_to_come = games.roll_to_come();
}

}  // namespace

std::optional<ExactOdds> separate_odds(const OddsQuestion& question, const OddsBudget& budget) {
  const Setup& setup = *question.setup;
  if (const auto* episode = std::get_if<OddsQuestion::Episode>(&question.about)) {
    const auto* given = episode->first.get<Given>();
    if (given == nullptr || !given->order.is_pass()) return std::nullopt;
  }
  ExactOdds odds;
  std::optional<RecordedGame> game;
  try {
    odds.refusal = record(question, game, budget);
  } catch (const std::exception&) {
    // The rules may well fail in a position that cannot arise. A true fault shows again in whatever is tried next.
    return std::nullopt;
  }

  Questions questions(*game);
  for (const Piece& piece : setup.frame().pieces)
    odds.status_odds.push_back({piece.entity, {setup.game().book().shared(), &setup.game().statuses()}});
  for (const Piece& piece : setup.frame().pieces) {
    if (question.only.value_or(piece.entity) == piece.entity)
      ask_about(piece, setup, game->variables(), questions, odds);
  }
  for (const auto& [line, steps] : game->doubtful_orders()) {
    questions.ask(game->variables().skipped(), steps,
                  [&odds, doubtful = line](const std::optional<CellChances>& chances) {
                    constexpr Cell skipped = Codec<bool>::encode(true);
                    if (!chances) odds.skippable.push_back({doubtful});
                    if (chances && chances->contains(skipped))
                      odds.skippable.push_back({doubtful, chances->at(skipped)});
                  });
  }
  std::move(questions).answer(budget);
  if (const auto* orders = std::get_if<OddsQuestion::Orders>(&question.about))
    add_words_from_samples(question, *orders, odds);
  return odds.refusal ? ExactOdds{.refusal = odds.refusal} : std::move(odds);
}

}  // namespace rollcall
