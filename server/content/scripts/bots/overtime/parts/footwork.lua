-- Moves about Grinny while watching it. It tries each way of stepping for a few seconds ahead,
-- with Grinny in pursuit, and takes the best.

local geometry = require("parts.geometry")
local ground = require("parts.ground")

local footwork = {}

---@class Stance
---@field near number The gap that it tries not to fall below.
---@field far number The gap that it tries not to exceed.
---@field light boolean
---@field anchor? Place What to stay near, or make for.
---@field leeway? number It weighs the place this far behind it, to which it will be driven.
---@field pull? number What each metre from the anchor costs.

local steps, step_time = params.steps or 9, 0.25
local committed = 2 -- the steps that keep to the first choice
local lean = params.lean or 0.5 -- how far it looks past Grinny: sideways is faster than back
local aim = params.aim or 1 -- how far ahead of a step it expects Grinny to aim, at a gap of 1 m
local deadly = world.rule("grinny.catch_distance") + 0.15
local dark_range = world.rule("seen.dark_range")

-- From straight back to slantwise forwards: each key's angle from Grinny, and the metres that a
-- step then goes towards it and round it.
local gaits = {} ---@type { angle: number, towards: number, round: number }[]
for index, degrees in ipairs({ 180, 155, 135, 115, 95, 70, 40 }) do
  local angle, stride = math.rad(degrees), world.rule("player.speed") * step_time
  local ahead = math.cos(angle - lean) * stride
  ahead = ahead < 0 and ahead * (1 - world.rule("player.back_drag")) or ahead
  local aside = math.sin(angle - lean) * stride * (1 - world.rule("player.side_drag"))
  gaits[index] = {
    angle = angle,
    towards = ahead * math.cos(lean) - aside * math.sin(lean),
    round = ahead * math.sin(lean) + aside * math.cos(lean),
  }
end

local likeliest_gaits = { 3, 2, 4, 5, 1, 6, 7 }

local last_side = 1

---@param me BotSelf
---@param grinny Track
---@param stance Stance
---@param side integer 1 to go round to the left, -1 to the right.
---@param first integer The first gait; 0 to stand.
---@param limit number The cost at which to give up.
---@return number cost
local function try(me, grinny, stance, side, first, limit)
  local x, y, z, its_x, its_z = me.x, me.y, me.z, grinny.x, grinny.z
  local near, far, anchor, pull = stance.near, stance.far, stance.anchor, stance.pull or 0
  local leeway = stance.leeway or 0
  local creep, rush = (grinny.creep + 0.2) * step_time, grinny.rush * step_time
  local watch_range = stance.light and math.huge or dark_range
  local cost = side == last_side and 0 or 0.5
  local gap = math.max(distance(me, grinny), 0.1)
  for step = 1, steps do
    local ahead_x, ahead_z = (its_x - x) / gap, (its_z - z) / gap
    local from_x, from_z = x, z
    local wanted = step <= committed and first or gap < near and 2 or gap < far and 3 or 5
    -- Along a wall it slides, ever more towards Grinny.
    for index = wanted > 0 and wanted or #gaits + 1, #gaits do
      local towards, round = gaits[index].towards, gaits[index].round * side
      local to_x = x + ahead_x * towards + ahead_z * round
      local to_z = z + ahead_z * towards - ahead_x * round
      local floor = ground.floor(to_x, y, to_z)
      if floor and (step > 1 or ground.floor((x + to_x) / 2, y, (z + to_z) / 2)) then
        x, y, z = to_x, floor, to_z
        break
      elseif step == 1 then
        return math.huge
      end
      cost = cost + 1
    end
    local run = math.max(creep, math.min(rush, gap - watch_range))
    -- Grinny aims ahead of the bot.
    local aim_x = aim * (x - from_x) - ahead_x
    local aim_z = aim * (z - from_z) - ahead_z
    run = run / (math.sqrt(aim_x ^ 2 + aim_z ^ 2) + 0.001)
    its_x, its_z = its_x + aim_x * run, its_z + aim_z * run
    gap = math.max(math.sqrt((its_x - x) ^ 2 + (its_z - z) ^ 2), 0.1)
    if gap < deadly then
      cost = cost + 20 * (steps + 1 - step) * (1 + deadly - gap)
    end
    if gap < near then
      cost = cost + 8 * ((near - gap) / (near - deadly)) ^ 2
    elseif gap > far then
      cost = cost + 0.5 * (gap - far)
    end
    if anchor then
      local back_x, back_z = x - ahead_x * leeway, z - ahead_z * leeway
      cost = cost + pull * math.sqrt((anchor.x - back_x) ^ 2 + (anchor.z - back_z) ^ 2)
    end
    if cost >= limit then
      break
    end
  end
  return cost
end

---@param me BotSelf
---@param grinny Track
---@param stance Stance
---@return BotPlan
function footwork.plan(me, grinny, stance)
  local best_side, best_gait = last_side, 0
  local least = try(me, grinny, stance, last_side, 0, math.huge)
  for _, gait in ipairs(likeliest_gaits) do
    for side = last_side, -last_side, -2 * last_side do
      local cost = ground.is_spent() and least or try(me, grinny, stance, side, gait, least)
      if cost < least then
        least, best_side, best_gait = cost, side, gait
      end
    end
  end
  last_side = best_side
  local towards = geometry.bearing(me, grinny)
  -- At close quarters the bearing swings fast, and a full lean would lose sight of Grinny.
  local aside = grinny.in_sight and best_side * lean * math.min(grinny.gap / 2.4, 1) ^ 2 or 0
  local gait = gaits[best_gait]
  return {
    walk_to = gait and geometry.along(me, towards + best_side * gait.angle, 0.8),
    face = geometry.along(me, towards + aside, math.max(distance(me, grinny), 1)),
    light = stance.light,
  }
end

return footwork
