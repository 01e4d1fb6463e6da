-- Funhouse's blind runner. It runs and shoves, never eases a door or peeks, and turns to the wheeze
-- and shoots. The parameters' defaults are the values that win most often.

local patience = (params.patience or 9) * 60 -- how long it stays in a cell to cover a door
local wary = params.wary or 3 -- the farthest sound that it stops for, as an event's `count`
local back = params.back or 1.5 -- how far from the middle of the cell it then stands
local near = params.near or 14 -- if it is told where Grinny is, the metres at which it stops
local pace = params.pace or 1

local quiet = 0.59 -- the fastest pace that is silent
local span = 4.6 -- metres between the centres of cells
local reach = 5.2 -- of the flash, with a margin
local grinnys = { wheeze = true, tread = true, lullaby = true, door_shoved = true, giggle = true }

---@class Heard: Point
---@field count integer
---@field tick integer
---@field cell Point Where it was heard from.

---@class Way: Point
---@field id integer
---@field from Point The centre of the cell that it leads out of.

---What it knows of one round.
---@class Memory
---@field round integer
---@field visits table<Point, integer> The last tick in each cell.
---@field ways table<Point, Way[]> The doors of each cell that it has seen lit.
---@field trail Point[] Where it stood at each of its last thoughts.
---@field giggled integer
---@field heard? Heard
---@field way? Way
---@field gives_up? integer The tick on which it chooses another way.
---@field waits_until? integer
---@field cell? Point
local memory = { round = 0, visits = {}, ways = {}, trail = {}, giggled = 0 }
local shoving = false

---@type Point[]
local cells = {}
for column = -5, 5 do
  for row = math.max(-5, -5 - column), math.min(5, 5 - column) do
    table.insert(cells, { x = column * span * math.sqrt(3) / 2, z = (row + column / 2) * span })
  end
end

---@param point Point
---@return Point
local function cell_at(point) return (assert(nearest(point, cells))) end

---@param from Point
---@param to Point
---@param metres number
---@return Point
local function towards(from, to, metres)
  local share = metres / math.max(distance(from, to), 0.001)
  return { x = from.x + (to.x - from.x) * share, z = from.z + (to.z - from.z) * share }
end

---@param from Point
---@param to Point
---@return number
local function bearing(from, to) return math.atan(from.x - to.x, from.z - to.z) end

-- How far a point is from the line through two others.
---@param point Point
---@param from Point
---@param to Point
---@return number
local function off_line(point, from, to)
  return distance(from, point) * math.abs(math.sin(bearing(from, point) - bearing(from, to)))
end

---@param senses BotSenses
---@param kind string
---@return BotEntity?
local function find(senses, kind)
  for _, thing in ipairs(senses.entities) do
    if thing.kind == kind then return thing end
  end
end

-- Notes the doors of the cell, once its lamp shows them.
---@param senses BotSenses
---@param cell Point
local function survey(senses, cell)
  local lamp = find(senses, "lamp")
  local lit = lamp and lamp.progress > 0 and distance(lamp, cell) < 1
  if memory.ways[cell] or not lit then return end
  memory.ways[cell] = {}
  for _, door in ipairs(senses.doors) do
    if distance(door, cell) < span / 2 + 0.1 then
      table.insert(memory.ways[cell], { x = door.x, z = door.z, id = door.id, from = cell })
    end
  end
end

-- A sound in its own cell is placed relative to where it stood when the sound was made.
---@param senses BotSenses
---@param cell Point
local function listen(senses, cell)
  memory.trail[senses.tick // 6 % 8 + 1] = { x = senses.me.x, z = senses.me.z }
  for _, event in ipairs(senses.events) do
    local stood = memory.trail[(event.tick + 3) // 6 % 8 + 1] or senses.me
    if event.kind == "giggle" then memory.giggled = senses.tick end
    local placed = event.count == 0 or cell_at(stood) == cell
    if grinnys[event.kind] and not event.entity and placed then
      local at = event.count == 0 and towards(stood, event, 2) or event
      memory.heard = { x = at.x, z = at.z, count = event.count, tick = senses.tick, cell = cell }
    end
  end
  local told = senses.grinny
  if told then
    local count = distance(cell, cell_at(told)) < near and math.min(wary, 1) or wary + 1
    memory.heard = { x = told.x, z = told.z, count = count, tick = senses.tick, cell = cell }
  end
end

-- The Grinny that it could hit: the one in its light, or the one that it is told of.
---@param senses BotSenses
---@param cell Point
---@return BotEntity?
local function target_in(senses, cell)
  local seen, told = find(senses, "grinny"), senses.grinny
  if not told or cell_at(told) == cell then return told or seen end
  local sill = towards(cell, cell_at(told), span / 2)
  return seen and off_line(sill, senses.me, told) < 0.5 and told or nil
end

---@param senses BotSenses
---@param cell Point
---@return BotPlan?
local function fight(senses, cell)
  local me, grinny = senses.me, target_in(senses, cell)
  if grinny and grinny.pose == "hiding_face" then
    return { walk_to = towards(cell, grinny, -2), pace = quiet, face = grinny }
  elseif grinny then
    local aimed = math.cos(me.yaw - bearing(me, grinny)) > math.cos(0.2)
    if distance(me, grinny) > reach then return { walk_to = grinny, pace = quiet } end
    return { face = grinny, flash = aimed }
  end

  local heard = memory.heard
  if not heard or heard.cell ~= cell or senses.tick > heard.tick + 100 then return nil end
  if heard.count == 0 then return { face = heard } end
  if heard.count > wary or senses.tick >= memory.waits_until then return nil end
  memory.way = nil
  local post = towards(cell, heard, -back)
  return { walk_to = post, pace = math.min(distance(me, post), quiet), face = heard }
end

---@param senses BotSenses
---@param way Way
---@return number
local function merit_of(senses, way)
  if senses.objectives[1] and senses.objectives[1].target == way.id then return math.huge end
  local beyond, heard = cell_at(towards(way.from, way, span)), memory.heard
  local merit = math.min((senses.tick - (memory.visits[beyond] or -3600)) / 1800, 2)
    - distance(beyond, { x = 0, z = 0 }) * (senses.gauges.ring_closes and 2 or 0.1)
    + math.random()
  if not heard or senses.tick > heard.tick + 8 * 60 then return merit end
  local drawn = math.cos(bearing(way.from, way) - bearing(heard.cell, heard))
  local has_shot = senses.me.carrying and senses.tick > memory.giggled + 100
  return merit + drawn * (has_shot and 3 or -3)
end

---@param senses BotSenses
---@param cell Point
local function choose_way(senses, cell)
  local most = -math.huge
  memory.way, memory.gives_up = nil, senses.tick + 4 * 60
  for _, way in ipairs(memory.ways[cell] or {}) do
    local merit = merit_of(senses, way)
    if merit > most then memory.way, most = way, merit end
  end
end

---@param senses BotSenses
---@param cell Point
---@return BotPlan
local function run(senses, cell)
  local me, way, goal = senses.me, memory.way, senses.objectives[1]
  local through = way and cell ~= way.from and distance(me, way.from) > span / 2 + 0.5
  if not way or through or senses.tick > memory.gives_up then choose_way(senses, cell) end
  way = memory.way
  if not way or (goal and goal.kind == "spare_bulb" and goal.total == 0) then
    return { walk_to = cell, pace = pace }
  end
  local beyond = towards(way.from, way, span / 2 + 1.5)
  local lined_up = cell ~= way.from
    or off_line(me, way.from, way) < 0.25 * math.max(distance(me, way), 1)
  shoving = me.usable == way.id and not shoving
  local step = lined_up and beyond or towards(way, way.from, 0.85)
  return { walk_to = step, pace = pace, face = beyond, shove = shoving }
end

local bot = { api = 2 }

---@param senses BotSenses
---@return BotPlan?
function bot.think(senses)
  if senses.stage ~= "seeking" then return nil end
  if memory.round ~= senses.gauges.round then
    memory = { round = senses.gauges.round, visits = {}, ways = {}, trail = {}, giggled = -100 }
  end
  local cell = cell_at(senses.me)
  if cell ~= memory.cell then memory.cell, memory.waits_until = cell, senses.tick + patience end
  memory.visits[cell] = senses.tick
  survey(senses, cell)
  listen(senses, cell)
  return senses.me.carrying and fight(senses, cell) or run(senses, cell)
end

return bot
