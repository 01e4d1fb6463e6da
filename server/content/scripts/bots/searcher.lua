-- A player's bot for Classic, and the script to copy when starting your own. It sweeps its beam
-- over the floor, takes each tape that it sees, and leaves by the exit.

local bot = { api = 2 }

local sweep = params.sweep or 0.4 -- how far it swings the beam to each side, in radians

local noticed = {} ---@type table<integer, boolean>
local goals = {} ---@type Point[] Tapes and the exit, seen but not yet reached.
local unsearched = {} ---@type Point[]

---Takes out of a list the points that pass a test.
---@param points Point[]
---@param test fun(point: Point): boolean
local function cross_off(points, test)
  for index = #points, 1, -1 do
    if test(points[index]) then
      table.remove(points, index)
    end
  end
end

---@param senses BotSenses
---@return BotPlan
function bot.think(senses)
  local me = senses.me
  for _, thing in ipairs(senses.entities) do
    if (thing.kind == "tape" or thing.kind == "exit") and not noticed[thing.id] then
      noticed[thing.id] = true
      table.insert(goals, { x = thing.x, y = thing.y, z = thing.z })
    end
  end
  cross_off(goals, function(goal)
    return distance(me, goal) < 1
  end)
  cross_off(unsearched, function(place)
    return distance(me, place) < 1 or distance(me, place) < 7 and world.in_beam(place)
  end)
  if #unsearched == 0 then
    unsearched = world.markers("lookout")
  end

  local goal = nearest(me, goals) or nearest(me, unsearched) or me
  local ahead = math.atan(me.x - goal.x, me.z - goal.z)
  return { walk_to = goal, face = ahead + sweep * math.sin(senses.tick / 15) }
end

return bot
