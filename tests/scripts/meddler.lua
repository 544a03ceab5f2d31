-- For either built-in game: changes units at random, at every point at which a script may.
local function meddle(u)
  if not (u and u.in_play and (u.class == "unit" or u.class == "stand") and on_board(u)) then return end
  local face = roll { sides = 16, on = u }
  if face == 1 then u.status = "destroyed" end
  if face == 2 and on_board(step(u, 60)) then u.at = step(u, 60) end
  if face == 3 or face == 4 then u.fired = face == 4 end
  if face == 5 and u.kind == "troop" then u.status = "pinned" end
  if face == 6 and u.class == "unit" then u.status = "ok" end
  if face == 9 and u.class == "unit" then mark("smoke", { at = u, side = u.side }) end
  if (face == 7 or face == 8) and u.class == "stand" then u.hits = face == 7 and 0 or u.hits + 1 end
end

local function meddle_with_one() meddle(units()[1 + now().turn % #units()]) end

add_rule {
  id = "meddle", text = "Anything may happen.",
  on_ruling = function(e) meddle(e.subject) end,
  on_order = function(e) meddle(e.actors[1]) end,
  on_phase = meddle_with_one,
  on_phase_end = meddle_with_one,
  score = function(name) return name == sides() and 3 or -1 end,
  ends_game = function() return now().turn == 3 end,
}
add_order { id = "poke", text = "So it may here.", arguments = { "unit" }, does = function(_, other) meddle(other) end }
