-- The least that hunts, and the script to copy when starting your own. It plays every mode.

local grinny = { api = 2 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  -- In Classic it always knows where the players are. In Overtime it may have only a hint.
  local prey = senses.players[1]
  if prey then
    return { walk_to = prey, pace = 1, why = "chasing a player" }
  end
  return { walk_to = senses.hint, pace = 0.5, why = "looking for someone" }
end

return grinny
