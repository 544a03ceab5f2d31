#pragma once

#include <array>
#include <cstddef>

#include "rollcall/engine/rulebook.h"
#include "rollcall/games/wipe_out.h"

namespace rollcall::fistful_of_tows {

/// Logs number these, so add only at the end. Logs also hold the general wording: see `rule_sentence.h`.
inline constexpr auto catalogue = std::to_array<Rule>({
    {"turn.sequence", Standing::published,
     "A turn is a half-turn for each side. In it the active side calls artillery and moves, the other side's stands "
     "on overwatch fire, the active side fires, the other side returns fire, and the active side places overwatch.[[| "
     "The order of the phases is {turn.sequence:list}.]] Stands fire only at the enemy."},
    {"fire.once", Standing::interpretation, "A stand fires at most once in each half-turn, its own or the enemy's.",
     Reach::refusal},
    {"move.distance", Standing::stand_in,
     "In its move phase a stand travels along straight legs, in one order or several, as far as its allowance[[| "
     "({{scale}.vehicle_move:inch/inches} for a vehicle, {{scale}.infantry_move:inch/inches} for infantry or a "
     "gun)]]; each leg is rounded up to a hundredth of an inch. It may not leave the table, and ends facing the way "
     "it last went. Turning to a compass point in that phase is free, and is not moving."},
    {"move.transport", Standing::published,
     "In its move phase infantry may get out where its carrier is or, if it has not moved, board a friendly carrier "
     "within [[reach|{transport.reach:inch/inches}]] that has room[[| (stands carried: {stands.*.carries})]]. Either "
     "is its whole move, and the last thing it does in the phase. A passenger cannot fire, go on overwatch or be a "
     "target."},
    {"overwatch.fire", Standing::published,
     "Only a stand on overwatch may fire ahead of the active side: at any target in the overwatch phase, or during "
     "the move phase at the stand that has just moved or dismounted. Its overwatch lapses when that enemy half-turn "
     "is over."},
    {"overwatch.cost", Standing::reported,
     "[[Going on overwatch costs a stand a move; the reading says which move, if any|"
     "{reading.overwatch"
     "|stood-still=A stand cannot both move and go on overwatch in one half-turn"
     "|next-move=A stand that goes on overwatch cannot move in its own next half-turn"
     "|free=Going on overwatch costs a stand nothing}]]."},
    {"ambush", Standing::published,
     "The enemy can neither see nor target a stand in ambush. It is revealed when it fires or moves, or when an enemy "
     "stand ends a leg [[close by|within {ambush.reach:inch/inches} of it]]."},
    {"reserves", Standing::published,
     "A reserve is put on the table, at its given point, at the start of its side's move phase in the turn given. "
     "That does not count as moving, and it may move straight away. Until then it takes no part."},
    {"fire.range", Standing::stand_in,
     "A stand's close range is in the stand table[[| (in inches: {stands.*.close})]], and medium and long range end "
     "at [[multiples of it|{range.medium} and {range.long} times that]]; a target exactly at a limit is within it. A "
     "stand with no close range reaches [[as far as small arms do|{{scale}.small_arms:inch/inches}, with small "
     "arms]]. Nothing further off may be fired at."},
    {"fire.line", Standing::stand_in,
     "An area of cover is a rectangle, with its edges. It blocks a line of fire that crosses its inside, unless the "
     "firer or the target is in it. A target in cover raises the impact number[[| by {cover.impact}]]."},
    {"fire.arc", Standing::stand_in,
     "Fire meets front armour if it comes from within [[the front arc|{arc.degrees} degrees of the way that the "
     "target faces]], limits included, or from the target's own point. All other fire meets flank armour."},
    {"fire.impact", Standing::published,
     "Against armour the firer rolls as many [[dice|{dice}s]] as its rate[[| ({stands.*.rate})]], and each that "
     "reaches [[the impact number for the range|{{dice}.impact.close} at close range, {{dice}.impact.medium} at "
     "medium or {{dice}.impact.long} at long]] is an impact. A stand without a penetration cannot fire at armour."},
    {"fire.penetration", Standing::published,
     "Each impact gives as many dice as the firer's penetration[[| ({stands.*.penetration})]] exceeds the target's "
     "armour[[| (front: {stands.*.front}; flank: {stands.*.flank})]], if it does, and all are rolled together."},
    {"fire.kill", Standing::published,
     "One penetration die that reaches [[the number to destroy|{{dice}.penetration.destroys}]] removes the target on "
     "the spot. Failing that, each that reaches [[the number to hit|{{dice}.penetration.hits}]] is a penetration hit."},
    {"fire.passengers", Standing::published,
     "When a carrier is lost, to a penetration die or to a quality check, so are its passengers."},
    {"fire.soft", Standing::published,
     "Against a stand without armour the firer rolls a single [[die|{dice}]], whatever the range or cover, and hits "
     "if it reaches [[the number|{{dice}.soft}]]."},
    {"quality.check", Standing::published,
     "Once the firing is over, every surviving stand that was hit rolls a [[die|{dice}]], in scenario order, and is "
     "destroyed unless it reaches the number for its quality[[| (green {{dice}.check.green}, average "
     "{{dice}.check.average}, veteran {{dice}.check.veteran}, elite {{dice}.check.elite})]]. Its hits are then "
     "forgotten; until then it fights as usual. Artillery hits are checked as the artillery phase ends, and [[the "
     "reading says when others are|others {reading.check|each-phase=as each of the overwatch, fire and return-fire "
     "phases ends|after-all-fire=as return-fire ends}]]."},
    {"quality.hits", Standing::published,
     "[[With ten-sided dice, penetration hits modify the quality check; the reading says how|"
     "{{dice}.check.hits_count"
     "|false=The number of hits does not change the quality check"
     "|true={reading.hits"
     "|against=Each penetration hit after the first adds {quality.per_hit} to the number needed in the quality check"
     "|against-all=Each penetration hit adds {quality.per_hit} to the number needed in the quality check"
     "|per-hit=In the quality check a stand rolls a die for each hit of any kind, and must pass with all of them"
     "|as-written=Each penetration hit adds {quality.per_hit} to the die in the quality check}}]]."},
    {"artillery.delay", Standing::reported,
     "In its artillery phase each battery may call one mission, at any point of the table, which the enemy is not "
     "told. Missions land, in the order called, at the start of their side's artillery phase [[once the delay is "
     "up|{artillery.turns:turn/turns} later]]."},
    {"artillery.effect", Standing::stand_in,
     "A mission rolls a [[die|{dice}]] for every stand within [[its radius|{artillery.radius:inch/inches} of its "
     "point]], friend or enemy, in scenario order, passengers excepted. A soft stand is hit [[|if the die reaches "
     "{{dice}.soft}, ]]as by direct fire; armour is hit, never destroyed outright, [[on the artillery number|if it "
     "reaches {{dice}.artillery}]]. A hidden stand is rolled for without being revealed."},
    {"victory", Standing::stand_in,
     "When the game ends a side scores[[| {victory.objective:point/points}]] for each objective that has its stands "
     "[[near it|within {victory.radius:inch/inches}]] and none of the enemy's, and[[| {victory.stand:point/points}]] "
     "for each enemy stand destroyed; equal scores draw. A game with objectives also ends with any phase after which "
     "a side has lost all its stands."},
    {"umpire", Standing::stand_in,
     "In any phase the umpire may place a stand, which is not a move and sets nothing off, or destroy a stand or "
     "battery. He revives nobody.",
     Reach::outside},
    wipe_out_rule,
    {"fire.weapon", Standing::stand_in,
     "A stand may make its one fire with a weapon that it carries, in place of its own gun. A weapon may have a least "
     "range, one impact number for all ranges, a limit of shots, or a need to have stood still in this half-turn. A "
     "HEAT weapon meets the target's HEAT armour.",
     Reach::house},
    {"table.area", Standing::stand_in,
     "An area has a terrain, which may make each inch of a move cost more or bar it, limit the inches that a line of "
     "fire may cross, raise the impact number against a target in it, and give that target a die to save each impact "
     "or hit. Higher ground blocks a line of fire.",
     Reach::house},
});

consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

}  // namespace rollcall::fistful_of_tows
