-- Keeps a piece of furniture between itself and Grinny, with the light off.

local footwork = require("parts.footwork")
local geometry = require("parts.geometry")
local obstacles = require("parts.obstacles")

local range = params.loop_range or 12 -- the gap at which it leaves its work
local at_hand = params.at_hand or 10 -- with no piece this near, it does so once Grinny is out
local reach = params.loop_reach or 2.9 -- the gap that it keeps within, to see Grinny in the dark
local safe_arc = params.safe_arc or 4 -- but it always keeps this far round from Grinny
local tease = params.tease or 0.5 -- how far past the far side it goes
local calm = params.loop_calm or 0 -- the speed of Grinny up to which it creeps round
local watch = params.loop_watch or 4 -- the gap within which it looks at Grinny
local lean = params.loop_lean or 0.35
local turn = params.loop_turn or 6 -- between pieces, it faces Grinny from this near
local too_bold = params.too_bold or 3 -- unless Grinny creeps this fast
local pull = params.loop_pull or 0.6 -- of the next piece, meanwhile

-- How many metres it walks for a metre more of furniture, for a piece that cannot be pulled down,
-- and for one that is in sight.
local bulk, solid, in_sight = 2, 50, 8
local quiet_pace = world.rule("hearing.quiet_share") - 0.01

local ring ---@type Ring?
local is_wary = false -- so that it does no more work in this hunt

---@param round Ring
---@param me BotSelf
---@return Place
local function nearest_on(round, me)
  return obstacles.place_at(round, obstacles.mark_of(round, me))
end

---@param me BotSelf
---@param grinny Track
---@param rings Ring[]
---@return Ring?
local function choose(me, grinny, rings)
  local best, least = nil, math.huge
  for _, each in ipairs(rings) do
    local walk = geometry.apart(me, each)
    local cost = walk - bulk * math.min(each.long + each.wide, 4) - (each.can_fall and 0 or solid)
    if grinny.gap < math.huge then
      cost = cost + math.max(walk + 2 - geometry.apart(grinny, each), 0)
    end
    if not each.fallen and cost < least then
      cost = cost + (world.can_see(me, nearest_on(each, me)) and 0 or in_sight)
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
  local here, its_mark = obstacles.mark_of(round, me), obstacles.mark_of(round, grinny)
  -- A little past the far side, the other way round is shorter, so Grinny keeps turning back.
  local its_next = obstacles.mark_of(round, geometry.along(grinny, grinny.yaw, 0.4))
  local its_way = (its_next - its_mark + lap / 2) % lap - lap / 2
  local short = lap / 2 + (its_way > 0 and tease or -tease) - (here - its_mark) % lap
  local goal = obstacles.place_at(round, here + math.max(math.min(short, 0.9), -0.9))
  local loses_sight = grinny.gap < reach + 1 and distance(goal, grinny) > reach
  local is_safe = math.abs(short) < lap / 2 - safe_arc
  return loses_sight and is_safe and obstacles.place_at(round, here) or goal
end

---It looks past Grinny towards its way, or along its way if looking would not slow Grinny.
---@param me BotSelf
---@param grinny Track
---@param goal Place
---@return number? yaw
local function gaze(me, grinny, goal)
  local towards = geometry.bearing(me, grinny)
  if distance(me, goal) < 0.3 then
    return towards
  elseif grinny.gap > watch then
    return nil
  end
  local aside = math.sin(geometry.bearing(me, goal) - towards) > 0 and lean or -lean
  return towards + (grinny.in_sight and aside or 0)
end

---@param me BotSelf
---@param goal Place
---@param grinny Track
---@return boolean
local function leads_away(me, goal, grinny)
  return world.can_see(me, goal)
    and geometry.off(geometry.bearing(me, goal) - geometry.bearing(me, grinny)) > 1.3
end

---@type BotTrick
return function(senses, grinny)
  local me, rings = senses.me, obstacles.update(senses)
  if not grinny.hunting then
    ring, is_wary = nil, false
    return nil
  elseif not (is_wary or grinny.near or grinny.gap < range) then
    ring = choose(me, grinny, rings)
    is_wary = ring ~= nil and geometry.apart(me, ring) > at_hand
    return nil
  end
  local is_toppling = grinny.pose == "toppling"
  if ring and is_toppling and ring.can_fall and distance(grinny, ring) < ring.long + 1 then
    ring.fallen = true
  end
  local goal = ring and nearest_on(ring, me)
  local is_cut_off = goal and grinny.gap < 7 and distance(goal, grinny) < distance(goal, me)
  if not ring or ring.fallen or is_cut_off then
    ring = choose(me, grinny, rings)
    goal = ring and nearest_on(ring, me)
  end
  local must_run = is_toppling or grinny.creep > too_bold
  if grinny.gap == math.huge then
    return goal and { walk_to = goal, light = false }
  elseif ring and goal and geometry.apart(me, goal) < 1 then
    local pace = grinny.speed < calm and quiet_pace or 1
    goal = way_round(ring, me, grinny)
    return { walk_to = goal, pace = pace, face = gaze(me, grinny, goal), light = false }
  elseif goal and (grinny.gap > turn or must_run and leads_away(me, goal, grinny)) then
    return { walk_to = goal, light = false }
  end
  local stance = { near = 2.8, far = 3, light = false, anchor = goal, pull = pull }
  return footwork.plan(me, grinny, stance)
end
