-- Meets each hunt with the tricks that Grinny has not had enough of. It throws a ball if it can,
-- and then either hides or waits in the open to stare Grinny down.

local balls = require("parts.balls")
local footwork = require("parts.footwork")
local geometry = require("parts.geometry")
local ground = require("parts.ground")
local hideouts = require("parts.hideouts")
local hunch = require("parts.hunch")
local refuge = require("parts.refuge")
local routine = require("parts.routine")
local team = require("parts.team")

local easy_creep = params.easy_creep or 1.6 -- that it can hold off with no trouble
-- What each of these is worth, in metres of walking.
local bold_cost = params.bold_cost or 25 -- a metre a second more of creep
local cramp_cost = params.cramp_cost or 2 -- a metre less of room in which to stare
local stale_cost = params.stale_cost or 30 -- hiding from a Grinny that opens every hideout
local hide_cost = params.hide_cost or 0 -- hiding at all

local aim = { near = 5, far = 11, fan = 1.5, pause = 2.6, lead = 1 } ---@type Aim
local places = { hideouts.all, ground.lookouts }

local is_staring = false
local spot, spot_expires = nil, 0 ---@type Place?, integer

---@param me BotSelf
---@param grinny Track
---@param is_ready boolean Whether it stands where it means to stare.
---@return boolean
local function must_stare(me, grinny, is_ready)
  local range = (is_ready and 5 or 3.2) + 0.4 * math.max(geometry.closing(me, grinny), 0)
  if grinny.in_sight or is_staring and grinny.gap < 4 then
    return grinny.gap < (is_staring and 8 or range)
  elseif grinny.gap >= range then
    return false
  end
  -- It may be about to come round a corner, or through a door.
  return world.can_see(me, grinny)
    or grinny.gap < 4.5 and (world.path_length(me, grinny) or 0) < grinny.gap + 1.5
end

---@param senses BotSenses
---@param grinny Track
---@return BotPlan
local function stare(senses, grinny)
  local me = senses.me
  if senses.tick >= spot_expires then
    spot, spot_expires = ground.open_spot(me, 1.5), senses.tick + 30
  end
  local light = me.battery > 0 and (grinny.gap > 2.7 or not grinny.in_sight)
  local stance = { near = 2.8, far = 3, light = light, anchor = spot, pull = 0.8 }
  return footwork.plan(me, grinny, stance)
end

---@param senses BotSenses
---@param grinny Track
---@return Refuge?
local function choose_refuge(senses, grinny)
  local has_ball = senses.gauges.balls > 0 and hunch.is_fresh("decoys")
  local boldness = bold_cost * (hunch.final_creep(grinny, has_ball) - easy_creep)
  local staleness = hide_cost + (hunch.is_fresh("hiding") and 0 or stale_cost)
  return refuge.choose(senses, grinny, places, function(place)
    if not place.kind then
      local room = place.room or 0
      return room > 20 and boldness + cramp_cost * (40 - room) + team.reluctance(senses.me, place)
        or nil
    end
    local drawback = hideouts.drawback(senses, place)
    return drawback and drawback + staleness
  end)
end

---@param senses BotSenses
---@param grinny Track
---@return BotPlan
local function meet_hunt(senses, grinny)
  local me = senses.me
  local place = not is_staring and choose_refuge(senses, grinny) or nil
  local is_ready = place ~= nil and not place.kind and distance(me, place) < 3
  is_staring = must_stare(me, grinny, is_ready)
  return is_staring and stare(senses, grinny)
    or hunch.is_fresh("decoys") and balls.decoy(senses, grinny, aim)
    or place and place.kind and hideouts.enter(senses, grinny, place)
    or {
      walk_to = place,
      face = (is_ready or grinny.gap < 5) and grinny,
      pace = refuge.pace(grinny),
      light = false,
    }
end

return routine(function(senses, grinny)
  hunch.update(senses, grinny)
  hideouts.observe(senses, grinny)
  local is_needed = refuge.is_needed(senses, grinny)
  if senses.me.pose == "hidden" then
    is_staring = grinny.gap < 5.5
    return hideouts.stay(senses, grinny, not is_needed)
  elseif is_needed then
    return meet_hunt(senses, grinny)
  end
  is_staring = false
  return not grinny.hunting and balls.fetch(senses, params.stock or 1, params.fetch or 30) or nil
end)
