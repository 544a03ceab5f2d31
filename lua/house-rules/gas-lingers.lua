-- Test of Arms: act on a change, and add a marker of your own.
add_marker { name = "lingering", glyph = "~" }

local function leave(cloud, hex)
  if not terrain(hex, "woods") then return end
  mark("cloud", { at = hex, size = 1, side = cloud.side, strength = cloud.strength })
  mark("lingering", { at = hex })
end

add_rule {
  id = "gas-lingers", phase = "drift",
  text = "When a cloud leaves a woods hex, one marker of its gas stays there for one more turn.",
  on_change = function(e)
    local cloud = e.subject
    if cloud.class == "cloud" and e.field == "at" then  -- An ageing cloud leaves its two upwind hexes.
      leave(cloud, e.from)
      leave(cloud, step(e.from, battle.wind_toward))
    elseif cloud.class == "cloud" and e.action == "remove" then
      for _, old in ipairs(markers("lingering")) do
        if old.at == cloud.at then return remove(old) end
      end
      leave(cloud, cloud.at)
    end
  end,
}
