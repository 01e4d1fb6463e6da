-- Stays just outside Grinny's sight and hearing, in the dark, until the director calls it off.

local errand = require("parts.errand")
local geometry = require("parts.geometry")
local ground = require("parts.ground")

local range = params.avoid_range or 11 -- the gap at which it leaves its work
local berth = params.avoid_berth or 7.5 -- the gap that it likes to keep
local pull = params.avoid_pull or 0.3 -- of an open place
local homing = params.homing or 0.15 -- how quickly it expects Grinny to turn towards it
local steps, step_time, directions = 10, 0.4, 12

local speed, earshot = world.rule("player.speed"), world.rule("hearing.steps")
local quiet_pace = world.rule("hearing.quiet_share") - 0.01
local eyeshot = world.rule("sight.dark_range") + 0.4

local spot, spot_expires = { x = 0, y = 0, z = 0 }, 0 ---@type Place, integer
local course, course_expires = nil, 0 ---@type number?, integer

---The fastest pace that cannot be heard across a gap.
---@param gap number
---@return number
local function silent_pace(gap)
  return math.min(math.max((gap - 0.6) / earshot, quiet_pace), 1)
end

---@param gap number
---@return number
local function cost_of_gap(gap)
  if gap > berth then
    return 0.1 * (gap - berth)
  end
  local too_near = eyeshot + 0.5 - gap
  return 0.15 * (berth - gap) ^ 2 + (too_near > 0 and 2 * too_near or 0) + (gap < 2.5 and 30 or 0)
end

---The cost of walking one way for a few seconds, bending along walls, while Grinny drifts on.
---@param me BotSelf
---@param grinny Track
---@param way number? Nil to stand.
---@param limit number The cost at which to give up.
---@return number
local function try(me, grinny, way, limit)
  local x, y, z, its_x, its_z = me.x, me.y, me.z, grinny.x, grinny.z
  local its_dx, its_dz = -math.sin(grinny.yaw), -math.cos(grinny.yaw)
  local dx, dz = -math.sin(way or 0), -math.cos(way or 0)
  local run = math.max(grinny.speed, 1.8) * step_time
  local gap = math.max(distance(me, grinny), 0.1)
  local cost = way and 0.2 * geometry.off(way - me.yaw) or 0
  for step = 1, steps do
    if way then
      local stride = silent_pace(gap) * speed * step_time
      local floor = ground.floor(x + dx * stride, y, z + dz * stride)
      local halfway = step > 1 or ground.floor(x + dx * stride / 2, y, z + dz * stride / 2)
      if step == 1 and not (floor and halfway) then
        return math.huge
      end
      local bend = dx * (its_z - z) - dz * (its_x - x) > 0 and 0.707 or -0.707
      for _ = 1, 2 do
        if floor then
          break
        end
        dx, dz = dx * 0.707 + dz * bend, dz * 0.707 - dx * bend
        floor = ground.floor(x + dx * stride, y, z + dz * stride)
      end
      if floor then
        x, y, z = x + dx * stride, floor, z + dz * stride
        cost = cost + (step < 5 and ground.is_noisy(x, y, z) and 15 or 0)
      end
    end
    its_dx, its_dz = its_dx + (x - its_x) / gap * homing, its_dz + (z - its_z) / gap * homing
    local length = math.sqrt(its_dx ^ 2 + its_dz ^ 2) + 0.001
    its_dx, its_dz = its_dx / length, its_dz / length
    its_x, its_z = its_x + its_dx * run, its_z + its_dz * run
    gap = math.sqrt((its_x - x) ^ 2 + (its_z - z) ^ 2) + 0.001
    cost = cost + cost_of_gap(gap) + pull * math.sqrt((spot.x - x) ^ 2 + (spot.z - z) ^ 2)
    if gap < eyeshot and its_dx * (x - its_x) + its_dz * (z - its_z) > 0 then
      cost = cost + 2 * (steps + 1 - step)
    end
    if cost >= limit then
      break
    end
  end
  return cost
end

---An open place that is clear of Grinny, and can be reached without passing close to it.
---@param me BotSelf
---@param grinny Track
---@return Place
local function find_refuge(me, grinny)
  return ground.open_spot(me, 1, function(place)
    local way = { x = me.x, z = me.z, yaw = geometry.bearing(me, place) }
    local ahead, aside = geometry.in_frame(way, grinny)
    local passing = ahead > 0 and ahead < distance(me, place) and math.abs(aside) or math.huge
    return 5 * math.max(berth + 0.5 - distance(place, grinny), 0) + 6 * math.max(6 - passing, 0)
  end)
end

---@param me BotSelf
---@param grinny Track
---@return number? way
local function choose_course(me, grinny)
  local best, least = course, try(me, grinny, course, math.huge)
  local away = geometry.bearing(grinny, me)
  for index = 0, directions do
    local turns = (index // 2) * (index % 2 * 2 - 1) / directions
    local way = index > 0 and away + turns * 2 * math.pi or nil
    local cost = ground.is_spent() and least or try(me, grinny, way, least)
    if cost < least then
      best, least = way, cost
    end
  end
  return best
end

---@type BotTrick
return function(senses, grinny)
  local me = senses.me
  if not grinny.hunting then
    return nil
  elseif grinny.gap > range + 0.4 * grinny.speed then
    local plan = errand.plan(senses, grinny.near and not senses.grinny)
    local in_view = grinny.gap < 19 and world.can_see(me, grinny)
    plan.light = plan.light and senses.grinny ~= nil and not in_view
    return plan
  end
  if senses.tick >= spot_expires then
    spot, spot_expires = find_refuge(me, grinny), senses.tick + 24
  end
  if senses.tick >= course_expires or grinny.gap < 5.5 then
    course, course_expires = choose_course(me, grinny), senses.tick + 12
  end
  local is_chased = grinny.gap < eyeshot and grinny.speed > 0.85 * grinny.rush
  return {
    walk_to = course and geometry.along(me, course, 0.9),
    face = course or geometry.bearing(grinny, me),
    pace = is_chased and 1 or silent_pace(grinny.gap),
    light = false,
  }
end
