-- Meets each hunt with a trick that Grinny has not had enough of: it hides, or waits in the open to
-- throw a ball and stare Grinny down.

local balls = require("parts.balls")
local footwork = require("parts.footwork")
local geometry = require("parts.geometry")
local ground = require("parts.ground")
local hideouts = require("parts.hideouts")
local hunch = require("parts.hunch")
local refuge = require("parts.refuge")
local routine = require("parts.routine")

local easy_creep = params.easy or 1.6 -- that it can hold off with no trouble
local places = { hideouts.all, ground.lookouts }

local is_staring = false
local spot, spot_expires = nil, 0 ---@type Place?, integer

---@param me BotSelf
---@param grinny Track
---@param range number The gap at which to begin, if Grinny is coming.
---@return boolean
local function must_stare(me, grinny, range)
  if grinny.in_sight or is_staring and grinny.gap < 4 then
    return grinny.gap < (is_staring and 8 or range)
  end
  return grinny.gap < range and (world.can_see(me, grinny)
    or grinny.gap < 4.5 and (world.path_length(me, grinny) or 0) < grinny.gap + (params.detour or 1.5))
end

---@param senses BotSenses
---@param grinny Track
---@return BotPlan
local function stare(senses, grinny)
  local me = senses.me
  if senses.tick >= spot_expires then
    spot, spot_expires = ground.open_spot(me, params.haste or 1.5), senses.tick + 30
  end
  local light = me.battery > 0 and (grinny.gap > 2.7 or not grinny.in_sight)
  local near = params.near or 2.8
  return footwork.plan(me, grinny, { near = near, far = near + 0.2, light = light, anchor = spot, pull = params.spot_pull or 0.8 })
end

---@param senses BotSenses
---@param grinny Track
---@return Place?
local function choose_refuge(senses, grinny)
  local has_ball = senses.gauges.balls > 0 and hunch.is_fresh("decoys")
  local creep = hunch.final_creep(grinny) - (has_ball and 0.35 or 0)
  local boldness = (params.bold_cost or 25) * (creep - easy_creep)
  local staleness = (hunch.is_fresh("hiding") and 0 or params.stale or 30) + (params.hide_cost or 0)
  return refuge.choose(senses, grinny, places, function(place)
    if not place.kind then
      return place.room and place.room > 20 and boldness + (params.cramp or 1.5) * (40 - place.room) or nil
    end
    local drawback = hideouts.drawback(senses, place)
    return drawback and drawback + staleness
  end)
end

---@type BotTrick
local function mix(senses, grinny)
  local me = senses.me
  hunch.update(senses, grinny)
  hideouts.observe(senses, grinny)
  local is_needed = refuge.is_needed(senses, grinny)
  local closing = math.max(geometry.closing(me, grinny), 0)
  if me.pose == "hidden" then
    is_staring = grinny.gap < 5.5
    local is_flushed = closing > 3 and grinny.gap < (params.flush or 0) and grinny.gap > 3 and not hunch.is_fresh("hiding")
    return hideouts.stay(senses, grinny, not is_needed or is_flushed)
  elseif not is_needed then
    is_staring = false
    return not grinny.hunting and balls.fetch(senses, params.stock or 1, params.fetch or 15) or nil
  end
  local place = not is_staring and choose_refuge(senses, grinny)
  local hides = place and place.kind
  local is_ready = place and not hides and distance(me, place) < 3
  local range = (is_ready and (params.ready or 5) or params.engage or 3.2) + closing * (params.react or 0.4)
  is_staring = must_stare(me, grinny, range)
  if is_staring then
    return stare(senses, grinny)
  end
  local throws = hunch.is_fresh("decoys")
    and hunch.final_creep(grinny) > (params.throw_creep or 0)
  return throws and balls.decoy(senses, grinny)
    or hides and hideouts.enter(senses, grinny, place)
    or { walk_to = place, face = (is_ready or grinny.gap < 5) and grinny, pace = refuge.pace(grinny), light = false }
end

return routine(mix)
