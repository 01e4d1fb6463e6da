-- Grinny in Overtime: it cuts off what it sees, stalks what it hears, searches where it lost the
-- trail, and otherwise follows the director's hints or lies in wait. It learns the players' tricks,
-- and laughs when it sees through one. See docs/scripting.md.

local counters = require("counters")
local habits = require("habits")

local aim = world.rule("learning.aim")
local ambush_chance = world.rule("learning.ambush_chance")
local backing_speed = world.rule("player.speed") * (1 - world.rule("player.back_drag"))

local search_ticks = 4 * 60
local search_radius = 5.5
local hot_ticks = 90 -- for which it counts a player as still at hand
local arrived = 1.2

-- How fast it comes for each noise, as a share of its speed.
local responses = {
  rewind = { pace = 0.5, why = "heard a tape rewinding" },
  ball_pit = { pace = 0.8, why = "heard the ball pit" },
  steps = { pace = 0.7, why = "heard steps" },
  beam = { pace = 0.6, why = "noticed a light" },
  breath = { pace = 0.8, why = "heard breathing" },
  door = { pace = 0.9, why = "heard a door slam" },
  wreckage = { pace = 0.8, why = "heard the wreckage shift" },
}

---@class Lead: Point
---@field pace number
---@field why string
---@field expires integer the tick on which it gives up trying to get there
---@field hideout? KnownHideout to open there
---@field watch? Point to face while it waits there until the lead expires
---@field lured? boolean by a ball, so that only the sight of a player turns it aside

---@type Lead?
local lead = nil
---@class Trail: Point
---@field tick integer
---@field in_sight? boolean

-- The last that it saw or heard of a player.
---@type Trail?
local trace = nil
local search_ends = 0
---@type Point? a hint that it has been to, and so need not go back to
local visited = nil
local ball_heard = -1
local last_place = { x = 0, z = 0 }
local wants_ambush = false
local laughs = false
local was_bold = false

---@param senses Senses
---@param point Point
---@param pace number
---@param why string
---@param seconds number
---@return Lead
local function follow(senses, point, pace, why, seconds)
  local expires = senses.tick + math.floor(seconds * 60)
  lead = { x = point.x, y = point.y, z = point.z, pace = pace, why = why, expires = expires }
  return lead
end

---@param senses Senses
---@param point Point
local function pick_up_trail(senses, point)
  trace = { x = point.x, y = point.y, z = point.z, tick = senses.tick }
  search_ends = 0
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
  follow(senses, place, 0.4, why, 2.5)
end

---@param senses Senses
---@param hideout KnownHideout
---@param why string
local function go_and_open(senses, hideout, why)
  follow(senses, hideout, 0.8, why, 12).hideout = hideout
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
        local seconds = 9 + distance(senses.me, spot) / 3
        follow(senses, spot, 0.7, "lying in wait", seconds).watch = { x = machine.x, z = machine.z }
        return true
      end
    end
  end
  return false
end

-- With nothing to go on, it searches round the last trace for a while, and then takes a hint.
---@param senses Senses
local function find_a_lead(senses)
  if trace and search_ends == 0 then
    search_ends = senses.tick + search_ticks
  elseif trace and senses.tick >= search_ends then
    trace = nil
  end
  if not trace and wants_ambush and lie_in_wait(senses) then
    return
  end
  local hint, me = senses.hint, senses.me
  local hideout = trace and counters.likely_hideout(senses, trace, 9)
    or hint and distance(me, hint) < 12 and counters.likely_hideout(senses, hint, hint.radius + 0.1)
  if hideout then
    laughs = true
    go_and_open(senses, hideout, "opening a place like those they hid in")
  elseif trace then
    cast_about(senses, trace, "searching where it lost the trail")
  elseif hint and not (visited and distance(visited, hint) < hint.radius + 1.5) then
    local is_far = distance(me, hint) > 16 or math.abs(me.y - hint.y) > 2
    local pace = is_far and 0.9 or math.max(math.min(1.3 - hint.radius / 10, 0.99), 0.4)
    follow(senses, hint, pace, "following a hint", 1)
    visited = not is_far and distance(me, hint) < 2.5 and { x = hint.x, z = hint.z } or nil
  else
    cast_about(senses, hint or me, "prowling")
  end
end

-- Where a player will be by the time that Grinny gets there, as far as the walls allow.
---@param me Me
---@param prey Player
---@return Point
local function ahead_of(me, prey)
  local seconds = aim * math.min(distance(me, prey) * 0.25, 1.2)
  for _ = 1, 3 do
    local x, z = prey.x + prey.velocity.x * seconds, prey.z + prey.velocity.z * seconds
    local point = { x = x, y = prey.y, z = z }
    if world.can_stand(point) and world.can_see(prey, point) then
      return point
    end
    seconds = seconds / 2
  end
  return prey
end

---@param senses Senses
---@param prey Player
local function chase(senses, prey)
  pick_up_trail(senses, prey)
  trace.in_sight = true
  follow(senses, ahead_of(senses.me, prey), 1, "sees a player", 6)
end

-- One who vanishes beside a hideout is in it.
---@param senses Senses
---@param last Trail
local function lose_sight(senses, last)
  last.in_sight = false
  local hideout = counters.hideout_at(last, 2.4)
  if hideout and not senses.me.seen then
    go_and_open(senses, hideout, "saw where they hid")
  elseif lead then
    lead.why = "running to where they were going"
  end
end

---@param senses Senses
---@param ball Noise
local function hear_ball(senses, ball)
  ball_heard = ball.tick
  if habits.sees_through("decoys") then
    laughs = true
    pick_up_trail(senses, ball.from)
    follow(senses, ball.from, 1, "going to the thrower", 10)
  else
    habits.note("decoys", 1)
    pick_up_trail(senses, ball)
    follow(senses, ball, 0.8, "heard a ball land", 8).lured = true
  end
end

---@param senses Senses
---@return boolean heard
local function listen(senses)
  local noise = nil
  for _, each in ipairs(senses.noises) do
    if each.kind ~= "ball" then
      local is_nearer = not noise or distance(senses.me, each) < distance(senses.me, noise)
      noise = is_nearer and each or noise
    elseif each.tick > ball_heard then
      hear_ball(senses, each)
      return true
    end
  end
  if not noise or (lead and lead.lured) then
    return false
  end
  local response = responses[noise.kind]
  local hideout = noise.kind == "breath" and counters.hideout_at(noise, 0.1)
  -- One who has just broken away is not given time to get clear.
  local is_hot = lead and lead.pace == 1
  pick_up_trail(senses, noise)
  follow(senses, noise, is_hot and 1 or response.pace, response.why, 15).hideout = hideout or nil
  return true
end

---@param senses Senses
local function take_news(senses)
  for _, event in ipairs(senses.events) do
    local hideout = event.kind == "hideout_left" and counters.hideout_at(event, 0.1)
    if hideout then
      habits.last_hideout = hideout.kind
      habits.note("hiding", 1)
      if senses.me.state == "stalking" and distance(senses.me, event) < 9 then
        pick_up_trail(senses, event)
        follow(senses, event, 1, "heard someone come out", 6)
      end
    elseif event.kind == "vent_rattle" then
      lead, trace, visited = nil, nil, nil
      wants_ambush = math.random() < ambush_chance
    end
  end
end

-- While a player is at hand, it notes how they hold it off, and may pull the furniture down.
---@param senses Senses
---@param in_sight boolean
---@return Plan?
local function close_in(senses, in_sight)
  local me = senses.me
  local is_busy = lead and (lead.hideout or lead.lured)
  if not trace or is_busy or not (me.seen or senses.tick < trace.tick + hot_ticks) then
    return nil
  end
  local place, circling = counters.furniture_in_the_way(senses, trace, me.seen and not in_sight)
  if me.seen and in_sight and not circling then
    habits.note("staring", 0.1)
  end
  local is_bold = me.seen and me.top_speed > backing_speed
  laughs, was_bold = laughs or (is_bold and not was_bold), is_bold
  return place and { walk_to = place, deed = "topple", why = "pulling down what they circle" }
end

---@param senses Senses
---@return Plan
local function hunt(senses)
  local me = senses.me
  -- It stands still only when it is as near to its lead as the walls allow.
  local halted = distance(me, last_place) == 0
  last_place.x, last_place.z = me.x, me.z
  local prey = nearest(me, senses.players)
  if prey then
    chase(senses, prey)
  elseif not listen(senses) then
    if trace and trace.in_sight then
      lose_sight(senses, trace)
    elseif not lead or senses.tick > lead.expires then
      find_a_lead(senses)
    elseif not lead.watch and (halted or (not lead.hideout and distance(me, lead) < arrived)) then
      find_a_lead(senses)
    end
  end
  assert(lead)
  return close_in(senses, prey ~= nil)
    or {
      walk_to = lead,
      pace = lead.pace,
      face = lead.watch,
      deed = lead.hideout and distance(me, lead) < 1.8 and "search",
      why = lead.why,
    }
end

local grinny = { api = 2 }

---@param senses Senses
---@return Plan?
function grinny.think(senses)
  take_news(senses)
  local state = senses.me.state
  if state == "searching" then
    local hideout = counters.hideout_at(senses.me, 2)
    if hideout then
      hideout.searched = senses.tick
    end
    lead = lead and not lead.hideout and lead or nil
  end
  if state ~= "stalking" then
    last_place.x = math.huge
    return { why = state }
  end
  local plan = hunt(senses)
  plan.sound, laughs = laughs and "laugh", false
  return plan
end

return grinny
