-- Grinny in Overtime: it runs at what it sees, stalks what it hears, searches where it lost the
-- trail, and otherwise drifts towards the director's hints. See docs/scripting.md.

local search_ticks = 5 * 60
local search_radius = 4
local arrived = 1.2

-- How fast it comes for each noise, as a share of its speed.
local responses = {
  rewind = { pace = 0.5, why = "heard a tape rewinding" },
  ball_pit = { pace = 0.8, why = "heard the ball pit" },
  steps = { pace = 0.7, why = "heard steps" },
  beam = { pace = 0.6, why = "noticed a light" },
}

---@class Lead: Point
---@field pace number
---@field why string
---@field expires integer the tick on which it gives up trying to get there

---@type Lead?
local lead = nil
---@type Point?
local last_trace = nil
local search_ends = 0
local hint_followed = -1
local last_place = { x = 0, z = 0 }

---@param senses Senses
---@param point Point
---@param pace number
---@param why string
---@param seconds number
local function follow(senses, point, pace, why, seconds)
  local expires = senses.tick + seconds * 60
  lead = { x = point.x, y = point.y, z = point.z, pace = pace, why = why, expires = expires }
end

---@param senses Senses
---@param centre Point
---@param why string
local function cast_about(senses, centre, why)
  local angle, reach = math.random() * 2 * math.pi, (0.5 + math.random() / 2) * search_radius
  local x, z = centre.x + math.sin(angle) * reach, centre.z + math.cos(angle) * reach
  follow(senses, { x = x, y = centre.y, z = z }, 0.35, why, 2.5)
end

-- With nothing to go on, it searches round the last trace for a while, and then takes a hint.
---@param senses Senses
local function find_a_lead(senses)
  if last_trace and search_ends == 0 then
    search_ends = senses.tick + search_ticks
  end
  local hint = senses.hint
  if last_trace and senses.tick < search_ends then
    cast_about(senses, last_trace, "searching where it lost the trail")
  elseif hint and hint.tick ~= hint_followed then
    last_trace, hint_followed = nil, hint.tick
    follow(senses, hint, 0.45, "following a hint", 8)
  else
    cast_about(senses, hint or senses.me, "prowling")
  end
end

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local prey = nearest(senses.me, senses.players)
  local noise = nearest(senses.me, senses.noises)
  -- It stands still only when it is as near to its lead as the walls allow.
  local halted = distance(senses.me, last_place) == 0
  last_place.x, last_place.z = senses.me.x, senses.me.z
  if prey then
    follow(senses, prey, 1, "running to where it last saw a player", 6)
    last_trace, search_ends = lead, 0
    return { walk_to = prey, why = "sees a player" }
  end

  if noise then
    -- One who has just broken away is not given time to get clear.
    local hot = lead and lead.pace == 1
    local response = responses[noise.kind]
    follow(senses, noise, hot and 1 or response.pace, response.why, 15)
    last_trace, search_ends = lead, 0
  elseif halted or not lead or senses.tick > lead.expires or distance(senses.me, lead) < arrived
  then
    find_a_lead(senses)
  end
  assert(lead)
  return { walk_to = lead, pace = lead.pace, why = lead.why }
end

return grinny
