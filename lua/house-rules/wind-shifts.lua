-- Test of Arms: roll as a phase begins, and change the weather.
local ways = { "N", "NE", "SE", "S", "SW", "NW" }

add_rule {
  id = "wind-shifts", phase = "plot", words = { "backs", "holds", "veers" },
  text = "As each turn begins, a die may shift the wind by one hexside: to the left on 1, and to the right on 6.",
  on_phase = function(e)
    if e.side ~= sides() then return end
    local result = roll { results = { "backs", "holds", "holds", "holds", "holds", "veers" } }
    local turn = ({ backs = -1, holds = 0, veers = 1 })[result]
    for place, way in ipairs(ways) do
      if way == battle.wind_toward then
        battle.wind_toward = ways[(place - 1 + turn) % #ways + 1]
        return
      end
    end
  end,
}
