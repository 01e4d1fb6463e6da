-- Keeps a piece of furniture between itself and Grinny, with the light off.

local footwork = require("parts.footwork")
local geometry = require("parts.geometry")
local obstacles = require("parts.obstacles")

local range = params.loop_range or 12 -- the gap at which it leaves its work
local eager = params.eager == true -- whether it leaves its work as soon as Grinny is out
local reach = params.loop_reach or 2.9 -- the gap that it keeps within, to see Grinny in the dark
local safe_arc = params.safe_arc or 4 -- but it always keeps this far round from Grinny
local bulk = params.bulk or 2 -- how many metres it walks for a metre more of furniture
local turn = params.loop_turn or 6 -- between pieces, it faces Grinny from this near
local pull = params.loop_pull or 0.6 -- of the next piece, meanwhile

local ring ---@type Ring?

---@param me BotSelf
---@param grinny Track
---@param rings Ring[]
---@return Ring?
local function choose(me, grinny, rings)
  local best, least = nil, math.huge
  for _, each in ipairs(rings) do
    local walk = geometry.apart(me, each)
    local cost = walk - bulk * math.min(each.long + each.wide, 4)
    if grinny.gap < math.huge then
      cost = cost + math.max(walk + 2 - geometry.apart(grinny, each), 0)
    end
    if not each.fallen and cost < least then
      local path = world.path_length(me, obstacles.from_ring(each, 0, each.wide))
      cost = cost + math.max((path or math.huge) - walk - 3, 0)
      if cost < least then
        best, least = each, cost
      end
    end
  end
  return best
end

---The next place on the way to the far side. It never leads past Grinny, nor out of sight of it.
---@param round Ring
---@param me BotSelf
---@param grinny Track
---@return Place
local function way_round(round, me, grinny)
  local lap = 4 * (round.long + round.wide)
  local here = obstacles.mark_of(round, me)
  local short = lap / 2 - (here - obstacles.mark_of(round, grinny)) % lap
  local step = math.max(math.min(short, 0.9), -0.9)
  local goal = obstacles.place_at(round, here + step)
  local loses_sight = grinny.gap < reach + 1 and distance(goal, grinny) > reach
  local is_safe = math.abs(short) < lap / 2 - safe_arc
  return loses_sight and is_safe and obstacles.place_at(round, here) or goal
end

---@type BotTrick
return function(senses, grinny)
  local me, rings = senses.me, obstacles.update(senses)
  if not grinny.hunting or not (eager or grinny.near or grinny.gap < range) then
    ring = nil
    return nil
  end
  if not ring or ring.fallen then
    ring = choose(me, grinny, rings)
  end
  local goal = ring and obstacles.place_at(ring, obstacles.mark_of(ring, me))
  if ring and goal and grinny.gap < 7 and distance(goal, grinny) < distance(goal, me) then
    ring = choose(me, grinny, rings)
  end
  if grinny.gap == math.huge then
    return goal and { walk_to = goal, light = false }
  elseif ring and goal and geometry.apart(me, goal) < 1 then
    return { walk_to = way_round(ring, me, grinny), face = grinny, light = false }
  elseif goal and grinny.gap > turn then
    return { walk_to = goal, light = false }
  end
  local stance = { near = 2.8, far = 3, light = false, anchor = goal, pull = pull }
  return footwork.plan(me, grinny, stance)
end
