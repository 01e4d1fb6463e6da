-- Grinny in Classic: it walks at the nearest player, and jumps whenever a jump would bring it
-- closer. The rules decide when a jump is allowed. See docs/scripting.md.

---@class Point
---@field x number
---@field y number
---@field z number

---@class Haunt: Point
---@field allowed boolean

---@class Senses
---@field me Point
---@field players Point[]
---@field haunts Haunt[]

---@class Plan
---@field walk_to? Point
---@field teleport? integer

---@param from Point
---@param points Point[]
---@return Point? nearest
---@return number distance
local function nearest(from, points)
  local best, least = nil, math.huge
  for _, point in ipairs(points) do
    local distance = math.sqrt((point.x - from.x) ^ 2 + (point.z - from.z) ^ 2)
    if distance < least then
      best, least = point, distance
    end
  end
  return best, least
end

local grinny = {}

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local prey, gap = nearest(senses.me, senses.players)
  local jump = nil
  for number, haunt in ipairs(senses.haunts) do
    if haunt.allowed then
      local _, distance = nearest(haunt, senses.players)
      if distance < gap then
        jump, gap = number, distance
      end
    end
  end
  local why = jump and "jumping closer" or "walking at the nearest player"
  return { walk_to = prey, teleport = jump, why = why }
end

return grinny
