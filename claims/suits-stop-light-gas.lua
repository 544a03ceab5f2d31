-- Test of Arms. A ruling names what attacks (here a cloud) and whom it befalls.
about = "Nobody in a chemical suit is destroyed by a light strike."

local function is_light_gas_on_a_suit(ruling)
  return ruling ~= nil and ruling.rule == "cloud.attack"
    and ruling.actor ~= nil and ruling.actor.strength == "light"
    and ruling.subject ~= nil and ruling.subject.chem_suits
    and ruling.subject.kind ~= "afv" and ruling.subject.kind ~= "soft-vehicle"
end

function on_ruling(e)
  if is_light_gas_on_a_suit(e) then premise() end
end

function on_change(e)
  if e.field ~= "status" or e.to ~= "destroyed" then return end
  -- Walk back to the attack that the loss came from.
  local cause = event(e.cause)
  while cause and cause.rule ~= "cloud.attack" do cause = event(cause.cause) end
  if is_light_gas_on_a_suit(cause) and cause.subject.id == e.subject.id then
    broken(e.subject.id .. " is destroyed by a light strike, in spite of its suits")
  end
end
