-- Finds somewhere to lie in wait, in any level. ambusher.lua requires it.

local cover = {}

local directions = 16
-- A place in plain sight counts as this many metres farther away.
local exposure_cost = 6

---The place on a circle round `target` that is the shortest walk from it, and hidden if possible.
---@param target Point
---@param radius number
---@return Point? place Nil if Grinny cannot stand anywhere on the circle.
function cover.near(target, radius)
  local best, least = nil, math.huge
  for step = 1, directions do
    local angle = step / directions * 2 * math.pi
    local x, z = target.x + math.sin(angle) * radius, target.z + math.cos(angle) * radius
    local place = { x = x, y = target.y, z = z }
    local walk = world.can_stand(place) and world.path_length(place, target)
    if walk then
      local exposed = world.can_see(target, place) or world.in_beam(place)
      local cost = walk + (exposed and exposure_cost or 0)
      if cost < least then
        best, least = place, cost
      end
    end
  end
  return best
end

return cover
