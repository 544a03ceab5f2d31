-- The smallest game worth playing: squads take turns to shoot, with no board.
game { name = "volley", title = "Volley", credit = "Made up to show how a game is added.", phases = { "shoot" } }

add_factor { name = "dice", default = 1, least = 1, most = 20 }
add_field { name = "fired", default = false, resets = "player-turn" }
add_field { name = "wounds", default = 0, least = 0, most = 99 }

add_value { name = "fire.hits_on", default = 4, least = 1, most = 6, text = "The least face that hits." }
add_value { name = "fire.fatal_wounds", default = 3, least = 1, most = 99, text = "Wounds that destroy." }
add_value { name = "sixes", rule = "fire", default = "wound", choices = { "wound", "rout" }, text = "What a 6 does." }
add_edition { name = "first", text = "Sixes wound." }
add_edition { name = "second", text = "Sixes rout.", values = { sixes = "rout" } }

local function hits_by(squad)
  local needs = rule("fire.hits_on")
  if rule("sixes") == "wound" then return roll { dice = squad.dice, needs = needs } end
  local results = { [6] = "rout" }
  for face = 1, 5 do results[face] = face >= needs and "hit" or "miss" end
  local best, count = roll { dice = squad.dice, results = results }
  return best == "rout" and rule("fire.fatal_wounds") or count.hit or 0
end

add_order {
  id = "fire", arguments = { "enemy" }, words = { "rout" },
  text = "A squad throws its dice at an enemy. Each hit is a wound, and enough destroy.",
  forbids = function(squad)
    if squad.fired then return squad.id .. " has already fired" end
  end,
  does = function(squad, target)
    local fatal = rule("fire.fatal_wounds")
    local wounds = math.min(target.wounds + hits_by(squad), fatal)
    squad.fired, target.wounds = true, wounds
    if wounds == fatal then target.status = "destroyed" end
  end,
}

-- An invariant sees each change before it is made, and shares no code with the rule that it checks.
add_invariant {
  id = "fatal-wounds", text = "A squad is lost only to enough wounds.",
  on_change = function(e)
    if e.field ~= "status" then return end
    premise()
    if e.subject.wounds < rule("fire.fatal_wounds") then broken("a squad is lost with too few wounds") end
  end,
}
