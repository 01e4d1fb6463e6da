-- Where a body can walk, and where it has most room.

local geometry = require("parts.geometry")

local ground = {}

---@class Lookout: Place
---@field room? number The sum of the clear metres in eight directions, once measured.

---@type Lookout[]
ground.lookouts = world.markers("lookout") --[[@as Lookout[] ]]

local doorway = 0.6 -- how near to a door's middle a body passes
local pit_radius = 2.6
local most_probes = 260 -- in one thought, which must keep within its budget

local doors = {} ---@type Place[] Those seen open. Any other may be locked.
local is_known = {} ---@type table<integer, boolean> By id.
local pits = {} ---@type Hideout[]
for _, hideout in ipairs(world.hideouts()) do
  pits[#pits + 1] = hideout.kind == "ball_pit" and hideout or nil
end
local pieces = {} ---@type table<integer, Furniture>
for _, piece in ipairs(world.furniture()) do
  pieces[piece.id] = piece
end
local wrecks = {} ---@type Furniture[] The furniture that has been seen fallen.

-- What is round the bot.
local near_lookouts = {} ---@type Lookout[]
local is_sloped = false

local measured = 0 -- of the lookouts
local probes = 0
local probe = { x = 0, y = 0, z = 0 }

---@generic T: Place
---@param places T[]
---@param centre Place
---@param radius number
---@return T[]
local function within(places, centre, radius)
  local found = {}
  for _, place in ipairs(places) do
    if distance(centre, place) < radius and math.abs(place.y - centre.y) < 1.5 then
      found[#found + 1] = place
    end
  end
  return found
end

---@param point Place
---@return boolean
local function is_in_pit(point)
  local pit, gap = nearest(point, pits)
  return pit ~= nil and gap < pit_radius and math.abs(pit.y - point.y) < 1
end

---@param point Place
---@return boolean
local function is_on_wreck(point)
  local wreck, gap = nearest(point, wrecks)
  if not wreck or gap > 2.4 or math.abs(wreck.y - point.y) > 1 then
    return false
  end
  local ahead, aside = geometry.in_frame(wreck, point)
  return math.abs(ahead) < wreck.depth / 2 + 0.4 and math.abs(aside) < wreck.width / 2 + 0.4
end

---@param centre Place
---@return integer room As a lookout has it.
function ground.room_at(centre)
  local room = 0
  for eighth = 1, 8 do
    for metres = 1, 5 do
      local place = geometry.along(centre, eighth * math.pi / 4, metres)
      if not world.can_stand(place) or is_in_pit(place) then
        break
      end
      room = room + 1
    end
  end
  return room
end

---Call this once in each thought.
---@param senses BotSenses
function ground.observe(senses)
  probes = 0
  for _, opening in ipairs(senses.doors) do
    if not is_known[opening.id] then
      is_known[opening.id] = true
      local piece = pieces[opening.id]
      table.insert(piece and wrecks or doors, piece or geometry.copy(opening))
    end
  end
  for _ = 1, math.min(#ground.lookouts - measured, 2) do
    measured = measured + 1
    ground.lookouts[measured].room = ground.room_at(ground.lookouts[measured])
  end
  if senses.hunted and senses.tick % 60 < 6 then
    local me = senses.me
    near_lookouts = within(ground.lookouts, me, 14)
    is_sloped = false
    for _, lookout in ipairs(within(near_lookouts, me, 6)) do
      is_sloped = is_sloped or math.abs(lookout.y - me.y) > 0.35
    end
  end
end

---The height of the floor at a point that is a stride from a floor at `y`.
---@param x number
---@param y number
---@param z number
---@return number? y Nil if a body cannot be there.
function ground.floor(x, y, z)
  probe.x, probe.y, probe.z, probes = x, y, z, probes + 1
  if world.can_stand(probe) then
    return y
  end
  probes = probes + (is_sloped and 2 or 1)
  local door, gap = nearest(probe, doors)
  if door and gap < doorway and math.abs(door.y - y) < 1 or is_on_wreck(probe) then
    return y
  end
  for rise = -0.3, is_sloped and 0.3 or -1, 0.6 do
    probe.y = y + rise
    if world.can_stand(probe) then
      return probe.y
    end
  end
  return nil
end

---@return boolean spent Whether this thought has asked about the floor as often as it can afford.
function ground.is_spent()
  return probes > most_probes
end

---Whether a step here would be heard from far away, however slow.
---@param x number
---@param y number
---@param z number
---@return boolean
function ground.is_noisy(x, y, z)
  probe.x, probe.y, probe.z = x, y, z
  return is_in_pit(probe) or is_on_wreck(probe)
end

---The place in sight that is the best mix of roomy and near. It is known only during a hunt.
---@param from Place
---@param haste number What a metre of walking costs, in metres of room.
---@param risk? fun(place: Place): number What else a place costs.
---@return Place
function ground.open_spot(from, haste, risk)
  local best, most = from, -math.huge
  for _, lookout in ipairs(near_lookouts) do
    local worth = (lookout.room or 0) - haste * distance(from, lookout)
    if worth > most and world.can_see(from, lookout) then
      worth = worth - (risk and risk(lookout) or 0)
      if worth > most then
        best, most = lookout, worth
      end
    end
  end
  return geometry.copy(best)
end

---The roomiest place that is worth the walk, in sight or not.
---@param from Place
---@param haste number As for `open_spot`.
---@return Place
function ground.arena(from, haste)
  local best, most = from, -math.huge
  for _, lookout in ipairs(ground.lookouts) do
    local room = lookout.room or 0
    if room > most and room - haste * geometry.apart(from, lookout) > most then
      best, most = lookout, room - haste * geometry.apart(from, lookout)
    end
  end
  return geometry.copy(best)
end

return ground
