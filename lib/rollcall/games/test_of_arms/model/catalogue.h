#pragma once

#include <array>

#include "rollcall/engine/rulebook.h"
#include "rollcall/games/wipe_out.h"

namespace rollcall::test_of_arms {

/// Logs number these, so add only at the end. Logs also hold the general wording: see `rule_sentence.h`.
inline constexpr auto catalogue = std::to_array<Rule>({
    {"map.hex", Standing::stand_in,
     "A hex is named by its column and row, 0101 at top left. Columns run top to bottom, the even ones half a hex "
     "lower, and the directions are N, NE, SE, S, SW and NW. Orders may name only hexes of the map.[[| A "
     "scenario may number its map otherwise, and set the odd columns lower.]]",
     Reach::refusal},
    {"map.terrain", Standing::stand_in,
     "Terrain sets the cost of entering a hex, on foot[[| ({terrain.*.foot})]] and by vehicle[[| "
     "({terrain.*.vehicle})]], [[or bars it|and any not listed bars it]]. Its cover shifts direct fire, HE, ICMDP and "
     "bombs to the left[[| ({terrain.*.shift})]], but not chemicals or mines."},
    {"map.line", Standing::stand_in,
     "A line of fire joins two hex centres, and is blocked by blocking terrain[[|{terrain.*.blocks:names|=|*= "
     "({terrain.*.blocks:names})}]] strictly between them: along a hexside only if both hexes block, and never by a "
     "corner or a unit."},
    {"turn.sequence", Standing::stand_in,
     "A game turn is a player turn for each side, played phase by phase[[|: {turn.sequence:list}]]. In drift the "
     "active side's smoke and light are lifted and then clouds age, oldest first; in artillery its missions land in "
     "the order plotted[[|{reading.missions_land|next-turn=, a turn late unless they are counter-battery fire}]]. "
     "Those two take no orders."},
    {"move.path", Standing::stand_in,
     "In its side's move phase a unit, or a group from one hex, enters adjacent hexes free of the enemy until its "
     "allowance is spent, in one order or several; damage [[cuts the allowance|multiplies the allowance by "
     "{move.damaged:fraction}]], rounding down. Given only the last hex, it takes the cheapest path (a mixed group its "
     "vehicles'), ties going to the earlier direction. All stop where one is pinned, destroyed, meets mines or can no "
     "longer pay."},
    {"move.stacking", Standing::stand_in,
     "No move or dismount may be ordered to end in a hex over the stacking limit[[| of "
     "{move.stacking:counter/counters}]], which leaves out individuals and passengers."},
    {"move.mount", Standing::stand_in,
     "In its side's move phase a troop or individual may pay[[| {move.mount:movement point/movement points}]] to mount "
     "a friendly vehicle in its hex, or to dismount. A vehicle holds as many troops as it carries, and any "
     "individuals. Passengers do not move, fire or spot, and fire that names one is aimed at the vehicle."},
    {"fire.once", Standing::stand_in,
     "A unit fires at one enemy unit in a player turn: in its side's first-fire or last-fire or, in the enemy's move, "
     "at a unit that has just moved or dismounted. A mortar's mission is not its fire."},
    {"fire.range", Standing::stand_in,
     "Attack is [[raised|multiplied by {fire.close.attack:fraction}]] at close range[[| (up to "
     "{fire.close.reach:fraction} times the unit's range, rounded down)]], whole out to the unit's range and "
     "[[cut|multiplied by {fire.long.attack:fraction}]] at long range[[| (up to {fire.long.reach:fraction} times)]], "
     "past which it cannot fire. A missile is whole out to its range and stops there. A unit with no attack factor "
     "cannot fire."},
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
     "When a vehicle is destroyed its passengers at once roll a [[die|d{passenger.die}]] each, in scenario order: [[a "
     "low one|{passenger.dies_on:faces}]] destroys, and any other leaves the passenger dismounted and pinned, never as "
     "a second pin. Nothing else attacks a passenger."},
    {"victory", Standing::stand_in,
     "A side scores[[| {victory.objective:point/points}]] for each objective that it was the last to be in, even in "
     "passing, and[[| {victory.kill}]] for each enemy unit or battery destroyed. The higher score wins, after the last "
     "turn or, if there are objectives, after a phase that leaves a side with none of its units."},
    {"stacks.random", Standing::reported,
     "[[|{stacks|target=Not in use. }]]Direct fire at a hex with several dismounted counters may name any of them, and "
     "must see that one. A die with a side for each, in scenario order, then picks the victim, whose defence is used. "
     "No companion rolls."},
    {"stacks.target", Standing::published,
     "[[|{stacks|random=Not in use. }]]Direct fire falls on the unit that it names, and on no other in the hex."},
    {"stacks.individual", Standing::published,
     "[[|{stacks|random=Not in use. }]]A leader or observer can be attacked only when he is alone in his "
     "hex[[|{reading.alone|only-individuals= or with other individuals only}]], or mounted."},
    {"stacks.companion", Standing::published,
     "[[|{stacks|random=Not in use. }]]When a dismounted troop takes an X from any source, each dismounted individual "
     "in its hex at once rolls a [[die|d{companion.die}]], in scenario order, and dies on [[a low "
     "one|{companion.dies_on:faces}]]. Two pins, a vehicle's loss and a passenger's bring no such roll."},
    {"stacks.area", Standing::interpretation,
     "A salvo, bomb or cloud attacks each counter in a hex with a die of its own, in scenario order. Its victims are "
     "fixed before the first die, and any who die meanwhile are skipped. Mines, and then clouds, attack only the units "
     "that enter them; dismounting enters nothing.[[|{stacks|target= A shielded individual is "
     "{reading.area_fire|spares=spared|hits=attacked} by explosives and mines, and "
     "{reading.gas|spares=spared|hits=attacked} by gas.}]]"},
    {"vision.range", Standing::published,
     "A unit fires only at what it sees. A sight reaches the least of the vision table's ranges for the conditions "
     "that apply, or the daylight range if none does, and a unit uses [[the better of its sight and its "
     "eyes|{visibility|table=the better of its sight and its eyes|eyes=its eyes alone}]]. Smoke applies in either "
     "end's hex or on the line between (along a hexside, if in both hexes)."},
    {"vision.night", Standing::published,
     "[[|{visibility|eyes=Not in use. }]]At night the direct attacks of [[a unit with no sight, or an infra-red "
     "one,|{night.weakens.*:names|=no unit|ir or none=a unit with no sight, or an infra-red one,|*=a unit whose sight "
     "is {night.weakens.*:names}}]] are [[weakened|multiplied by {night.attack:fraction}]]."},
    {"vision.lit", Standing::published,
     "A target in a lit hex is seen as if by day, though smoke still applies[[|{reading.lit_rain|applies=, and so does "
     "rain}]].[[|{visibility|table= Night {reading.lit_halving|stays=still weakens|lifted=does not weaken} fire at "
     "it.}]]"},
    {"artillery.table", Standing::published,
     "In its side's plot phase a battery or mortar plots salvoes, up to its rate[[| ({artillery.types.*.rate})]] in "
     "all, of the kinds that its type has. A mortar reaches as far as its range. HE attacks on the type's column, or "
     "with its attack factor against defence. A mission is judged when plotted, and lands whatever befalls mortar or "
     "spotter."},
    {"artillery.spotter", Standing::stand_in,
     "HE and ICMDP need a friendly observer, dismounted and not pinned, with a clear line to the hex and able to see a "
     "vehicle there. A mortar may spot for itself. Nothing scatters."},
    {"artillery.icmdp", Standing::stand_in,
     "ICMDP attacks AFVs on [[one fixed column|the {artillery.icmdp_afv} column]], and all else on [[another|the "
     "{artillery.icmdp_soft} column]]."},
    {"artillery.fascam", Standing::stand_in,
     "FASCAM mines a hex for good. Mines attack any unit that enters, on [[a fixed|the {artillery.mines}]] column and "
     "before any cloud, and it moves no more in that phase."},
    {"artillery.smoke", Standing::published,
     "Smoke covers [[its type's number of hexes|{smoke|fixed={artillery.fixed_smoke:hex/hexes}|by-type=its type's "
     "number of hexes ({artillery.types.*.smoke})}]], from the target hex downwind as far as the map's edge, until its "
     "side's next drift."},
    {"artillery.illum", Standing::published,
     "[[|{illumination|off=Not in use. }]]Illumination lights the target hex and those [[around|within "
     "{artillery.illum_radius:hex/hexes} of]] it, for both sides, until its own side's next drift."},
    {"battery.counter", Standing::published,
     "[[|{counter_battery|off=Not in use. }]]A type that has counter-battery fire may aim it at an enemy battery, not "
     "a mortar, that has landed a salvo. Each salvo rolls on [[a fixed|the {artillery.counter_battery}]] column, "
     "unless the battery has been destroyed."},
    {"battery.suppressed", Standing::published,
     "A P suppresses a battery: it cannot plot in its side's next player turn, and recovers as that ends. Its missions "
     "yet to land are dropped and its smoke and light lifted; losses, mines and clouds stay."},
    {"battery.destroyed", Standing::published,
     "A P [[straight after another|{reading.succession|rolls=straight after another, with no miss and no game turn "
     "without a roll between them,|suppressed=while it is suppressed}]] destroys a battery, as does an X. Either "
     "cancels its missions, as suppression does."},
    {"cloud.strike", Standing::published,
     "[[|{chemical|map-wide=Not in use. }]]The chemicals that a side lands on one hex in one phase make one cloud, "
     "with the first of them: light, or heavy if there are [[enough|{cloud.heavy_salvoes} or more]]. It has as many "
     "markers as the largest of them gives[[| ({artillery.types.*.chem})]], from the target hex downwind."},
    {"cloud.drift", Standing::published,
     "[[|{chemical|map-wide=Not in use. }]][[Each turn|{reading.cloud_turn|own=In its own side's drift|game=In the "
     "second side's drift|player=In every drift}]], before new missions land, a cloud ages: it loses "
     "[[|{cloud.loses:marker/markers} at ]]its upwind end and the rest moves[[| {cloud.drifts:hex/hexes}]] with the "
     "wind, until no marker is left.[[| Markers past the map's edge {reading.off_map|keep=still count|remove=are "
     "removed}.]]"},
    {"cloud.attack", Standing::published,
     "[[|{chemical|map-wide=Not in use. }]]A cloud attacks the units of both sides in it, on the column for its "
     "strength[[| (light {cloud.attack.light}, heavy {cloud.attack.heavy})]] and from its upwind hex on, as it lands "
     "and after each ageing. It also attacks a unit the first time in a player turn that it steps in from outside. "
     "Each cloud attacks on its own, oldest first."},
    {"cloud.protection", Standing::published,
     "[[|{chemical|map-wide=Not in use. }]]A cloud's attack shifts left[[| by "
     "{protection.pressurised:column/columns}]] for a pressurised AFV (one enclosed and built [[late enough|after "
     "{protection.pressurised_after}]])[[ or|, by {protection.suits} for]] infantry in chemical suits, [[and by "
     "less|by {protection.enclosed}]] for an enclosed AFV [[or|and by {protection.rain}]] in rain.[[| What counts is "
     "{reading.protection:meaning}.]]"},
    {"cloud.degraded", Standing::published,
     "[[|{chemical|map-wide=Not in use. }]]A unit no more hexes from a cloud[[|'s "
     "{reading.radius|any-marker=nearest|upwind-marker=upwind} marker]] than the cloud has markers is degraded, "
     "whatever its protection: its direct attacks are [[weakened|multiplied by {cloud.degraded:fraction}]], once "
     "however many clouds are near."},
    {"chemical.map-wide", Standing::reported,
     "[[|{chemical|cloud=Not in use. }]]One chemical strike degrades every unit on the map for the rest of the "
     "game[[|, multiplying its direct attacks by {map_wide.degraded:fraction}]]. Each salvo attacks a row of "
     "[[hexes|{map_wide.salvo_hexes:hex/hexes}]] from its target downwind, and a bomb [[its own "
     "hex|{map_wide.bomb_hexes|1=its own hex|*=a row of {map_wide.bomb_hexes}}]], once, on [[a fixed|the "
     "{map_wide.attack}]] column and with no protection. No cloud is left."},
    {"air.path", Standing::published,
     "Once in its side's plot phase a fighter-bomber flies a straight line along one of the six directions. It may "
     "then drop stores on hexes of that line, the ends included, which land with the artillery."},
    {"air.factors", Standing::published,
     "Each bomb, chemical bomb or flare uses up one of an aircraft's bomb factors, for the rest of the game."},
    {"air.flare", Standing::published,
     "[[|{air_stores|off=Not in use. }]]A flare lights its hex and those [[around|within {air.flare_radius:hex/hexes} "
     "of]] it until its side's next drift."},
    {"air.chem", Standing::published,
     "[[|{air_stores|off=Not in use. }]]A chemical bomb makes a [[small |]]chemical strike[[|{chemical|cloud= of "
     "{air.chem:marker/markers}}]] in its hex."},
    {"air.bomb", Standing::stand_in, "A bomb attacks its hex on [[a fixed|the {air.bomb}]] column."},
    {"dyo.cost", Standing::published,
     "Each platoon pays asset points once for each kind of sight[[| (ir {cost.sight.ir}, ii {cost.sight.ii}, thermal "
     "{cost.sight.thermal})]] and for chemical suits[[| ({cost.chem_suits})]], and a battery for each salvo that it "
     "lists[[| (HE or illumination {cost.salvo.he}, smoke "
     "{smoke|by-type={cost.salvo.smoke}|fixed={cost.salvo.fixed_smoke}}, any other {cost.salvo.other})]]. It may plot "
     "no others, and a cancelled salvo is spent; one that lists none has no limit. A side may not exceed its budget."},
    {"dyo.date", Standing::published,
     "In a scenario with a year, a sight is allowed only after the year in which it came in[[| (ir {sight_after.ir}, "
     "ii {sight_after.ii}, thermal {sight_after.thermal})]].",
     Reach::outside},
    {"umpire", Standing::stand_in,
     "In any phase the umpire may place a unit, which sets nothing off; set a status, after which only passengers "
     "roll; or apply a table result with all that follows from it. Nobody is revived.",
     Reach::outside},
    wipe_out_rule,
    {"map.road", Standing::stand_in,
     "A step between two hexes that follow each other on a road costs the road's price[[| ({road.foot} on foot, "
     "{road.vehicle} by vehicle)]], whatever the terrain or the hexside.",
     Reach::house},
    {"map.hexside", Standing::stand_in,
     "What lies along a hexside adds to the cost of crossing it, or bars it.[[| A river "
     "{hexside.river.foot|none=cannot be crossed|*=adds {hexside.river.foot}} on foot, and "
     "{hexside.river.vehicle|none=cannot be crossed|*=adds {hexside.river.vehicle}} by vehicle.]]",
     Reach::house},
    {"map.level", Standing::stand_in,
     "A hex stands as high as its level, plus the height of its terrain if that blocks. It blocks a line of fire when "
     "it stands higher than the line does there, which slopes evenly from the level of one end to that of the other.",
     Reach::house},
    {"fire.factors", Standing::stand_in,
     "A unit that has an attack or a range for soft targets uses it against all but AFVs.", Reach::house},
    {"fire.combined", Standing::stand_in,
     "[[|{fire.combined|off=Not in use. }]]Units that could each fire at a target may fire together, and that is each "
     "one's fire. Their attacks, each raised or cut on its own, are added for a single roll.",
     Reach::house},
    {"fire.die", Standing::stand_in,
     "The combat table is read with [[the rule set's die|{fire.die|rows=a die that has a side for each "
     "row|*={fire.die}}]], "
     "plus any modifiers. A roll past the first or the last row is read on that row.",
     Reach::house},
    {"fire.results", Standing::stand_in,
     "A result that the rule set adds to the combat table counts as no effect, a P or an X: one of them for vehicles, "
     "and one for all else.",
     Reach::house},
});

consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

}  // namespace rollcall::test_of_arms
