-- Grinny as Funhouse's hunter. Noise braces it, and it runs at whoever made the noise while its
-- face is still hidden. Against a quiet player it keeps to a habit, which it changes after each
-- round and announces with a call. `--param habit=NAME` holds it to one. See docs/funhouse.md.

local prowl, stalk, chase = 0.38, 0.52, 0.72 -- paces; the first is silent
local next_door = 5 -- a little more than the metres between the centres of two cells
local strike_time = 1.5 -- the seconds of brace that it needs to get through a door and catch
local call_gap = 20 * 60
local crossing_gap = 210 -- ticks; long enough that one who walks straight in often misses it
local longest_brace = world.rule("maze.grinny.longest_brace")

---@class Habit
---@field name string
---@field call? "whisper"|"growl"|"laugh"
---@field patience integer[] The least and most seconds that it waits beside a door.
---@field shy integer For how many seconds of a round it keeps away.
---@field paces? boolean It crosses behind the door as it waits, so a long peek finds it.
---@field flanks? boolean It goes round to another door, and creeps in there.

---@type table<string, Habit>
local habits = {
  prowler = { name = "prowler", patience = { 3, 9 }, shy = 0 },
  ambusher = { name = "ambusher", call = "whisper", patience = { 20, 30 }, shy = 15, paces = true },
  flanker = { name = "flanker", call = "growl", patience = { 2, 5 }, shy = 20, flanks = true },
  tease = { name = "tease", call = "laugh", patience = { 3, 9 }, shy = 35 },
}
local habit = habits[params.habit or "prowler"]
assert(habit, "the habit is prowler, ambusher, flanker or tease")
local photographs = 0 -- the rounds that it has lost

---@class Quarry: Point
---@field pace number
---@field why string

---What it knows of one round.
---@class Round
---@field began integer
---@field next_call integer
---@field heard integer The tick of the newest noise.
---@field hint_followed integer
---@field unarmed_until integer
---@field dark boolean Whether the lamp has died where it last heard someone.
---@field waiting boolean Whether it was lying in wait when it last saw nobody.
---@field lead? Quarry
---@field patience? integer The tick on which it will stop lying in wait.
---@field flank? Point The cell that it goes round by.

---@type Round?
local round = nil

-- It gives up whatever got it photographed, and a win makes it playful.
---@param senses Senses
---@param last Round
local function change_habit(senses, last)
  local wanted = habits.tease
  if senses.tapes > photographs then
    wanted = last.waiting and habits.flanker or habits.ambusher
  end
  photographs = senses.tapes
  habit = params.habit and habit or wanted ~= habit and wanted or habits.prowler
end

---@param now Round
---@param point Point
---@param pace number
---@param why string
local function follow(now, point, pace, why)
  now.lead = { x = point.x, z = point.z, pace = pace, why = why }
end

---@param now Round
---@param noise Noise
local function heed(now, noise)
  local moved = not now.lead or distance(now.lead, noise) > 1
  now.heard = noise.tick
  now.dark = noise.kind == "lamp_died" or (now.dark and not moved)
  if noise.kind == "flash" or noise.kind == "panting" then
    now.unarmed_until = noise.tick + 8 * 60
  elseif noise.kind == "whine" then
    now.unarmed_until = 0
  end
  follow(now, noise, prowl, "heard a camera")
end

---@param senses Senses
---@param now Round
local function find_a_lead(senses, now)
  local hint = senses.hint
  if hint and hint.tick ~= now.hint_followed then
    now.hint_followed = hint.tick
    follow(now, hint, stalk, "following a hint")
  else
    follow(now, senses.cells[math.random(2, #senses.cells)], prowl, "prowling")
  end
end

-- The two corners beside the door into a cell. No light from beyond that door falls on them.
---@param cell Point
---@param beyond Point
---@return Point[]
local function corners_beside(cell, beyond)
  local span = distance(cell, beyond)
  local x, z = (beyond.x - cell.x) / span, (beyond.z - cell.z) / span
  return {
    { x = cell.x + 1.2 * x + 1.4 * z, z = cell.z + 1.2 * z - 1.4 * x },
    { x = cell.x + 1.2 * x - 1.4 * z, z = cell.z + 1.2 * z + 1.4 * x },
  }
end

-- The neighbouring cell for which `merit` is greatest.
---@param senses Senses
---@param merit fun(cell: Point): number
---@return Point
local function best_neighbour(senses, merit)
  local best = senses.cells[2]
  for _, cell in ipairs({ table.unpack(senses.cells, 3) }) do
    if merit(cell) > merit(best) then best = cell end
  end
  return { x = best.x, z = best.z }
end

---@param a Point
---@param b Point
---@return boolean
local function share_a_door(a, b)
  return distance(a, b) > 1 and (world.path_length(a, b) or math.huge) < next_door
end

-- What it does once its patience has ended: it bursts in, or creeps round to another door.
---@param senses Senses
---@param now Round
---@param quarry Quarry
---@return Plan
local function close_in(senses, now, quarry)
  if not habit.flanks then return { walk_to = quarry, pace = chase, why = "bursts in" } end
  now.flank = now.flank
    or best_neighbour(senses, function(cell) return share_a_door(cell, quarry) and 1 or 0 end)
  if distance(now.flank, senses.cells[1]) > 1 and share_a_door(now.flank, quarry) then
    return { walk_to = now.flank, pace = prowl, why = "goes round to another door" }
  end
  return { walk_to = quarry, pace = prowl, why = "creeps in" }
end

---@param senses Senses
---@param now Round
---@param quarry Quarry
---@return Plan
local function lie_in_wait(senses, now, quarry)
  now.patience = now.patience
    or senses.tick + math.random(habit.patience[1] * 60, habit.patience[2] * 60)
  if senses.tick > now.patience then return close_in(senses, now, quarry) end
  now.waiting = true
  local corners = corners_beside(senses.cells[1], quarry)
  if habit.paces then
    local corner = corners[1 + senses.tick // crossing_gap % 2]
    return { walk_to = corner, pace = prowl, why = "paces behind the door" }
  end
  return { walk_to = nearest(senses.me, corners), pace = prowl, why = "waits beside the door" }
end

---@param senses Senses
---@param now Round
---@return Plan
local function hunt(senses, now)
  local cell = senses.cells[1]
  local unarmed = senses.tick < now.unarmed_until
  local brace = senses.pressure * longest_brace
  local prey = nearest(senses.me, senses.players)
  if prey and (nearest(prey, senses.cells) == cell or senses.me.seen or unarmed or brace > 0) then
    follow(now, assert(nearest(prey, senses.cells)), chase, "running to where it last saw a player")
    return { walk_to = prey, why = "sees a player" }
  end

  local hears = senses.tick <= now.heard + 2 * 60
  local restless = not hears and senses.tick % (15 * 60) < 6
  if not now.lead or nearest(now.lead, senses.cells) == cell or restless then
    find_a_lead(senses, now)
  end
  local lead = assert(now.lead)
  if unarmed then return { walk_to = lead, pace = chase, why = "after one with no bulb" } end
  now.waiting = false
  if now.dark then return { walk_to = lead, pace = prowl, why = "creeps in: a lamp has died" } end
  if brace > strike_time then return { walk_to = lead, pace = chase, why = "runs at a noise" } end
  if senses.tick < now.began + habit.shy * 60 and distance(cell, lead) < 2 * next_door then
    local away = best_neighbour(senses, function(beyond) return distance(beyond, lead) end)
    return { walk_to = away, pace = stalk, why = "keeps its distance" }
  end
  if hears and share_a_door(cell, lead) then return lie_in_wait(senses, now, lead) end
  now.patience, now.flank = nil, nil
  return { walk_to = lead, pace = lead.pace, why = lead.why }
end

local grinny = { api = 2 }

---@param senses Senses
---@return Plan?
function grinny.think(senses)
  if senses.me.state == "dormant" then
    if round then change_habit(senses, round) end
    round = nil
    return nil
  end
  round = round or {
    began = senses.tick, next_call = senses.tick, heard = -1, hint_followed = -1,
    unarmed_until = 0, dark = false, waiting = false,
  }
  local noise = nearest(senses.me, senses.noises)
  if noise and noise.tick ~= round.heard then heed(round, noise) end

  local plan = hunt(senses, round)
  plan.why = habit.name .. ": " .. plan.why
  if senses.tick >= round.next_call then
    plan.sound, round.next_call = habit.call, senses.tick + call_gap
  end
  return plan
end

return grinny
