#pragma once

#include <optional>

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/rules/board.h"

/// The rules, a file for each chapter. `judge_x` says whether an order is allowed; `x` carries out one that is.
namespace rollcall::fistful_of_tows {

/// Who carries out an order, once it is known to be a stand.
inline StandId actor_of(const Order& order) { return as<Stand>(order.actors.front()); }

// sequence.cpp

Verdict judge(const Board& board, const Order& order, const Refuse& refuse);
void resolve(const Play& play, const Order& order);
NextStep open_phase(const Play& play);
NextStep close_phase(const Play& play, Step step);
void end_half_turn(const Play& play);
/// Refuses an order outside this phase of the piece's own half-turn.
Verdict judge_moment(const Board& board, const Order& order, PhaseId phase, const Refuse& refuse);
/// Refuses a piece that is destroyed or in reserve and, under the rule given, one that is no stand.
Verdict judge_presence(const Board& board, Entity piece, RuleId rule, const Refuse& refuse);

// legal_orders.cpp

/// As `Setup::arguments_to_try`: a sample, on a grid of whole inches.
ArgumentsToTry points_to_try(const Board& board, const Order& so_far);

// movement.cpp

Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse);
void move(const Play& play, const Order& order);
Verdict judge_face(const Board& board, const Order& order, const Refuse& refuse);
void face(const Play& play, const Order& order);
Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse);
void mount(const Play& play, const Order& order);
Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse);
void dismount(const Play& play, const Order& order);
/// Puts a stand down at a point, with its passengers.
void carry_to(const Play& play, StandId stand, Point point, Seq cause);

// overwatch.cpp

Verdict judge_overwatch(const Board& board, const Order& order, const Refuse& refuse);
void go_on_overwatch(const Play& play, const Order& order);
/// Refuses to move a stand that owes its move for overwatch.
Verdict judge_overwatch_cost(const Board& board, StandId stand, const Refuse& refuse);
void lapse_overwatch(const Play& play, StandId stand);
/// Whether fire in this phase comes ahead of the active side's.
inline bool is_overwatch_time(PhaseId now) { return now == phase::move || now == phase::overwatch; }

// hiding.cpp

/// Reveals a stand that is in ambush, and its passengers, because it has `fired` or `moved`.
void break_ambush(const Play& play, StandId stand, Word deed);
/// Reveals the ambushes near the point where a stand has ended a leg.
void spot_ambushes(const Play& play, StandId scout, Point point, Seq cause);
void bring_on_reserves(const Play& play);

// aim.cpp

/// How a shot lies.
struct Aim {
  RangeBand band{};
  bool front = false;
  bool cover = false;
};
/// How far a stand can fire.
Length reach(const Rules& rules, const StandType& firer);
/// For a target within reach.
RangeBand band_of(const Rules& rules, const StandType& firer, Point from, Point to);
/// The cover that blocks a line of fire, or null.
const Rectangle* obstacle(const Battle& battle, Point from, Point to);
bool can_fire_at_armour(const StandType& firer);
int impact_number(const Rules& rules, Aim aim);
int dice_for_each_impact(const StandType& firer, const StandType& target, Aim aim);

// fire.cpp

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse);
void fire(const Play& play, const Order& order);

// losses.cpp

/// Notes a hit that is no penetration hit, in `hits` or `shell_hits`.
void take_plain_hit(const Play& play, Field<Stand, int> tally, StandId stand, Seq cause);
void take_penetration_hits(const Play& play, StandId stand, int hits, Seq cause);
enum class Loss : std::uint8_t { outright, failed_check };
void destroy(const Play& play, StandId stand, Loss loss, Seq cause);
/// Makes the next quality check that is due as this phase ends; a step is the row to look on from.
NextStep check_next_stand(const Play& play, Step step);

// artillery.cpp

Verdict judge_call(const Board& board, const Order& order, const Refuse& refuse);
void call(const Play& play, const Order& order);
/// Lands the first mission that is due, if there is one.
bool land_next_mission(const Play& play);

// umpire.cpp

Verdict judge_umpire(const Board& board, const Order& order, const Refuse& refuse);
void umpire_place(const Play& play, const Order& order);
void umpire_set(const Play& play, const Order& order);

// victory.cpp

enum class Counting : std::uint8_t { all_stands, stands_in_view };
std::optional<Side> holder(const Board& board, Point objective, Counting counting);
BySide<int> score(const Board& board);
bool ends_early(const Board& board);
std::optional<Item> defeat_by_wipe_out(const Board& board, Side side);

}  // namespace rollcall::fistful_of_tows
