---@meta
-- Annotations of rollcall's words, for the Lua language server. It is never run. docs/scripts.md says more.

---@alias Hex string Such as "0505".
---@alias Point number[] x and y, in inches.
---@alias Place Hex|Point|Unit|Marker
---@alias Standing "published"|"reported"|"interpretation"|"stand-in"

---A unit, with each of its fields and factors. To set a field changes the game.
---@class Unit
---@field id string
---@field side string
---@field kind string Its type.
---@field class string
---@field status string
---@field in_play boolean
---@field at Place
---@field facing integer Degrees clockwise from north.
---@field [string] any

---@class Marker
---@field class string Its name.
---@field at Place
---@field [string] any

---@class Clock
---@field turn integer
---@field side string The active one.
---@field phase string

---@class OrderEvent: Clock
---@field verb string
---@field actors Unit[]
---@field arguments any[]
---@field by string The side that gave it.
---@field text string

---@class RulingEvent: Clock
---@field rule string
---@field actor Unit|Marker|nil
---@field subject Unit|Marker|nil
---@field outcome string
---@field items { rule: string, label: string, effect: string, value: any, source: string? }[]
---@field faces integer[]? Only in `tell`, and in an invariant.

---@class ChangeEvent: Clock
---@field action "set"|"create"|"remove"
---@field subject Unit|Marker
---@field field string?
---@field from any
---@field to any

---@class GameKeys
---@field name string One word.
---@field title string?
---@field credit string?
---@field phases string[] Those of a player turn.
---@field statuses string[]? From the best to the worst.
---@field losses string[]? The statuses that put a unit out of play.
---@field board "none"|"hexes"|"table"|nil
---@field terrain string[]?
---@field facing boolean?
---@field label (fun(u: Unit): string)? What a counter shows.
---@field generate (fun(scenario: table): table)?
---@field simpler (fun(scenario: table): table[])?

---@class ValueKeys
---@field default any
---@field least integer?
---@field most integer?
---@field choices string[]?

---@class FactorKeys: ValueKeys
---@field name string
---@field type "number"|"flag"|"length"|"unit"|"side"|"place"|nil

---@class FieldKeys: FactorKeys
---@field resets "never"|"phase"|"player-turn"|"turn"|nil
---@field of "unit"|"side"|"battle"|nil

---@class RuleValueKeys: ValueKeys
---@field name string Its path, such as "fire.range".
---@field text string?
---@field rule string?
---@field standing Standing?
---@field reading boolean?

---@class CommonRuleKeys
---@field id string
---@field text string The rule, as a rulebook would word it.
---@field phase string|string[]|nil
---@field words string[]? The outcomes and facts of its rulings.
---@field standing Standing?
---@field tell (fun(e: RulingEvent): string?)?

---@class RuleKeys: CommonRuleKeys
---@field allows table<string, fun(u: Unit): boolean?>? By the id of the rule that it waives.
---@field forbids (fun(e: OrderEvent): string?)? The reason to refuse an order.
---@field forbids_setup (fun(): string?)?
---@field on_order fun(e: OrderEvent)?
---@field on_ruling fun(e: RulingEvent)?
---@field on_change fun(e: ChangeEvent)?
---@field on_phase fun(e: Clock)?
---@field on_phase_end fun(e: Clock)?
---@field score (fun(name: string): integer)? The points of the side with this name.
---@field ends_game (fun(): boolean?)?

---@class OrderKeys: CommonRuleKeys
---@field verb string?
---@field arguments ("enemy"|"friend"|"unit"|"place"|{ least: integer, most: integer }|string[])[]?
---@field by "active"|"waiting"|"either"|nil
---@field joint boolean? Several units may give it together. Its functions then get a list of them.
---@field within (fun(u: Unit): number)? How far its places and targets may be.
---@field forbids (fun(u: Unit|Unit[], ...: any): string?)? The reason to refuse it.
---@field does fun(u: Unit|Unit[], ...: any)
---@field tries (fun(u: Unit, ...: any): any[])?

---@class ModifierKeys
---@field id string
---@field text string
---@field why string?
---@field on string|string[] The rolls that it changes.
---@field when (fun(firer: Unit, target: Unit, range: number?): boolean?)?
---@field shift integer? Columns to the right.
---@field times number|string|nil
---@field plus integer? On each die.
---@field dice integer? More in the pool.
---@field reroll string? The outcome that is rolled again.

---@class InvariantKeys
---@field id string
---@field text string
---@field on_order fun(e: OrderEvent)?
---@field on_ruling fun(e: RulingEvent)?
---@field on_change fun(e: ChangeEvent)?
---@field on_settled fun(e: Clock)?

---@class RollKeys
---@field dice integer? By default 1.
---@field sides integer? By default 6.
---@field needs integer? The least face that hits.
---@field results string[]? A word for each face.
---@field table string? The path of a table whose columns are odds.
---@field odds number[]? The attack and the defence.
---@field shift integer? Columns to the right.
---@field by Unit?
---@field on Unit?

---The fields of the whole battle, and its weather.
---@type table<string, any>
battle = {}

---Declares a whole game.
---@param keys GameKeys
function game(keys) end

---Adds a rule that acts at named points of play.
---@param keys RuleKeys
function add_rule(keys) end

---Adds an order.
---@param keys OrderKeys
function add_order(keys) end

---Changes a game's rolls.
---@param keys ModifierKeys
function add_modifier(keys) end

---Adds something that changes in play.
---@param keys FieldKeys
function add_field(keys) end

---Adds something that is fixed for each unit.
---@param keys FactorKeys
function add_factor(keys) end

---Adds a kind of marker.
---@param keys { name: string, fields: table<string, any>?, glyph: string?, colour: integer? }
function add_marker(keys) end

---Adds something that must always hold.
---@param keys InvariantKeys
function add_invariant(keys) end

---Adds a number, a word or a table to the rule set.
---@param keys RuleValueKeys
function add_value(keys) end

---Names a rule set.
---@param keys { name: string, text: string?, values: table? }
function add_edition(keys) end

---Adds a type of unit, with its factors.
---@param keys { name: string, symbol: string?, [string]: any }
function add_type(keys) end

---Rolls dice. With `needs` it gives true or false, or for `dice` the hits. With `results` or `table` it gives a word.
---Otherwise it gives the sum, and then the faces.
---@param keys RollKeys
---@return any
---@return any
function roll(keys) end

---Says what the rule has decided. Changes that come after it follow from it.
---@param keys { outcome: string?, by: Unit?, on: Unit?, facts: table<string, any>? }
function ruling(keys) end

---Lays a marker.
---@param name string
---@param fields table<string, any>
---@return Marker
function mark(name, fields) end

---Takes a marker away.
---@param marker Marker
function remove(marker) end

---The unit with this id.
---@param id string
---@return Unit?
function unit(id) end

---All units, or those of one kind, in scenario order; the lost too.
---@param kind? string
---@return Unit[]
function units(kind) end

---The markers of this name, oldest first.
---@param name string
---@return Marker[]
function markers(name) end

---The turn, the active side and the phase.
---@return Clock
function now() end

---The names of the two sides.
---@return string first
---@return string second
function sides() end

---The fields of the side with this name.
---@param name string
---@return table<string, any>
function side(name) end

---A value of the rule set, or a table of those below a path. Further arguments are further steps of its path.
---@param path string
---@param ... string|integer
---@return any
function rule(path, ...) end

---The scenario's map and forces.
---@return table
function setup() end

---Whether a ruling has an item under this rule, or from a value at or below this path.
---@param e RulingEvent
---@param name string
---@return boolean
function cites(e, name) end

---In an invariant: notes that there was something to judge.
function premise() end

---In an invariant: reports that it does not hold.
---@param text? string
function broken(text) end

---In a game's `generate`: a whole number at random.
---@param least integer
---@param most integer
---@return integer
function pick(least, most) end

---In hexes or inches; nil for what has no place.
---@param a Place?
---@param b Place?
---@return number
function distance(a, b) end

---In degrees clockwise from north; nil from a place to itself.
---@param a Place?
---@param b Place?
---@return integer
function bearing(a, b) end

---The place so far along a bearing, or a direction such as "NE".
---@param from Place?
---@param direction integer|string
---@param far? number
---@return Place
function step(from, direction, far) end

---The place so far toward another; away from it, if `far` is negative.
---@param from Place?
---@param to Place?
---@param far number
---@return Place
function toward(from, to, far) end

---Whether it is on the map or table.
---@param place Place?
---@return boolean
function on_board(place) end

---The hexes of the map around it.
---@param place Place?
---@return Hex[]
function neighbours(place) end

---The units in play that are at most so far from it.
---@param place Place?
---@param far? number
---@return Unit[]
function units_near(place, far) end

---Whether another dismounted friend of this kind is in its hex, or within an inch.
---@param u Unit?
---@param kind string
---@return boolean
function beside(u, kind) end

---Its terrain; or, with a name, whether it has that terrain.
---@param place Place?
---@param name? string
---@return any
function terrain(place, name) end

---Whether the line crosses such terrain, other than that of its ends.
---@param a Place?
---@param b Place?
---@param name string
---@return boolean
function terrain_between(a, b, name) end

---Whether a place is within so many degrees to either side of the unit's facing.
---@param u Unit
---@param place Place?
---@param degrees integer
---@return boolean
function in_arc(u, place, degrees) end
