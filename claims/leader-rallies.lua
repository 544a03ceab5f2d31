-- Test of Arms. A claim about the position, made as each player turn begins.
about = "A troop that ends its player turn dismounted beside its own leader is not left pinned."

local side_before

function on_phase(e)
  local finished = side_before
  side_before = e.side
  if finished == nil or finished == e.side then return end

  for _, leader in ipairs(units("leader")) do
    if leader.side == finished and leader.status ~= "destroyed" and not leader["in"] then
      for _, troop in ipairs(units("troop")) do
        if troop.side == finished and troop.at == leader.at and troop.status ~= "destroyed" and not troop["in"] then
          premise()
          if troop.status == "pinned" then broken(troop.id .. " stays pinned beside " .. leader.id) end
        end
      end
    end
  end
end
