#pragma once

#include <array>

#include "rollcall/engine/rulebook.h"
#include "rollcall/games/wipe_out.h"

namespace rollcall::test_of_arms {

/// Logs number these, so add only at the end. Numbers are left to the rule set, where a house rule can change them.
inline constexpr auto catalogue = std::to_array<Rule>({
    {"map.hex", Standing::stand_in,
     "A hex is named by its column and row, 0101 at top left. Columns run top to bottom, the even ones half a hex "
     "lower, and the directions are N, NE, SE, S, SW and NW. Orders may name only hexes of the map.",
     Reach::refusal},
    {"map.terrain", Standing::stand_in,
     "Terrain sets the cost of entering a hex, on foot and by vehicle, or bars it. Its cover shifts direct fire, HE, "
     "ICMDP and bombs to the left, but not chemicals or mines."},
    {"map.line", Standing::stand_in,
     "A line of fire joins two hex centres, and is blocked by blocking terrain strictly between them: along a hexside "
     "only if both hexes block, and never by a corner or a unit."},
    {"turn.sequence", Standing::stand_in,
     "A game turn is a player turn for each side, played phase by phase. In drift the active side's smoke and light "
     "are lifted and then clouds age, oldest first; in artillery its missions land in the order plotted. Those two "
     "take no orders."},
    {"move.path", Standing::stand_in,
     "In its side's move phase a unit, or a group from one hex, enters adjacent hexes free of the enemy until its "
     "allowance is spent, in one order or several; damage cuts the allowance, rounding down. Given only the last hex, "
     "it takes the cheapest path (a mixed group its vehicles'), ties going to the earlier direction. All stop where "
     "one is pinned, destroyed, meets mines or can no longer pay."},
    {"move.stacking", Standing::stand_in,
     "No move or dismount may be ordered to end in a hex over the stacking limit, which leaves out individuals and "
     "passengers."},
    {"move.mount", Standing::stand_in,
     "In its side's move phase a troop or individual may pay to mount a friendly vehicle in its hex, or to dismount. A "
     "vehicle holds as many troops as it carries, and any individuals. Passengers do not move, fire or spot, and fire "
     "that names one is aimed at the vehicle."},
    {"fire.once", Standing::stand_in,
     "A unit fires at one enemy unit in a player turn: in its side's first-fire or last-fire or, in the enemy's move, "
     "at a unit that has just moved or dismounted. A mortar's mission is not its fire."},
    {"fire.range", Standing::stand_in,
     "Attack is raised at close range, whole out to the unit's range and cut at long range, past which it cannot fire. "
     "A missile is whole out to its range and stops there. A unit with no attack factor cannot fire."},
    {"fire.odds", Standing::stand_in,
     "Attack, kept as an exact fraction, is divided by defence and rounded down to a column, at best the last. Shifts "
     "come after that. Left of the first column nothing is rolled and nothing happens."},
    {"fire.table", Standing::stand_in, "One die on the attack's column gives no effect, a P (pin) or an X (kill)."},
    {"fire.result", Standing::stand_in,
     "An X destroys. A P pins a troop or individual, and damages a vehicle for good. A P on a unit that is pinned or "
     "damaged already destroys it by two pins, which is not an X."},
    {"fire.pinned", Standing::stand_in,
     "A pinned unit cannot move, mount, dismount, fire or plot. It recovers as its side's player turn ends, unless it "
     "was pinned in that player turn and has no friendly leader, itself included, dismounted in its hex."},
    {"fire.passengers", Standing::stand_in,
     "When a vehicle is destroyed its passengers at once roll a die each, in scenario order: a low one destroys, and "
     "any other leaves the passenger dismounted and pinned, never as a second pin. Nothing else attacks a passenger."},
    {"victory", Standing::stand_in,
     "A side scores for each objective that it was the last to be in, even in passing, and for each enemy unit or "
     "battery destroyed. The higher score wins, after the last turn or, if there are objectives, after a phase that "
     "leaves a side with none of its units."},
    {"stacks.random", Standing::reported,
     "Direct fire at a hex with several dismounted counters may name any of them, and must see that one. A die with a "
     "side for each, in scenario order, then picks the victim, whose defence is used. No companion rolls."},
    {"stacks.target", Standing::published, "Direct fire falls on the unit that it names, and on no other in the hex."},
    {"stacks.individual", Standing::published,
     "A leader or observer can be attacked only when he is alone in his hex, or mounted."},
    {"stacks.companion", Standing::published,
     "When a dismounted troop takes an X from any source, each dismounted individual in its hex at once rolls a die, "
     "in scenario order, and dies on a low one. Two pins, a vehicle's loss and a passenger's bring no such roll."},
    {"stacks.area", Standing::interpretation,
     "A salvo, bomb or cloud attacks each counter in a hex with a die of its own, in scenario order. Its victims are "
     "fixed before the first die, and any who die meanwhile are skipped. Mines, and then clouds, attack only the units "
     "that enter them; dismounting enters nothing."},
    {"vision.range", Standing::published,
     "A unit fires only at what it sees. A sight reaches the least of the vision table's ranges for the conditions "
     "that apply, or the daylight range if none does, and a unit uses the better of its sight and its eyes. Smoke "
     "applies in either end's hex or on the line between (along a hexside, if in both hexes)."},
    {"vision.night", Standing::published,
     "At night the direct attacks of a unit with no sight, or an infra-red one, are weakened."},
    {"vision.lit", Standing::published, "A target in a lit hex is seen as if by day, though smoke still applies."},
    {"artillery.table", Standing::published,
     "In its side's plot phase a battery or mortar plots salvoes, up to its rate in all, of the kinds that its type "
     "has. A mortar reaches as far as its range. HE attacks on the type's column, or with its attack factor against "
     "defence. A mission is judged when plotted, and lands whatever befalls mortar or spotter."},
    {"artillery.spotter", Standing::stand_in,
     "HE and ICMDP need a friendly observer, dismounted and not pinned, with a clear line to the hex and able to see a "
     "vehicle there. A mortar may spot for itself. Nothing scatters."},
    {"artillery.icmdp", Standing::stand_in, "ICMDP attacks AFVs on one fixed column, and all else on another."},
    {"artillery.fascam", Standing::stand_in,
     "FASCAM mines a hex for good. Mines attack any unit that enters, on a fixed column and before any cloud, and it "
     "moves no more in that phase."},
    {"artillery.smoke", Standing::published,
     "Smoke covers its type's number of hexes, from the target hex downwind as far as the map's edge, until its side's "
     "next drift."},
    {"artillery.illum", Standing::published,
     "Illumination lights the target hex and those around it, for both sides, until its own side's next drift."},
    {"battery.counter", Standing::published,
     "A type that has counter-battery fire may aim it at an enemy battery, not a mortar, that has landed a salvo. Each "
     "salvo rolls on a fixed column, unless the battery has been destroyed."},
    {"battery.suppressed", Standing::published,
     "A P suppresses a battery: it cannot plot in its side's next player turn, and recovers as that ends. Its missions "
     "yet to land are dropped and its smoke and light lifted; losses, mines and clouds stay."},
    {"battery.destroyed", Standing::published,
     "A P straight after another destroys a battery, as does an X. Either cancels its missions, as suppression does."},
    {"cloud.strike", Standing::published,
     "The chemicals that a side lands on one hex in one phase make one cloud, with the first of them: light, or heavy "
     "if there are enough. It has as many markers as the largest of them gives, from the target hex downwind."},
    {"cloud.drift", Standing::published,
     "Each turn, before new missions land, a cloud ages: it loses its upwind end and the rest moves with the wind, "
     "until no marker is left."},
    {"cloud.attack", Standing::published,
     "A cloud attacks the units of both sides in it, on the column for its strength and from its upwind hex on, as it "
     "lands and after each ageing. It also attacks a unit the first time in a player turn that it steps in from "
     "outside. Each cloud attacks on its own, oldest first."},
    {"cloud.protection", Standing::published,
     "A cloud's attack shifts left for a pressurised AFV (one enclosed and built late enough) or infantry in chemical "
     "suits, and by less for an enclosed AFV or in rain."},
    {"cloud.degraded", Standing::published,
     "A unit no more hexes from a cloud than the cloud has markers is degraded, whatever its protection: its direct "
     "attacks are weakened, once however many clouds are near."},
    {"chemical.map-wide", Standing::reported,
     "One chemical strike degrades every unit on the map for the rest of the game. Each salvo attacks a row of hexes "
     "from its target downwind, and a bomb its own hex, once, on a fixed column and with no protection. No cloud is "
     "left."},
    {"air.path", Standing::published,
     "Once in its side's plot phase a fighter-bomber flies a straight line along one of the six directions. It may "
     "then drop stores on hexes of that line, the ends included, which land with the artillery."},
    {"air.factors", Standing::published,
     "Each bomb, chemical bomb or flare uses up one of an aircraft's bomb factors, for the rest of the game."},
    {"air.flare", Standing::published, "A flare lights its hex and those around it until its side's next drift."},
    {"air.chem", Standing::published, "A chemical bomb makes a small chemical strike in its hex."},
    {"air.bomb", Standing::stand_in, "A bomb attacks its hex on a fixed column."},
    {"dyo.cost", Standing::published,
     "Each platoon pays asset points once for each kind of sight and for chemical suits, and a battery for each salvo "
     "that it lists. It may plot no others, and a cancelled salvo is spent; one that lists none has no limit. A side "
     "may not exceed its budget."},
    {"dyo.date", Standing::published,
     "In a scenario with a year, a sight is allowed only after the year in which it came in.", Reach::outside},
    {"umpire", Standing::stand_in,
     "In any phase the umpire may place a unit, which sets nothing off; set a status, after which only passengers "
     "roll; or apply a table result with all that follows from it. Nobody is revived.",
     Reach::outside},
    wipe_out_rule,
});

consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

}  // namespace rollcall::test_of_arms
