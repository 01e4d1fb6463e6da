-- What Grinny has to go on in Overtime: the last trace of a player, and the lead that it follows.
-- When a lead runs out, it searches round the trace, and then takes a hint or lies in wait.

local counters = require("counters")

local listening_time = world.rule("learning.listening_time")
local ambush_chance = world.rule("learning.ambush_chance")
local search_ticks = 4 * 60
local search_radius = 5.5
local prowl_pace = 0.6

---@class Lead: Point
---@field why string
---@field expires integer the tick on which it gives up
---@field pace? number
---@field hideout? KnownHideout to open there
---@field watch? Point to face while it waits there
---@field stay? number the seconds that it is to wait, until it has arrived
---@field lured? boolean by a ball, so that only the sight of a player turns it aside

---@class Trail: Point
---@field tick integer
---@field in_sight boolean
---@field cold? integer the tick on which it stops searching round here

local leads = {
  ---@type Lead?
  lead = nil,
  ---@type Trail?
  trace = nil,
  laughs = false, -- it has just seen through a trick
}

---@type Point? a hint that it has been to, and so need not go back to
local visited = nil
local wants_ambush = false
local last_place = { x = math.huge, z = 0 }

function leads.start_hunt()
  leads.lead, leads.trace, visited = nil, nil, nil
  wants_ambush = math.random() < ambush_chance
end

---@param senses Senses
---@param point Point
---@param why string
---@param seconds number
---@return Lead
function leads.follow(senses, point, why, seconds)
  local expires = senses.tick + math.floor(seconds * 60)
  leads.lead = { x = point.x, y = point.y, z = point.z, why = why, expires = expires }
  return leads.lead
end

-- Follows a place where a player seems to be.
---@param senses Senses
---@param point Point
---@param why string
---@return Lead
function leads.pick_up(senses, point, why)
  leads.trace = { x = point.x, y = point.y, z = point.z, tick = senses.tick, in_sight = false }
  return leads.follow(senses, point, why, 12)
end

---@param senses Senses
---@param hideout KnownHideout
---@param why string
function leads.go_and_open(senses, hideout, why)
  leads.follow(senses, hideout, why, 12).hideout = hideout
end

---@param centre Point
---@param radius number
---@return Point
local function somewhere_round(centre, radius)
  local angle, reach = math.random() * 2 * math.pi, (0.5 + math.random() / 2) * radius
  local x, z = centre.x + math.sin(angle) * reach, centre.z + math.cos(angle) * reach
  return { x = x, y = centre.y, z = z }
end

---@param senses Senses
---@param centre Point
---@param why string
local function cast_about(senses, centre, why)
  local place = centre
  for _ = 1, 4 do
    place = somewhere_round(centre, search_radius)
    if world.can_stand(place) and world.can_see(centre, place) then
      break
    end
  end
  leads.follow(senses, place, why, 2.5).pace = prowl_pace
end

-- It waits a few steps from the tape player that a player must come to.
---@param senses Senses
---@return boolean
local function lie_in_wait(senses)
  wants_ambush = false
  for _, machine in ipairs(senses.machines) do
    for _ = 1, machine.state ~= "idle" and 8 or 0 do
      local spot = somewhere_round(machine, 7)
      local walk = world.can_stand(spot) and world.path_length(spot, machine)
      if walk and walk < 9 then
        local ambush = leads.follow(senses, spot, "lying in wait", 20)
        ambush.watch, ambush.stay = { x = machine.x, z = machine.z }, 9
        return true
      end
    end
  end
  return false
end

-- It opens a hideout that it has reason to. Otherwise it stands by one, to see how long a breath
-- can be held.
---@param senses Senses
---@param area Point
---@param radius number
---@return boolean
local function try_hideouts(senses, area, radius)
  local hideout = counters.likely_hideout(senses, area, radius)
  if hideout then
    leads.laughs = true
    leads.go_and_open(senses, hideout, "opening a place like those they hid in")
    return true
  end
  hideout = counters.hideout_to_listen_at(senses, area, radius)
  if hideout then
    local x, z = hideout.x - math.sin(hideout.yaw) * 1.6, hideout.z - math.cos(hideout.yaw) * 1.6
    local lead = leads.follow(senses, { x = x, y = hideout.y, z = z }, "listening at a hideout", 8)
    lead.watch, lead.stay = hideout, listening_time
  end
  return hideout ~= nil
end

---@param senses Senses
---@param hint Hint
local function take_hint(senses, hint)
  local me = senses.me
  local gap = math.abs(me.y - hint.y) < 2 and distance(me, hint) or math.huge
  if gap < 12 and try_hideouts(senses, hint, hint.radius + 0.1) then
    return
  elseif visited and distance(visited, hint) < hint.radius + 1.5 then
    cast_about(senses, hint, "prowling")
  else
    leads.follow(senses, hint, "following a hint", 1)
    visited = gap < 2.5 and { x = hint.x, z = hint.z } or nil
  end
end

---@param senses Senses
local function find_a_lead(senses)
  local trace = leads.trace
  if trace then
    trace.cold = trace.cold or senses.tick + search_ticks
    leads.trace = senses.tick < trace.cold and trace or nil
  end
  if leads.trace then
    if not try_hideouts(senses, leads.trace, 9) then
      cast_about(senses, leads.trace, "searching where it lost the trail")
    end
  elseif wants_ambush and lie_in_wait(senses) then
    return
  elseif senses.hint then
    take_hint(senses, senses.hint)
  else
    cast_about(senses, senses.me, "prowling")
  end
end

-- For a thought in which it has seen and heard nothing new.
---@param senses Senses
function leads.carry_on(senses)
  local me, lead = senses.me, leads.lead
  -- It stands still only when it is as near to its lead as the walls allow.
  local halted = distance(me, last_place) == 0
  last_place.x, last_place.z = me.x, me.z
  if not lead or senses.tick > lead.expires then
    find_a_lead(senses)
  elseif lead.stay and (halted or distance(me, lead) < 0.5) then
    lead.expires, lead.stay = senses.tick + math.floor(lead.stay * 60), nil
  elseif not lead.watch and (halted or (not lead.hideout and distance(me, lead) < 1.2)) then
    find_a_lead(senses)
  end
end

-- For a thought in which it could not walk, and so has not halted.
function leads.pause()
  last_place.x = math.huge
end

return leads
