-- The ways between neighbouring lookouts and doors, measured as the bot comes to them.

local ground = require("parts.ground")

local routes = {}

---@class Node: Place
---@field ways? { to: Node, length: number }[]
---@field room? number From 0 in a dead end to 1 in the open.
---@field cost number Of the best way here, in the latest flood.
---@field walk number That way's length.
---@field via Node? The node before.
---@field flood integer

local span = 4.6 -- the longest way, as the crow flies
local paths_per_thought = 25

local cells = {} ---@type table<integer, Node[]>
local unfiled = world.markers("door")
local filed = 0
local allowance = 0
local floods = 0

---@param x number
---@param z number
---@return integer
local function cell_of(x, z)
  return math.floor(x / span) * 4096 + math.floor(z / span)
end

---Call this in each thought. A large level takes several to file.
function routes.update()
  allowance = paths_per_thought
  for _ = 1, 100 do
    local place = table.remove(unfiled) or ground.lookouts[filed + 1]
    if not place then
      return
    end
    filed = filed + (place == ground.lookouts[filed + 1] and 1 or 0)
    local key = cell_of(place.x, place.z)
    cells[key] = cells[key] or {}
    table.insert(cells[key], { x = place.x, y = place.y, z = place.z, cost = 0, walk = 0, flood = 0, place = place })
  end
end

---@param from Place
---@return { to: Node, length: number }[]
local function ways_from(from)
  local ways = {}
  for across = -span, span, span do
    for along = -span, span, span do
      for _, node in ipairs(cells[cell_of(from.x + across, from.z + along)] or {}) do
        local gap = distance(from, node)
        if node ~= from and gap < span and math.abs(from.y - node.y) < 2.2 then
          local length = world.path_length(from, node)
          allowance = allowance - 1
          ways[#ways + 1] = length and length < gap * 1.25 + 0.6 and { to = node, length = length } or nil
        end
      end
    end
  end
  return ways
end

---Finds the cheapest way to each node within a walk of `reach`.
---@param from Place
---@param reach number
---@param toll fun(from: Place, to: Node, length: number, walk: number): number
---@return Node[] reached
function routes.flood(from, reach, toll)
  floods = floods + 1
  local open, reached = {}, {} ---@type Node[], Node[]
  local node = { x = from.x, y = from.y, z = from.z, cost = 0, walk = 0, ways = ways_from(from) }
  while node and #reached < 45 do
    node.ways = node.ways or allowance > 0 and ways_from(node) or nil
    node.room = (node.place and node.place.room or 0) / 40
    for _, way in ipairs(node.walk < reach and node.ways or {}) do
      local to, walk = way.to, node.walk + way.length
      local is_new = to.flood ~= floods
      if is_new or to.cost > node.cost + 0.2 then
        local cost = node.cost + toll(node, to, way.length, walk)
        if is_new or cost < to.cost then
          to.cost, to.walk, to.via, to.flood = cost, walk, #reached > 0 and node or nil, floods
          open[#open + 1] = is_new and to or nil
        end
      end
    end
    local best = 1
    for index = 2, #open do
      best = open[index].cost < open[best].cost and index or best
    end
    node = table.remove(open, best)
    reached[#reached + 1] = node
  end
  return reached
end

return routes
