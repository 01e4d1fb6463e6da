-- Meets each hunt with a trick that Grinny has not had enough of, and stares it down as a last
-- resort.

local balls = require("parts.balls")
local ground = require("parts.ground")
local hideouts = require("parts.hideouts")
local hunch = require("parts.hunch")
local routine = require("parts.routine")
local sneak = require("tricks.sneak")
local footwork = require("parts.footwork")

local easy_creep = params.easy or 1.9 -- that it can hold off with no trouble

local is_cornered = false
local spot, spot_expires = nil, 0 ---@type Place?, integer

---@param senses BotSenses
---@param grinny Track
---@return BotPlan?
local function stare(senses, grinny)
  local me, velocity = senses.me, grinny.velocity
  local is_easy = hunch.final_creep(grinny) < easy_creep
  local closing = ((me.x - grinny.x) * velocity.x + (me.z - grinny.z) * velocity.z) / math.max(grinny.gap, 0.1)
  local range = is_easy and 7 or (params.engage or 3.2) + math.max(closing, 0) * (params.react or 0.4)
  is_cornered = grinny.gap < range and world.can_see(me, grinny)
    or is_cornered and grinny.gap < (grinny.in_sight and 8 or params.release or 5)
  if senses.tick >= spot_expires and (is_cornered or is_easy) then
    spot, spot_expires = ground.open_spot(me, params.haste or 1.5), senses.tick + 30
  end
  if not is_cornered then
    return is_easy and grinny.near and { walk_to = spot, light = false } or nil
  end
  local near = params.near or 2.8
  local light = me.battery > 0 and (grinny.gap > (params.lit_gap or 2.7) or not grinny.in_sight)
  return footwork.plan(me, grinny, { near = near, far = near + (params.band or 0.2), light = light, anchor = spot, pull = params.spot_pull or 0.8 })
end

---@type BotTrick
local function mix(senses, grinny)
  hunch.update(senses, grinny)
  hideouts.observe(senses, grinny)
  if senses.me.pose == "hidden" then
    is_cornered = grinny.gap < 5.5
    return hideouts.stay(senses, grinny)
  elseif not grinny.hunting then
    is_cornered = false
    return balls.fetch(senses, params.stock or 1, params.fetch or 15)
  end
  local is_fresh = hunch.known
  return stare(senses, grinny)
    or is_fresh.decoys < (params.decoys or 0.999) and balls.decoy(senses, grinny)
    or is_fresh.hiding < (params.hiding or 0.999) and hideouts.seek(senses, grinny)
    or sneak(senses, grinny)
end

return routine(mix)
