-- A routine that takes many thoughts, written from top to bottom as a coroutine: it walks a beat,
-- and leaves it only for a player or a noise nearby. It plays Classic and Overtime.

local beat = { { x = -8, z = -12 }, { x = -8, z = 12 }, { x = 8, z = 12 }, { x = 8, z = -12 } }
local alert_range = 10

-- Each yield hands over one thought's plan, and carries on in the next. `senses` is the same table
-- every time, so it is always up to date.

---@param senses Senses
---@param post Point
local function walk_to(senses, post)
  local gives_up = senses.tick + 30 * 60
  while distance(senses.me, post) > 1.5 and senses.tick < gives_up do
    coroutine.yield({ walk_to = post, pace = 0.6, why = "walking its beat" })
  end
end

---@param senses Senses
---@param seconds number
local function listen(senses, seconds)
  local ends = senses.tick + seconds * 60
  while senses.tick < ends do
    coroutine.yield({ why = "listening" })
  end
end

---@param senses Senses
local patrol = coroutine.wrap(function(senses)
  while true do
    for _, post in ipairs(beat) do
      walk_to(senses, post)
      listen(senses, 1 + 2 * math.random())
    end
  end
end)

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local intruder = nearest(senses.me, senses.players) or nearest(senses.me, senses.noises)
  if intruder and distance(senses.me, intruder) < alert_range then
    return { walk_to = intruder, why = "after an intruder" }
  end
  return patrol(senses)
end

return grinny
