add_field { name = "dug_in", default = false }

add_order {
  id = "dig", phase = "last-fire",
  text = "Instead of firing, a troop may try to dig in. It needs 3 or more.",
  forbids = function(u)
    if u.kind ~= "troop" then return u.id .. " is no troop" end
    if u.fired or u.dug_in then return u.id .. " has fired, or is dug in already" end
  end,
  does = function(u)
    if roll { needs = 3 } then u.dug_in = true end
    u.fired = true
  end,
}

add_rule {
  id = "leaves-trench", text = "A unit that moves is no longer dug in.",
  on_change = function(e)
    if e.field == "at" and e.subject.dug_in then e.subject.dug_in = false end
  end,
}

add_modifier {
  id = "dug-in", on = "direct-fire", shift = -1,
  text = "Fire at a unit that is dug in shifts one column to the left.",
  when = function(_, target) return target.dug_in end,
}
