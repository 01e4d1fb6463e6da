-- Grinny in Overtime: it cuts off what it sees, stalks what it hears, and otherwise follows its
-- leads. It learns the players' tricks, and laughs when it sees through one. See docs/scripting.md.

local counters = require("counters")
local habits = require("habits")
local leads = require("leads")

local aim = world.rule("learning.aim")
local backing_speed = world.rule("player.speed") * (1 - world.rule("player.back_drag"))
local hot_ticks = 90 -- for which it counts a player as still at hand

local reasons = {
  rewind = "heard a tape rewinding",
  ball_pit = "heard the ball pit",
  steps = "heard steps",
  beam = "noticed a light",
  breath = "heard breathing",
  door = "heard a door slam",
  wreckage = "heard the wreckage shift",
  voice = "heard a voice",
}

local chores = {
  searching = "opening a hideout",
  toppling = "pulling down what they circle",
  forcing = "battering a door",
}

local ball_heard = -1
local was_bold = false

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
  leads.trace = { x = prey.x, y = prey.y, z = prey.z, tick = senses.tick, in_sight = true }
  leads.follow(senses, ahead_of(senses.me, prey), "sees a player", 6)
end

-- One who vanishes beside a hideout is in it.
---@param senses Senses
---@param trace Trail
local function lose_sight(senses, trace)
  trace.in_sight = false
  local hideout = counters.hideout_at(trace, 2.4)
  if hideout and not senses.me.seen then
    leads.go_and_open(senses, hideout, "saw where they hid")
  elseif leads.lead then
    leads.lead.why = "running to where they were going"
  end
end

---@param senses Senses
---@param ball Noise
local function hear_ball(senses, ball)
  ball_heard = ball.tick
  if habits.sees_through("decoys") then
    leads.laughs = true
    leads.pick_up(senses, ball.from or ball, "going to the thrower")
  else
    habits.note("decoys", 1)
    local lure = leads.pick_up(senses, ball, "heard a ball land")
    lure.lured, lure.watch, lure.stay = true, { x = ball.x, z = ball.z }, 0.5
  end
end

---@param senses Senses
---@return boolean heard
local function listen(senses)
  local noise, lead = nil, leads.lead
  for _, each in ipairs(senses.noises) do
    if each.kind ~= "ball" then
      local is_nearer = not noise or distance(senses.me, each) < distance(senses.me, noise)
      noise = is_nearer and each or noise
    elseif each.tick > ball_heard then
      hear_ball(senses, each)
      return true
    end
  end
  -- What it still hears of one whom it saw hide is old news.
  if not noise or (lead and (lead.lured or (lead.hideout and distance(noise, lead) < 4))) then
    return false
  end
  lead = leads.pick_up(senses, noise, reasons[noise.kind])
  local may_be_hidden = noise.kind == "breath" or noise.kind == "voice"
  lead.hideout = may_be_hidden and counters.hideout_at(noise, 0.1) or nil
  return true
end

---@param senses Senses
local function take_news(senses)
  for _, event in ipairs(senses.events) do
    local hideout = event.kind == "hideout_left" and counters.hideout_at(event, 0.1)
    if hideout then
      habits.last_hideout = hideout.kind
      habits.note("hiding", 1)
      if distance(senses.me, event) < 9 then
        leads.pick_up(senses, event, "heard someone come out")
      end
    elseif event.kind == "vent_rattle" then
      leads.start_hunt()
    end
  end
  local searched = senses.me.state == "searching" and counters.hideout_at(senses.me, 2)
  if searched then
    searched.searched = senses.tick
    leads.lead = leads.lead and not leads.lead.hideout and leads.lead or nil
  end
end

-- While a player is at hand, it notes how they hold it off, and may pull the furniture down.
---@param senses Senses
---@param lead Lead
---@return Plan?
local function close_in(senses, lead)
  local me, trace = senses.me, leads.trace
  local is_hot = trace and (me.seen or senses.tick < trace.tick + hot_ticks)
  if not trace or not is_hot or lead.hideout or lead.lured then
    return nil
  end
  local is_spied_on = me.seen and not trace.in_sight
  local place, circling = counters.furniture_in_the_way(senses, trace, is_spied_on)
  if me.seen and trace.in_sight and not circling then
    habits.note("staring", 0.1)
  end
  local is_bold = me.seen and me.top_speed > backing_speed
  leads.laughs, was_bold = leads.laughs or (is_bold and not was_bold), is_bold
  return place and { walk_to = place, deed = "topple", why = chores.toppling }
end

---@param senses Senses
---@return Plan
local function hunt(senses)
  local prey = nearest(senses.me, senses.players)
  if prey then
    chase(senses, prey)
  elseif leads.trace and leads.trace.in_sight then
    lose_sight(senses, leads.trace)
  elseif not listen(senses) then
    leads.carry_on(senses)
  end
  local lead = leads.lead
  if not lead then
    return {}
  end
  local deed = lead.hideout and distance(senses.me, lead) < 1.8 and "search"
  return close_in(senses, lead)
    or { walk_to = lead, pace = lead.pace, face = lead.watch, deed = deed, why = lead.why }
end

local grinny = { api = 2 }

---@param senses Senses
---@return Plan?
function grinny.think(senses)
  take_news(senses)
  if senses.me.state ~= "stalking" then
    leads.pause()
    return { why = chores[senses.me.state] }
  end
  local plan = hunt(senses)
  plan.sound, leads.laughs = leads.laughs and "laugh", false
  return plan
end

return grinny
