-- Grinny as Funhouse's lurker: it waits in one cell, clear of the light from the door that it hears
-- you behind, and comes only for one who walks in, finds it or misses. See docs/scripting.md.

local roused_ticks = 3 * 60

---@type Point?
local home = nil
---@type Point?
local corner = nil
local last_place = { x = 0, z = 0 }
local roused_until = 0
local side = math.random(2) == 1 and 1 or -1

-- A place in a cell that is off to one side, as seen from a neighbour's centre.
---@param cell Point
---@param neighbour Point
---@return Point
local function out_of_the_light(cell, neighbour)
  local span = distance(cell, neighbour)
  local x, z = (neighbour.x - cell.x) / span, (neighbour.z - cell.z) / span
  return { x = cell.x - 0.6 * x + 1.7 * z * side, z = cell.z - 0.6 * z - 1.7 * x * side }
end

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local cell = senses.cells[1]
  -- When its ring closes, the rules put it in another cell.
  if not home or distance(senses.me, last_place) > 3 then
    home, corner = { x = cell.x, z = cell.z }, nil
  end
  last_place.x, last_place.z = senses.me.x, senses.me.z

  local prey = nearest(senses.me, senses.players)
  local noise = nearest(senses.me, senses.noises)
  if noise and noise.kind == "flash" then
    roused_until = 1 << 40
  elseif senses.me.seen or (prey and nearest(prey, senses.cells) == cell) then
    roused_until = math.max(roused_until, senses.tick + roused_ticks)
  end
  if prey and senses.tick < roused_until then
    return { walk_to = prey, why = "springs" }
  end

  if noise and distance(noise, home) > 1 and distance(noise, home) < 5 then
    corner = out_of_the_light(home, noise)
  end
  return { walk_to = corner or home, pace = 0.35, why = "waits" }
end

return grinny
