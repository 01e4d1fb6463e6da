-- Grinny as Funhouse's hunter. It follows what it hears to the next cell, and there waits beside
-- the door, out of the light. It bursts in when the lamp dies, or when its patience does. See
-- docs/scripting.md.

local prowl, stalk, chase = 0.38, 0.5, 0.72 -- paces; the first is silent
local arrived = 1.5
local reasons = { footfall = "heard steps", whine = "heard a camera", door_shoved = "heard a door" }

---@type Point?
local lead = nil -- the cell that it is making for
local lead_pace, lead_why = prowl, ""
local heard = -1 -- the tick of the newest noise that it has acted on
local hint_followed = -1
local patience = nil -- the tick on which it will stop lying in wait
local side = 1
local unarmed_until = 0

---@param point Point
---@param pace number
---@param why string
local function follow(point, pace, why)
  lead, lead_pace, lead_why = { x = point.x, z = point.z }, pace, why
end

-- Whether a door leads straight from its cell to this one.
---@param senses Senses
---@param point Point
---@return boolean
local function is_next_door(senses, point)
  local _, gap, index = nearest(point, senses.cells)
  return gap < 1 and index ~= 1
end

-- The corner beside the door to a neighbouring cell, where no light from there can fall.
---@param cell Point
---@param neighbour Point
---@return Point
local function beside_the_door(cell, neighbour)
  local span = distance(cell, neighbour)
  local x, z = (neighbour.x - cell.x) / span, (neighbour.z - cell.z) / span
  return { x = cell.x + 0.9 * x + 1.6 * z * side, z = cell.z + 0.9 * z - 1.6 * x * side }
end

---@param senses Senses
---@param noise Noise
local function heed(senses, noise)
  heard = noise.tick
  if noise.kind == "flash" or noise.kind == "panting" then
    unarmed_until = senses.tick + 8 * 60
  elseif noise.kind == "whine" then
    unarmed_until = 0
  end
  if senses.tick < unarmed_until then
    follow(noise, chase, "after one with no bulb")
  elseif noise.kind == "lamp_died" then
    follow(noise, chase, "heard a lamp die")
  elseif lead_pace < chase or not lead or distance(lead, noise) > 1 then
    local loud = noise.kind ~= "whine" and not is_next_door(senses, noise)
    follow(noise, loud and stalk or prowl, reasons[noise.kind])
  end
end

---@param senses Senses
local function find_a_lead(senses)
  local hint = senses.hint
  if hint and hint.tick ~= hint_followed then
    hint_followed = hint.tick
    follow(hint, stalk, "following a hint")
  else
    follow(senses.cells[math.random(math.min(2, #senses.cells), #senses.cells)], prowl, "prowling")
  end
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
  if prey and (inside or senses.me.seen or not prey.light or lead_pace == chase) then
    patience = nil
    follow(prey, chase, "running to where it last saw a player")
    return { walk_to = prey, pace = inside and 1 or chase, why = "sees a player" }
  end

  if not lead or distance(senses.me, lead) < arrived or distance(cell, lead) < 1 then
    find_a_lead(senses)
  end
  assert(lead)
  if lead_pace < chase and senses.tick < heard + 2 * 60 and is_next_door(senses, lead) then
    if not patience then
      patience, side = senses.tick + math.random(3 * 60, 9 * 60), math.random(2) == 1 and 1 or -1
    end
    if senses.tick < patience then
      return { walk_to = beside_the_door(cell, lead), pace = prowl, why = "waits beside the door" }
    end
    follow(lead, chase, "bursts in")
  end
  patience = nil
  return { walk_to = lead, pace = lead_pace, why = lead_why }
end

return grinny
