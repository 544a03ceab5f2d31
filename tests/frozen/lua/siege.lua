-- Every kind of declaration, field and argument, in one game that is not meant to be fun.
game {
  name = "siege", board = "hexes", facing = true, terrain = { "walls" }, phases = { "dawn", "act", "dusk" },
  statuses = { "fresh", "tired" }, losses = { "fled" },
  label = function(u) return u.drill end,
  generate = function(scenario)
    scenario.supplies = pick(0, 3)
    return scenario
  end,
  simpler = function(scenario)
    if not scenario.supplies then return {} end
    scenario.supplies = nil
    return { scenario }
  end,
}
add_factor { name = "drill", choices = { "raw", "trained" } }
add_factor { name = "reach", default = 1.5, least = 1, most = 4 }
add_field { name = "acted", default = false, resets = "phase" }
add_field { name = "aims_at", type = "unit", resets = "turn" }
add_field { name = "camp", type = "place" }
add_field { name = "stance", choices = { "open", "close" } }
add_field { name = "supplies", of = "battle", default = 1, least = 0, most = 9 }
add_field { name = "initiative", of = "battle", type = "side" }
add_field { name = "orders_left", of = "side", default = 2, least = 0, most = 2, resets = "turn" }
add_marker { name = "blaze", glyph = "^", fields = { turns = 2, owner = { type = "side" } } }
add_value {
  name = "shoot.table",
  default = { raw = { "miss", "miss", "tire", "rout" }, trained = { "miss", "tire", "tire", "rout" } },
}

local function once(u) return u.acted and u.id .. " has acted" end

add_order {
  id = "shoot", phase = "act", by = "either", arguments = { "enemy" }, text = "Shoots.",
  forbids = once,
  does = function(u, target)
    local result = roll { results = rule("shoot.table", u.drill) }
    u.acted, u.aims_at = true, target
    if result ~= "miss" then target.status = result == "rout" and "fled" or "tired" end
  end,
}
add_order {
  id = "march", phase = "act", arguments = { "place" }, text = "Marches.",
  within = function(u) return u.reach end, forbids = once,
  does = function(u, to) u.camp, u.facing, u.at, u.acted = u.at, bearing(u, to) or 0, to, true end,
}
add_order {
  id = "form.up", verb = "form", phase = "act", arguments = { { "open", "close" }, { least = 0, most = 2 } },
  text = "Forms up, and may start a fire.", forbids = once,
  does = function(u, stance, turns)
    u.stance, u.acted = stance, true
    if turns > 0 then mark("blaze", { at = u, turns = turns, owner = u.side }) end
  end,
}
add_value {
  name = "storm.table", choices = { "-", "repulsed", "taken" },
  default = { ["1-1"] = { "repulsed", "-", "taken" }, ["2-1"] = { "-", "taken", "taken" } },
}
add_order {
  id = "storm", phase = "act", joint = true, arguments = { "enemy" }, text = "Storms, twice a turn.",
  forbids = function(all) return side(all[1].side).orders_left == 0 and "there are no orders left" end,
  does = function(all, target)
    local result = roll { table = "storm.table", odds = { #all, 1 }, shift = terrain(target, "walls") and -1 or 0 }
    side(all[1].side).orders_left = side(all[1].side).orders_left - 1
    if result == "taken" then target.status = "fled" end
    if result == "repulsed" then all[1].status = "tired" end
  end,
}
add_rule {
  id = "initiative", phase = "act", text = "The best two of three dice decide.",
  on_phase = function(e)
    local _, faces = roll { dice = 3 }
    battle.initiative = faces[1] + faces[2] >= 9 and e.side or nil
  end,
}
add_rule {
  id = "burns", phase = "dawn", text = "Fires burn down, and eat supplies.",
  on_phase = function()
    for _, blaze in ipairs(markers("blaze")) do
      if blaze.turns == 1 then remove(blaze) else blaze.turns = blaze.turns - 1 end
      battle.supplies = math.max(0, battle.supplies - 1)
    end
  end,
}
add_rule {
  id = "no-crowds", text = "A battle has at most five units.",
  forbids_setup = function() return #units() > 5 and "there are too many units" end,
}
