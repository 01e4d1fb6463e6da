-- Grinny as Funhouse's hunter. It follows what it hears, but never meets anyone head on: near them
-- it waits beside a door, out of the light. It creeps in when their lamp dies, and strikes when
-- they walk past it, when they have no bulb, or when its patience ends. See docs/scripting.md.

local prowl, stalk, chase = 0.38, 0.52, 0.72 -- paces; the first is silent
local next_door, two_doors = 5, 9.5 -- metres between the centres of cells

---@class Quarry: Point
---@field pace number
---@field why string

---@type Quarry?
local lead = nil
local heard = -1 -- the tick of the newest noise
local hurrying_until, unarmed_until, lit_until = 0, 0, 0 -- what that tells of its prey
---@type Point?
local dark_cell = nil -- where it last heard someone, if their lamp has died there
local hint_followed = -1
---@type integer?
local patience = nil -- the tick on which it will stop lying in wait

---@param point Point
---@param pace number
---@param why string
local function follow(point, pace, why)
  lead = { x = point.x, z = point.z, pace = pace, why = why }
end

-- The nearer corner beside the door towards a point. No light from beyond that door falls there.
---@param senses Senses
---@param point Point
---@return Point corner
---@return number gap from the cell beyond that door to the point
local function beside_the_door(senses, point)
  local cell = senses.cells[1]
  local beyond, gap = nearest(point, { table.unpack(senses.cells, 2) })
  assert(beyond)
  local span = distance(cell, beyond)
  local x, z = (beyond.x - cell.x) / span, (beyond.z - cell.z) / span
  local left = { x = cell.x + 1.2 * x + 1.4 * z, z = cell.z + 1.2 * z - 1.4 * x }
  local right = { x = cell.x + 1.2 * x - 1.4 * z, z = cell.z + 1.2 * z + 1.4 * x }
  return assert(nearest(senses.me, { left, right })), gap
end

---@param senses Senses
---@param noise Noise
local function heed(senses, noise)
  if lead and noise.tick < heard + 3 * 60 and distance(lead, noise) > 1 then
    lit_until = noise.tick + 7 * 60
  end
  heard = noise.tick
  if dark_cell and distance(dark_cell, noise) > 1 then
    dark_cell = nil
  end
  if noise.kind == "flash" or noise.kind == "panting" then
    unarmed_until = senses.tick + 8 * 60
  elseif noise.kind == "whine" then
    unarmed_until = 0
  elseif noise.kind ~= "lamp_died" then
    hurrying_until = senses.tick + 2 * 60
  end
  if senses.tick < unarmed_until then
    follow(noise, chase, "after one with no bulb")
  elseif noise.kind == "lamp_died" then
    follow(noise, prowl, "creeping in: a lamp has died")
    dark_cell = { x = noise.x, z = noise.z }
  elseif senses.tick < hurrying_until then
    follow(noise, stalk, "heard someone hurry")
  elseif not lead or distance(lead, noise) > 1 then
    follow(noise, prowl, "heard a camera")
  elseif lead.pace == stalk then
    lead.pace = prowl
  end
end

---@param senses Senses
local function find_a_lead(senses)
  local hint = senses.hint
  if hint and hint.tick ~= hint_followed then
    hint_followed = hint.tick
    follow(hint, stalk, "following a hint")
  else
    follow(senses.cells[math.random(2, #senses.cells)], prowl, "prowling")
  end
end

-- One who hurries could burst in at any moment, so it hides from them sooner, and more quickly.
---@param senses Senses
---@param quarry Quarry
---@return Plan?
local function lie_in_wait(senses, quarry)
  local hurrying = senses.tick < hurrying_until
  local corner, gap = beside_the_door(senses, quarry)
  local near = gap < 1 or (hurrying and distance(senses.cells[1], quarry) < two_doors)
  if dark_cell or quarry.pace >= chase or senses.tick > heard + 2 * 60 or not near then
    patience = nil
    return nil
  end
  patience = patience or senses.tick + math.random(3 * 60, 9 * 60)
  if senses.tick > patience and not hurrying and gap < next_door then
    if senses.tick < lit_until then
      follow(quarry, chase, "bursts in")
    else
      follow(quarry, prowl, "creeping in: no lamp lasts so long")
      dark_cell = { x = quarry.x, z = quarry.z }
    end
    return nil
  end
  return { walk_to = corner, pace = hurrying and 1 or prowl, why = "waits beside the door" }
end

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local cell = senses.cells[1]
  local noise = nearest(senses.me, senses.noises)
  if noise and noise.tick ~= heard then
    heed(senses, noise)
  end

  local prey = nearest(senses.me, senses.players)
  local inside = prey and nearest(prey, senses.cells) == cell
  if prey and dark_cell and not prey.light and senses.tick >= unarmed_until then
    return { walk_to = prey, pace = prowl, why = "creeps up in the dark" }
  end
  if prey and (inside or senses.me.seen or senses.tick < unarmed_until) then
    follow(prey, chase, "running to where it last saw a player")
    return { walk_to = prey, pace = inside and 1 or chase, why = "sees a player" }
  end

  if not lead or nearest(lead, senses.cells) == cell or senses.tick % (15 * 60) < 6 then
    find_a_lead(senses)
  end
  assert(lead)
  return lie_in_wait(senses, lead) or { walk_to = lead, pace = lead.pace, why = lead.why }
end

return grinny
