-- Act on a result. retreat.toml puts R in the table.
add_rule {
  id = "retreat", words = { "retreats", "cannot retreat" },
  text = "A result R makes its target retreat one hex, straight away from the firer. If it cannot, it stays.",
  on_ruling = function(e)
    local u = e.subject
    if not (cites(e, "results.R") and u.in_play and distance(e.actor, u)) then return end
    local to = toward(u, e.actor, -1)
    local is_free = to ~= u.at and on_board(to) and not terrain(to, "water") and #units_near(to) == 0
    ruling { outcome = is_free and "retreats" or "cannot retreat" }
    if is_free then u.at = to end
  end,
}
