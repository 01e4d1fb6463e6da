-- Grinny in Classic: it walks at the nearest player, and jumps whenever a jump would bring it
-- closer. The rules decide when a jump is allowed. See docs/scripting.md.

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local prey, gap = nearest(senses.me, senses.players)
  local jump = nil
  for number, haunt in ipairs(senses.haunts) do
    if haunt.allowed then
      local _, gap_after = nearest(haunt, senses.players)
      if gap_after < gap then
        jump, gap = number, gap_after
      end
    end
  end
  local why = jump and "jumping closer" or "walking at the nearest player"
  return { walk_to = prey, teleport = jump, why = why }
end

return grinny
