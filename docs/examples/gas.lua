function on_ruling(e)
  if e.rule ~= "cloud.attack" then return end
  premise()
  if e.outcome == "destroyed" then broken("killed by gas") end
end
