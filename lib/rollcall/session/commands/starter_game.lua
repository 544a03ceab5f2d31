-- A small game to start from. Save it as GAME-NAME.lua, and try:
--   rollcall new GAME-NAME.lua > first.toml
--   rollcall play first.toml --bot tactical
--   rollcall check GAME-NAME.lua
-- docs/scripts.md lists all that you can write here.

game {
  name = "GAME-NAME",
  board = "hexes",                 -- or "table", or "none"
  terrain = { "woods" },           -- all else is "clear"
  phases = { "move", "fire" },     -- of each player turn
  statuses = { "ok", "shaken" },   -- from the best to the worst
  losses = { "destroyed" },        -- these put a unit out of play
}

-- A factor is fixed for a unit. A type gives its units their factors.
add_factor { name = "dice", default = 2, least = 1, most = 10 }
add_factor { name = "speed", default = 1, least = 0, most = 10 }
add_type { name = "foot", dice = 3, speed = 1 }
add_type { name = "horse", dice = 2, speed = 3 }

-- A field changes in play. Fields are a rule's only memory.
add_field { name = "acted", default = false, resets = "phase" }

-- A value can be changed without touching this file: --set fire.range=4
add_value { name = "fire.range", default = 3, text = "How far a unit can fire, in hexes." }
add_value { name = "fire.needs", default = { clear = 4, woods = 5 }, text = "The least face that hits." }

-- An order is written as: blue1 move 0305
add_order {
  id = "move", phase = "move", arguments = { "place" },
  text = "A unit that is not shaken may move as far as its speed, to an empty hex.",
  within = function(u) return u.speed end,
  -- Give the reason if the order is not allowed, and otherwise nothing.
  forbids = function(u, to)
    if u.acted then return u.id .. " has already moved" end
    if u.status == "shaken" then return u.id .. " is shaken" end
    if #units_near(to) > 0 then return to .. " is not empty" end
  end,
  does = function(u, to)
    u.at, u.acted = to, true
  end,
}

add_order {
  id = "fire", phase = "fire", arguments = { "enemy" },
  text = "A unit throws its dice at an enemy in range. One hit shakes it. Two destroy it, as does one if it is shaken.",
  within = function() return rule("fire.range") end,
  forbids = function(u)
    if u.acted then return u.id .. " has already fired" end
  end,
  does = function(u, target)
    local hits = roll { dice = u.dice, needs = rule("fire.needs", terrain(target)) }
    u.acted = true
    if hits > 1 or (hits == 1 and target.status == "shaken") then
      target.status = "destroyed"
    elseif hits == 1 then
      target.status = "shaken"
    end
  end,
}

-- A rule that needs no order.
add_rule {
  id = "rally", phase = "fire",
  text = "At the end of its side's turn, a shaken unit recovers on 7 or more with two dice.",
  on_phase_end = function(e)
    for _, u in ipairs(units()) do
      if u.side == e.side and u.status == "shaken" and roll { dice = 2, on = u } >= 7 then u.status = "ok" end
    end
  end,
}

-- `rollcall check` plays thousands of random games, and looks for one that breaks this.
add_invariant {
  id = "one-to-a-hex",
  text = "No unit moves into a hex that holds another.",
  on_change = function(e)
    if e.field ~= "at" then return end
    premise()
    if #units_near(e.to) > 0 then broken(e.subject.id .. " joins another unit in " .. e.to) end
  end,
}
