-- Horse and musket, on a table. A unit is a battalion, a regiment of horse or a battery, measured from its centre.
game {
  name = "muskets", title = "Muskets",
  credit = "Made up for rollcall, to show what a game in Lua can hold. It follows no published rules.",
  board = "table", facing = true, terrain = { "woods", "village" },
  phases = { "move", "fire", "melee", "morale" },
  statuses = { "steady", "shaken" }, losses = { "routed", "destroyed" },
  label = function(u) return u.strength .. " SP" end,
}

add_factor { name = "speed", default = 6, least = 0, most = 24 }
add_factor { name = "range", default = 0, least = 0, most = 48 }
add_factor { name = "shock", default = 0, least = -3, most = 3 }
add_factor { name = "morale", default = 7, least = 2, most = 12 }
add_field { name = "strength", default = 4, least = 0, most = 12 }
add_field { name = "hits", default = 0, least = 0, most = 99 }  -- since its last morale test
add_field { name = "acted", default = false, resets = "phase" }
add_field { name = "moved", default = false, resets = "player-turn" }
add_field { name = "foe", type = "unit", resets = "player-turn" }  -- whom it has charged

add_type { name = "line", strength = 6, speed = 6, range = 8, morale = 8 }
add_type { name = "light", strength = 3, speed = 9, range = 10, shock = -1 }
add_type { name = "horse", symbol = "armour", strength = 4, speed = 12, shock = 2 }
add_type { name = "guns", symbol = "artillery", strength = 2, speed = 4, range = 24, shock = -2, morale = 6 }

add_value { name = "move.gap", default = 1, least = 1, most = 6, text = "Inches that units keep between them." }
add_value { name = "fire.arc", default = 45, least = 0, most = 180, text = "Degrees to each side of the front." }
add_value { name = "fire.needs", default = { short = 5, long = 6 }, least = 2, most = 7, text = "The face that hits." }
add_value { name = "fire.canister", default = 0, least = 0, most = 6, text = "More dice for guns at short range." }
add_value {
  name = "moving_fire", rule = "fire", default = "half", choices = { "half", "none" },
  text = "How much fire a unit has after it has moved.",
}
add_value {
  name = "reading.cover", rule = "fire", reading = true, default = "always", choices = { "always", "long-range" },
  text = "Does cover count even at short range?",
}
add_value { name = "melee.flank", default = 2, least = 0, most = 6, text = "Added for a charge from outside the arc." }
add_value { name = "melee.recoil", default = 3, least = 0, most = 12, text = "Inches that the loser falls back." }
add_value { name = "morale.rout", default = 3, least = 1, most = 12, text = "A test that fails by this much routs." }

add_edition { name = "first", text = "Units may move and fire." }
add_edition {
  name = "second", text = "Units move or fire, and guns have canister.",
  values = { moving_fire = "none", fire = { canister = 2 } },
}

local function in_cover(place) return terrain(place) ~= "clear" end

local function allowance(u) return in_cover(u) and u.speed / 2 or u.speed end

--- The unit, other than `u`, that stands too near a place.
local function in_the_way(u, place)
  for _, other in ipairs(units_near(place, rule("move.gap"))) do
    if other ~= u and distance(other, place) < rule("move.gap") then return other end
  end
end

local function is_hidden(u, target)
  return terrain_between(u, target, "woods") or terrain_between(u, target, "village")
end

local function lose(u, points)
  u.hits = math.min(u.hits + points, 99)
  u.strength = math.max(u.strength - points, 0)
  if u.strength == 0 then u.status = "destroyed" end
end

add_order {
  id = "move", phase = "move", arguments = { "place" },
  text = "A unit moves up to its speed, or half from cover, and faces the way it went. It cannot end beside another.",
  within = allowance,
  forbids = function(u, to)
    if u.acted then return u.id .. " has already moved" end
    local other = in_the_way(u, to)
    if other then return other.id .. " is in the way" end
    if distance(u, to) == 0 then return u.id .. " is there already" end
  end,
  does = function(u, to)
    u.facing = bearing(u, to)
    u.at, u.acted, u.moved = to, true, true
  end,
}

--- Where a charge ends. The hundredths make up for rounding.
local function contact(u, target) return toward(target, u, rule("move.gap") + 0.02) end

add_order {
  id = "charge", phase = "move", arguments = { "enemy" },
  text = "Instead of moving, steady foot or horse may charge an enemy within reach that is in front and in sight.",
  within = allowance,
  forbids = function(u, target)
    if u.acted then return u.id .. " has already moved" end
    if u.kind == "guns" then return "guns do not charge" end
    if u.status == "shaken" then return u.id .. " is shaken" end
    if not in_arc(u, target, rule("fire.arc")) then return target.id .. " is not in front of " .. u.id end
    if is_hidden(u, target) then return u.id .. " cannot see " .. target.id end
    if not on_board(contact(u, target)) or in_the_way(u, contact(u, target)) then return "there is no room" end
  end,
  does = function(u, target)
    u.facing = bearing(u, target) or u.facing
    u.at, u.acted, u.moved, u.foe = contact(u, target), true, true, target
  end,
}

add_order {
  id = "face", phase = "move", arguments = { "enemy" },
  text = "Instead of moving, a unit may turn to face an enemy that is not in front of it.",
  forbids = function(u, enemy)
    if u.acted then return u.id .. " has already moved" end
    if in_arc(u, enemy, rule("fire.arc")) then return enemy.id .. " is in front already" end
    if distance(u, enemy) > math.max(u.range, u.speed) then return enemy.id .. " is too far away to matter" end
  end,
  does = function(u, enemy) u.facing, u.acted = bearing(u, enemy), true end,
}

local function dice_for(u, target, is_short)
  local dice = u.strength
  if is_short and u.kind == "guns" then dice = dice + rule("fire.canister") end
  local has_cover = in_cover(target) and (not is_short or rule("reading.cover") == "always")
  for _, applies in ipairs { u.moved, u.status == "shaken", has_cover } do
    if applies then dice = (dice + 1) // 2 end
  end
  return dice
end

add_order {
  id = "fire", phase = "fire", arguments = { "enemy" },
  text = "A unit fires a die for each strength point at an enemy in front, in range and in sight. The dice are halved, "
    .. "rounding up, if it has moved, if it is shaken, and for cover. Each hit costs a strength point.",
  within = function(u) return u.range end,
  forbids = function(u, target)
    if u.range == 0 then return u.id .. " has nothing to fire" end
    if u.acted then return u.id .. " has already fired" end
    if u.foe then return u.id .. " has charged" end
    if u.moved and rule("moving_fire") == "none" then return u.id .. " has moved" end
    if not in_arc(u, target, rule("fire.arc")) then return target.id .. " is not in front of " .. u.id end
    if is_hidden(u, target) then return u.id .. " cannot see " .. target.id end
  end,
  does = function(u, target)
    local is_short = distance(u, target) <= u.range / 2
    local needs = rule("fire.needs", is_short and "short" or "long")
    lose(target, roll { dice = dice_for(u, target, is_short), needs = needs })
    u.acted = true
  end,
}

local function melee_score(u, enemy, bonus)
  local score = roll { by = u, on = enemy } + u.shock + u.strength // 2 + bonus - (u.status == "shaken" and 1 or 0)
  ruling { facts = { score = score } }
  return score
end

local function fight(u, target)
  local flank = in_arc(target, u, rule("fire.arc")) and 0 or rule("melee.flank")
  local ours = melee_score(u, target, flank)
  local theirs = melee_score(target, u, in_cover(target) and 1 or 0)
  local winner, loser = u, target
  if ours <= theirs then winner, loser = target, u end
  ruling { by = winner, on = loser, outcome = "beaten" }
  lose(loser, math.abs(ours - theirs) >= 3 and 2 or 1)
  local to = toward(loser, winner, -rule("melee.recoil"))
  if on_board(to) and not in_the_way(loser, to) then loser.at = to end
end

add_rule {
  id = "melee", phase = "melee", words = { "score", "beaten" },
  text = "A charger and its target each add a die, their shock and half their strength; less 1 if shaken, more for a "
    .. "flank, and 1 for defending cover. Ties go to the defender. The loser falls back if there is room, and loses a "
    .. "strength point, or two if beaten by 3.",
  on_phase_end = function()
    for _, u in ipairs(units()) do
      if u.in_play and u.foe and u.foe.in_play and distance(u, u.foe) <= 2 * rule("move.gap") then fight(u, u.foe) end
    end
  end,
}

local function test_morale(u)
  local needs = u.morale - u.hits
  local over = roll { dice = 2, on = u } - needs
  local outcome = over <= 0 and "passes" or over < rule("morale.rout") and "fails" or "routs"
  if outcome == "fails" and u.status == "shaken" and u.hits > 0 then outcome = "routs" end
  if outcome == "routs" and u.hits == 0 then outcome = "fails" end
  ruling { outcome = outcome, facts = { needs = needs } }
  if outcome == "passes" and u.hits == 0 then u.status = "steady" end
  u.hits = 0
  if outcome ~= "passes" then u.status = outcome == "routs" and "routed" or "shaken" end
end

add_rule {
  id = "morale", phase = "morale", words = { "passes", "fails", "routs" },
  text = "A unit that has been hit must roll no more than its morale, less its hits, on two dice. If it fails it is "
    .. "shaken; it routs if it fails badly, or was shaken already. In its own turn, a shaken unit with no hits rolls "
    .. "to rally.",
  on_phase_end = function(e)
    for _, u in ipairs(units()) do
      if u.in_play and (u.hits > 0 or (u.status == "shaken" and u.side == e.side)) then test_morale(u) end
    end
  end,
}

local function count(name, is_counted)
  local found = 0
  for _, u in ipairs(units()) do
    if u.side == name and is_counted(u) then found = found + 1 end
  end
  return found
end

local function is_in_play(u) return u.in_play end

add_rule {
  id = "victory",
  text = "A side scores 2 for each enemy unit that is lost, and 1 for each of its own in a village. The game ends "
    .. "after the last turn, or when a side has no unit left.",
  score = function(name)
    local first, second = sides()
    return 2 * count(name == first and second or first, function(u) return not u.in_play end)
      + count(name, function(u) return u.in_play and terrain(u, "village") end)
  end,
  ends_game = function()
    local first, second = sides()
    return count(first, is_in_play) == 0 or count(second, is_in_play) == 0
  end,
}

add_invariant {
  id = "strength-only-falls", text = "No unit gains strength.",
  on_change = function(e)
    if e.field ~= "strength" then return end
    premise()
    if e.to > e.from then broken(e.subject.id .. " gains strength") end
  end,
}

add_invariant {
  id = "no-unit-on-another", text = "No unit ends a move nearer to another than the gap.",
  on_change = function(e)
    if e.field ~= "at" then return end
    premise()
    for _, other in ipairs(units()) do
      if other ~= e.subject and other.in_play and distance(other, e.to) < rule("move.gap") then
        broken(e.subject.id .. " ends on top of " .. other.id)
      end
    end
  end,
}

add_invariant {
  id = "routs-only-when-hit", text = "A unit that has not been hit since its last test never routs.",
  on_ruling = function(e)
    if e.rule ~= "morale" or e.subject.hits > 0 then return end
    premise()
    if e.outcome == "routs" then broken(e.subject.id .. " routs with no hits") end
  end,
}
