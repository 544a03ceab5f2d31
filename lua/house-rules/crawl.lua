-- Test of Arms: lift one of the game's rules, and put a narrower one in its place.
-- A crawl is an ordinary move, so enemies may react to it with fire.
add_rule {
  id = "crawl", phase = "move",
  text = "A pinned unit may crawl to a hex next to it, once in its move phase. It can be fired on for that.",
  allows = {
    ["fire.pinned"] = function(u) return now().phase == "move" and u.side == now().side end,
  },
  forbids = function(e)
    for _, u in ipairs(e.actors) do
      if u.status == "pinned" then
        if e.verb ~= "move" then return u.id .. " is pinned, and can only crawl" end
        if u.moved > 0 then return u.id .. " is pinned, and has already moved" end
        if #e.arguments > 1 or distance(u, e.arguments[1]) ~= 1 then return u.id .. " can crawl only one hex" end
      end
    end
  end,
}
