-- Where a body can walk, and where it has most room.

local geometry = require("parts.geometry")

local ground = {}

---@class Lookout: Place
---@field room? number The sum of the clear metres in eight directions, once measured.

---@type Lookout[]
ground.lookouts = world.markers("lookout") --[[@as Lookout[] ]]

local doors = world.markers("door")
local has_ramps = #world.rooms() > 0
local doorway = 0.6 -- how near to a door's middle a body passes
local probe = { x = 0, y = 0, z = 0 }

---@type table<integer, Furniture>
local standing = {}
for _, piece in ipairs(world.furniture()) do
  standing[piece.id] = piece
end

---The furniture that has been seen fallen.
---@type Furniture[]
ground.wrecks = {}

---Call this once in each thought.
---@param senses BotSenses
function ground.observe(senses)
  for _, opening in ipairs(senses.doors) do
    ground.wrecks[#ground.wrecks + 1], standing[opening.id] = standing[opening.id], nil
  end
end

---Whether a body is clear of all but a fallen piece.
---@param point Place
---@return boolean
local function is_on_wreck(point)
  local wreck, gap = nearest(point, ground.wrecks)
  if not wreck or gap > 3 or math.abs(wreck.y - point.y) > 1 then
    return false
  end
  local along, across = geometry.in_frame(wreck, point)
  return math.abs(along) < wreck.depth / 2 + 0.4 and math.abs(across) < wreck.width / 2 + 0.4
    and world.can_see(wreck, point)
end

---The height of the floor at a point that is a stride from a floor at `y`. Doors count as open.
---@param x number
---@param y number
---@param z number
---@return number? y Nil if a body cannot be there.
function ground.floor(x, y, z)
  probe.x, probe.y, probe.z = x, y, z
  if world.can_stand(probe) or is_on_wreck(probe) then
    return y
  elseif not has_ramps then
    return nil
  end
  for rise = -0.3, 0.3, 0.6 do
    probe.y = y + rise
    if world.can_stand(probe) then
      return probe.y
    end
  end
  local door, gap = nearest(probe, doors)
  return door and gap < doorway and math.abs(door.y - y) < 1 and y or nil
end

---@param lookout Lookout
---@return number
local function measure_room(lookout)
  local room = 0
  for eighth = 1, 8 do
    for metres = 1, 5 do
      if not world.can_stand(geometry.along(lookout, eighth * math.pi / 4, metres)) then
        break
      end
      room = room + 1
    end
  end
  return room
end

---The best mix of roomy and near. Each call measures a few more places, so the answer improves.
---@param from Place
---@param haste number What a metre of walking costs, in metres of room.
---@return Place
function ground.open_spot(from, haste)
  local best, most, unmeasured = from, -math.huge, 5
  for _, lookout in ipairs(ground.lookouts) do
    local gap = distance(from, lookout)
    if gap < 14 and math.abs(lookout.y - from.y) < 1.5 then
      if not lookout.room and unmeasured > 0 then
        lookout.room, unmeasured = measure_room(lookout), unmeasured - 1
      end
      local worth = (lookout.room or 0) - haste * gap
      if worth > most and world.can_see(from, lookout) then
        best, most = lookout, worth
      end
    end
  end
  return geometry.copy(best)
end

return ground
