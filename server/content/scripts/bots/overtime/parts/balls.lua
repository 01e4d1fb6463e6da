-- Aims and throws balls, and fetches more.

local geometry = require("parts.geometry")
local team = require("parts.team")

local balls = {}

---@class Aim
---@field near number The least gap at which to throw.
---@field far number And the greatest.
---@field fan number How far to each side of Grinny a ball may go, in radians.
---@field pause number The seconds after a throw, besides Grinny's walk to the ball.
---@field lead number The seconds by which to aim ahead of it.

local speed, gravity = world.rule("balls.speed"), world.rule("player.gravity")
local lob, eye_height = 2.5, world.rule("player.eye_height")
local shortest, longest = world.rule("growl.range") + 0.3, 14 -- of the throws that count

local pits = {} ---@type Place[]
for _, hideout in ipairs(world.hideouts()) do
  pits[#pits + 1] = hideout.kind == "ball_pit" and geometry.copy(hideout) or nil
end

local target ---@type Place?
local next_throw = 0
local is_fetching = false

---@param metres number
---@return number pitch
local function pitch_for(metres)
  for pitch = -0.3, 0.5, 0.02 do
    local rise = speed * math.sin(pitch) + lob
    local seconds = (rise + math.sqrt(rise * rise + 2 * gravity * eye_height)) / gravity
    if speed * math.cos(pitch) * seconds >= metres then
      return pitch
    end
  end
  return 0.5
end

---The place within a throw that Grinny would reach soonest.
---@param me BotSelf
---@param grinny Track
---@param aim Aim
---@return Place?
local function choose_target(me, grinny, aim)
  local velocity = grinny.velocity
  local soon = { x = grinny.x + velocity.x * aim.lead, z = grinny.z + velocity.z * aim.lead }
  local towards, best, least = geometry.bearing(me, soon), nil, math.huge
  for turn = -aim.fan, aim.fan, 0.25 do
    for metres = 0.5, longest do
      local place = geometry.along(me, towards + turn, metres)
      if not world.can_stand(place) then
        break
      end
      local cost = distance(place, soon) + 3 * math.abs(turn) + 0.3 * metres
      if metres > shortest and cost < least and world.can_see(me, place) then
        best, least = place, cost
      end
    end
  end
  return best
end

---Throws a ball, if there is a good place for one and the last has had its time.
---@param senses BotSenses
---@param grinny Track
---@param aim Aim
---@return BotPlan?
function balls.decoy(senses, grinny, aim)
  local me = senses.me
  if senses.tick >= next_throw then
    local is_time = senses.gauges.balls > 0 and grinny.gap > aim.near and grinny.gap < aim.far
    target = is_time and choose_target(me, grinny, aim) or nil
    next_throw = senses.tick + (target and 36 or 18)
  end
  if not target then
    return nil
  end
  local yaw, pitch = geometry.bearing(me, target), pitch_for(distance(me, target))
  local is_aimed = geometry.off(me.yaw - yaw) < 0.05 and math.abs(me.pitch - pitch) < 0.03
  if is_aimed then
    local wait = aim.pause + math.max(distance(target, grinny) - 2, 0) / math.max(grinny.speed, 3)
    target, next_throw = nil, senses.tick + wait * 60
  end
  return { face = yaw, pitch = pitch, throw_ball = is_aimed, light = false }
end

---@param senses BotSenses
---@param wanted integer It is content with so many.
---@param farthest number
---@return BotPlan?
function balls.fetch(senses, wanted, farthest)
  local me = senses.me
  local pit = senses.gauges.balls < math.min(wanted, world.rule("balls.most")) and nearest(me, pits)
  -- The way to a pit may first lead out of range. A bot that wavered there would hold up its team.
  local range = is_fetching and team.exists and 2 * farthest or farthest
  is_fetching = pit and geometry.apart(me, pit) < range or false
  return is_fetching and { walk_to = pit, light = false } or nil
end

return balls
