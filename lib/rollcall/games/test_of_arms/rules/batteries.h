#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Counter-battery fire, and what it does to a battery.
namespace rollcall::test_of_arms {

Verdict judge_counter_battery(const Board& board, Entity gun, Entity target, const Refuse& refuse);
void fire_counter_battery(Play& play, MissionId id, Seq cause);
/// Makes a ruling whose outcome is a table result for a battery, and applies it with all that follows.
void apply_result_to_battery(Play& play, Ruling ruling, Seq cause);
void set_status(Play& play, BatteryId guns, Status status, Seq cause);
/// Drops a battery's missions that have yet to land, and lifts its smoke and light.
void cancel_missions(Play& play, BatteryId guns, Seq cause);
/// At the end of a player turn.
void recover_from_suppression(Play& play);

}  // namespace rollcall::test_of_arms
