-- Aims and throws balls, and fetches more.

local geometry = require("parts.geometry")

local balls = {}

local most, speed, gravity = world.rule("balls.most"), world.rule("balls.speed"), world.rule("player.gravity")
local shortest = world.rule("growl.range") + 0.7 -- of the throws that try Grinny's patience
local lob, eye_height = 2.5, world.rule("player.eye_height")
local range = params.throw_range or 11
local past = params.past or 0 -- how far from Grinny a ball should land

local pits = {} ---@type Hideout[]
for _, hideout in ipairs(world.hideouts()) do
  pits[#pits + 1] = hideout.kind == "ball_pit" and hideout or nil
end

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

---The place to throw to that Grinny would reach soonest, without passing the bot.
---@param me BotSelf
---@param grinny Track
---@return Place?
local function aim(me, grinny)
  local lead = params.throw_lead or 1
  local soon = { x = grinny.x + grinny.velocity.x * lead, z = grinny.z + grinny.velocity.z * lead }
  local towards, best, least = geometry.bearing(me, soon), nil, math.huge
  for turn = -1.5, 1.5, 0.25 do
    for metres = 1, 14 do
      local place = geometry.along(me, towards + turn, metres)
      if not world.can_stand(place) then
        break
      end
      local cost = math.abs(distance(place, soon) - past) + 3 * math.abs(turn)
      if metres > shortest and cost < least and world.can_see(me, place) then
        best, least = place, cost
      end
    end
  end
  return best
end

local target ---@type Place?
local next_throw = 0

---Throws a ball, if there is a good place for one and the last has had its time.
---@param senses BotSenses
---@param grinny Track
---@return BotPlan?
function balls.decoy(senses, grinny)
  local me = senses.me
  if senses.tick >= next_throw and senses.gauges.balls > 0 then
    target = grinny.gap < range and grinny.gap > (params.throw_near or 5) and aim(me, grinny) or nil
    next_throw = senses.tick + 36
  end
  if not target then
    return nil
  end
  local yaw, pitch = geometry.bearing(me, target), pitch_for(distance(me, target))
  local is_aimed = geometry.off(me.yaw - yaw) < 0.05 and math.abs(me.pitch - pitch) < 0.03
  if is_aimed then
    target, next_throw = nil, senses.tick + (params.throw_gap or 2.2) * 60 + distance(target, grinny) * (params.per_m or 15)
  end
  return { face = yaw, pitch = pitch, throw_ball = is_aimed, light = false }
end

---@param senses BotSenses
---@param wanted integer It is content with so many.
---@param farthest number
---@return BotPlan?
function balls.fetch(senses, wanted, farthest)
  local pit = senses.gauges.balls < math.min(wanted, most) and nearest(senses.me, pits)
  return pit and geometry.apart(senses.me, pit) < farthest and { walk_to = pit, light = false } or nil
end

return balls
