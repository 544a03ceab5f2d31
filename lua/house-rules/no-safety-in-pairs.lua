-- Test of Arms: as revised, a leader and an observer each count as company for the other, so nothing can hit either.
local function is_individual(u) return u.kind == "leader" or u.kind == "observer" end

add_rule {
  id = "no-safety-in-pairs",
  text = "Leaders and observers do not shield each other. With no other unit in their hex, each can be attacked.",
  allows = {
    ["stacks.individual"] = function(u)
      for _, other in ipairs(units_near(u)) do
        if not is_individual(other) then return false end
      end
      return true
    end,
  },
}
