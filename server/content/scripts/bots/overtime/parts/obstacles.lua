-- Finds the furniture that can be run round, and knows which pieces have fallen.

local geometry = require("parts.geometry")

local obstacles = {}

---The rectangle in which a body goes round a piece, or round a row of pieces.
---@class Ring: Place
---@field yaw number Of its long axis.
---@field long number Half of its length.
---@field wide number Half of its width.
---@field can_fall boolean
---@field fallen? boolean

local unmeasured = world.markers("obstacle")
local furniture = world.furniture()
local rings = {} ---@type Ring[]
local margin, growth = 0.15, 0.35

---@param centre Place
---@param yaw number
---@return number? metres To where a body can stand; nil if that is far.
local function extent(centre, yaw)
  for far = 0.5, 8, 0.4 do
    if world.can_stand(geometry.along(centre, yaw, far)) then
      for metres = far - 0.3, far - 0.05, 0.1 do
        if world.can_stand(geometry.along(centre, yaw, metres)) then
          return metres
        end
      end
      return far
    end
  end
  return nil
end

---@param ring Ring
---@param along number
---@param across number
---@return Place
function obstacles.from_ring(ring, along, across)
  return geometry.along(geometry.along(ring, ring.yaw, along), ring.yaw + math.pi / 2, across)
end

---How many metres round the ring a point is, from a corner.
---@param ring Ring
---@param point Point
---@return number
function obstacles.mark_of(ring, point)
  local along, across = geometry.in_frame(ring, point)
  local long, wide = ring.long, ring.wide
  if math.abs(along) - long < math.abs(across) - wide then
    along = math.max(math.min(along, long), -long)
    return across > 0 and long + along or 3 * long + 2 * wide - along
  end
  across = math.max(math.min(across, wide), -wide)
  return along > 0 and 2 * long + wide - across or 4 * long + 3 * wide + across
end

---@param ring Ring
---@param mark number Metres round the ring.
---@return Place
function obstacles.place_at(ring, mark)
  local half = 2 * (ring.long + ring.wide)
  local side, past = mark % (2 * half) < half and 1 or -1, mark % half - 2 * ring.long
  return obstacles.from_ring(
    ring, side * (ring.long + math.min(past, 0)), side * (ring.wide - math.max(past, 0)))
end

---@param ring Ring
---@param point Place
---@return boolean
local function encloses(ring, point)
  local along, across = geometry.in_frame(ring, point)
  return math.abs(along) < ring.long and math.abs(across) < ring.wide
    and math.abs(point.y - ring.y) < 1.5
end

---The way to a side of a ring along which a body cannot walk, if there is one.
---@param ring Ring
---@return number? ahead -1, 0 or 1
---@return number? aside
local function blocked_side(ring)
  for _, share in ipairs({ 0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1 }) do
    for side = -1, 1, 2 do
      local long, wide = ring.long, ring.wide
      if not world.can_stand(obstacles.from_ring(ring, share * long, side * wide)) then
        return 0, side
      elseif not world.can_stand(obstacles.from_ring(ring, side * long, share * wide)) then
        return side, 0
      end
    end
  end
  return nil, nil
end

---@param ring Ring
---@return boolean
local function is_unwalled(ring)
  for side = -1, 1, 2 do
    local corner = obstacles.from_ring(ring, side * ring.long, side * ring.wide)
    if not world.can_see(corner, obstacles.from_ring(ring, ring.long, -ring.wide))
      or not world.can_see(corner, obstacles.from_ring(ring, -ring.long, ring.wide)) then
      return false
    end
  end
  return true
end

---@param piece Marker
---@return Ring? ring Nil if there is no way round.
local function measure(piece)
  local centre, halves = geometry.copy(piece), {}
  for quarter = 1, 2 do
    local yaw = piece.yaw + quarter * math.pi / 2
    local ahead, behind = extent(centre, yaw), extent(centre, yaw + math.pi)
    if not ahead or not behind then
      return nil
    end
    centre = geometry.along(centre, yaw, (ahead - behind) / 2)
    halves[quarter] = (ahead + behind) / 2 + margin
  end
  local ring = centre --[[@as Ring]]
  ring.yaw = piece.yaw + (halves[1] > halves[2] and math.pi / 2 or 0)
  ring.can_fall = select(2, nearest(piece, furniture)) < 0.1
  ring.long, ring.wide = math.max(halves[1], halves[2]), math.min(halves[1], halves[2])
  -- Whatever else touches the piece pushes a side of the ring outwards.
  for _ = 1, 8 do
    local ahead, aside = blocked_side(ring)
    if not ahead or not aside then
      return is_unwalled(ring) and ring or nil
    end
    local shifted = obstacles.from_ring(ring, ahead * growth / 2, aside * growth / 2)
    ring.x, ring.z = shifted.x, shifted.z
    ring.long = ring.long + math.abs(ahead) * growth / 2
    ring.wide = ring.wide + math.abs(aside) * growth / 2
  end
  return nil
end

---Call this in each thought. It measures one more piece, and notes those seen to have fallen.
---@param senses BotSenses
---@return Ring[]
function obstacles.update(senses)
  local piece = table.remove(unmeasured)
  local ring = piece and measure(piece)
  if ring and select(2, nearest(ring, rings)) > 0.3 then
    rings[#rings + 1] = ring
  end
  for _, opening in ipairs(senses.doors) do
    for _, known in ipairs(rings) do
      if distance(known, opening) < known.long and encloses(known, opening) then
        known.fallen = true
      end
    end
  end
  return rings
end

return obstacles
