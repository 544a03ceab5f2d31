-- A Fistful of TOWs. Whether this holds depends on reading.check.
about = "A stand that has been hit checks its quality before it fires again."

-- Variables last for one game. Since this one notes the hit, a shrunk game has to show it being scored.
local unchecked = {}

function on_change(e)
  if e.field == "hits" then unchecked[e.subject.id] = e.to > 0 end
end

function on_order(e)
  if e.verb ~= "fire" then return end
  premise()
  local firer = e.actors[1]
  if unchecked[firer.id] then broken(firer.id .. " fires with a hit that it has yet to check") end
end
