#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Who may act, and when: the reasons for refusal that several orders share.
namespace rollcall::test_of_arms {

/// The units that give an order: in scenario order, however it lists them.
Units group_of(const Order& order);

/// Whether it is this phase of the piece's own player turn. `doing` ends the sentence `it cannot ...`.
Verdict judge_phase(const Board& board, Entity piece, PhaseId phase, std::string_view doing, const Refuse& refuse);
Verdict judge_alive(const Board& board, Entity piece, const Refuse& refuse);
/// Whether it is neither destroyed, pinned nor suppressed.
Verdict judge_status(const Board& board, Entity piece, std::string_view doing, const Refuse& refuse);
/// The same, and no passenger.
Verdict judge_can_act(const Board& board, Entity piece, std::string_view doing, const Refuse& refuse);

}  // namespace rollcall::test_of_arms
