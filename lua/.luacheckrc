std = "lua54"
max_line_length = 120
-- A script may set the keys of `battle`.
globals = { "battle" }
read_globals = {
  "game", "add_rule", "add_order", "add_modifier", "add_field", "add_factor", "add_marker", "add_invariant",
  "add_value", "add_edition", "add_type",
  "roll", "ruling", "mark", "remove",
  "unit", "units", "markers", "now", "sides", "side", "rule", "setup", "cites", "premise", "broken", "pick",
  "distance", "bearing", "step", "toward", "on_board", "neighbours", "units_near", "beside", "terrain",
  "terrain_between", "in_arc",
}
-- The annotations define those names, and have no code.
files["**/rollcall.lua"] = { ignore = { "121", "212" } }
