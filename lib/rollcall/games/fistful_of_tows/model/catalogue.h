#pragma once

#include <array>
#include <cstddef>

#include "rollcall/engine/rulebook.h"
#include "rollcall/games/wipe_out.h"

namespace rollcall::fistful_of_tows {

/// Logs number these, so add only at the end.
inline constexpr std::array catalogue{
    Rule{"turn.sequence", Standing::published,
         "A turn is a half-turn for each side. In it the active side calls artillery and moves, the other side's "
         "stands on overwatch fire, the active side fires, the other side returns fire, and the active side places "
         "overwatch. Stands fire only at the enemy."},
    Rule{"fire.once", Standing::interpretation, "A stand fires at most once in each half-turn, its own or the enemy's.",
         Reach::refusal},
    Rule{"move.distance", Standing::stand_in,
         "In its move phase a stand travels along straight legs, in one order or several, as far as its allowance; "
         "each leg is rounded up to a hundredth of an inch. It may not leave the table, and ends facing the way it "
         "last went. Turning to a compass point in that phase is free, and is not moving."},
    Rule{"move.transport", Standing::published,
         "In its move phase infantry may get out where its carrier is or, if it has not moved, board a friendly "
         "carrier within reach that has room. Either is its whole move, and the last thing it does in the phase. A "
         "passenger cannot fire, go on overwatch or be a target."},
    Rule{"overwatch.fire", Standing::published,
         "Only a stand on overwatch may fire ahead of the active side: at any target in the overwatch phase, or "
         "during the move phase at the stand that has just moved or dismounted. Its overwatch lapses when that enemy "
         "half-turn is over."},
    Rule{"overwatch.cost", Standing::reported,
         "Going on overwatch costs a stand a move; the reading says which move, if any."},
    Rule{"ambush", Standing::published,
         "The enemy can neither see nor target a stand in ambush. It is revealed when it fires or moves, or when an "
         "enemy stand ends a leg close by."},
    Rule{"reserves", Standing::published,
         "A reserve is put on the table, at its given point, at the start of its side's move phase in the turn given. "
         "That does not count as moving, and it may move straight away. Until then it takes no part."},
    Rule{"fire.range", Standing::stand_in,
         "A stand's close range is in the stand table, and medium and long range end at multiples of it; a target "
         "exactly at a limit is within it. A stand with no close range reaches as far as small arms do. Nothing "
         "further off may be fired at."},
    Rule{"fire.line", Standing::stand_in,
         "An area of cover is a rectangle, with its edges. It blocks a line of fire that crosses its inside, unless "
         "the firer or the target is in it. A target in cover raises the impact number."},
    Rule{"fire.arc", Standing::stand_in,
         "Fire meets front armour if it comes from within the front arc, limits included, or from the target's own "
         "point. All other fire meets flank armour."},
    Rule{"fire.impact", Standing::published,
         "Against armour the firer rolls as many dice as its rate, and each that reaches the impact number for the "
         "range is an impact. A stand without a penetration cannot fire at armour."},
    Rule{"fire.penetration", Standing::published,
         "Each impact gives as many dice as the firer's penetration exceeds the target's armour, if it does, and all "
         "are rolled together."},
    Rule{"fire.kill", Standing::published,
         "One penetration die that reaches the number to destroy removes the target on the spot. Failing that, each "
         "that reaches the number to hit is a penetration hit."},
    Rule{"fire.passengers", Standing::published,
         "When a carrier is lost, to a penetration die or to a quality check, so are its passengers."},
    Rule{"fire.soft", Standing::published,
         "Against a stand without armour the firer rolls a single die, whatever the range or cover, and hits if it "
         "reaches the number."},
    Rule{"quality.check", Standing::published,
         "Once the firing is over, every surviving stand that was hit rolls a die, in scenario order, and is destroyed "
         "unless it reaches the number for its quality. Its hits are then forgotten; until then it fights as usual. "
         "Artillery hits are checked as the artillery phase ends, and the reading says when others are."},
    Rule{"quality.hits", Standing::published,
         "With ten-sided dice, penetration hits modify the quality check; the reading says how."},
    Rule{
        "artillery.delay", Standing::reported,
        "In its artillery phase each battery may call one mission, at any point of the table, which the enemy is not "
        "told. Missions land, in the order called, at the start of their side's artillery phase once the delay is up."},
    Rule{"artillery.effect", Standing::stand_in,
         "A mission rolls a die for every stand within its radius, friend or enemy, in scenario order, passengers "
         "excepted. A soft stand is hit as by direct fire; armour is hit, never destroyed outright, on the artillery "
         "number. A hidden stand is rolled for without being revealed."},
    Rule{"victory", Standing::stand_in,
         "When the game ends a side scores for each objective that has its stands near it and none of the enemy's, and "
         "for each enemy stand destroyed; equal scores draw. A game with objectives also ends with any phase after "
         "which a side has lost all its stands."},
    Rule{"umpire", Standing::stand_in,
         "In any phase the umpire may place a stand, which is not a move and sets nothing off, or destroy a stand or "
         "battery. He revives nobody.",
         Reach::outside},
    wipe_out_rule,
};

consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

}  // namespace rollcall::fistful_of_tows
