-- Keeps out of Grinny's sight and hearing, on the way to a goal if it can.

local geometry = require("parts.geometry")
local routes = require("parts.routes")

local stealth = {}

local berth = params.berth or 7 -- the gap that it keeps on the way
local haven = params.haven or 9 -- and at the end of it
local closing = params.closing or 1 -- the metres by which Grinny may come nearer meanwhile
local foresight = params.course or 1.3
local roomy = params.roomy or 6 -- what an open place is worth
local pull = params.goal_pull or 0 -- of the goal, for each metre
local dread = params.dread or 0.3
local stride = params.stride or 0.15
local quiet_share, earshot = world.rule("hearing.quiet_share"), world.rule("hearing.steps")

local waypoint, expires = nil, 0 ---@type Place?, integer

---@param me BotSelf
---@param grinny Track
---@param goal Point?
---@return Place?
local function choose(me, grinny, goal)
  local x, y, z = grinny.x, grinny.y, grinny.z
  local share = math.min(closing / math.max(distance(me, grinny), 0.1), 0.6)
  local course = foresight
  local run_x = (me.x - x) * share + grinny.velocity.x * course
  local run_z = (me.z - z) * share + grinny.velocity.z * course
  local reached = routes.flood(me, 11, function(from, to, length, walk)
    local later = walk < 5 and walk / 5 or 1
    local dx, dz = (from.x + to.x) / 2 - x - run_x * later, (from.z + to.z) / 2 - z - run_z * later
    local short = berth - math.sqrt(dx * dx + dz * dz + 4 * (to.y - y) ^ 2)
    return length * (short > 0 and stride + dread * short * short or stride)
  end)
  local soon = { x = x + run_x, y = y, z = z + run_z }
  local best, least = nil, math.huge
  for _, node in ipairs(reached) do
    local cost = node.cost + math.max(haven - geometry.apart(node, soon), 0) ^ 2 - roomy * (node.room or 0)
      + (params.cling or 0) * math.max(geometry.apart(node, grinny) - 7, 0)
      + (goal and pull * distance(node, goal) or 0)
    if cost < least then
      best, least = node, cost
    end
  end
  local after = best
  while best and best.via do
    after, best = best, best.via
  end
  return best and geometry.copy(distance(me, best) < 1.5 and after or best)
end

---The greatest pace that Grinny would not hear.
---@param grinny Track
---@return number
function stealth.pace(grinny)
  local gap = grinny.age < 0.8 and grinny.gap * (grinny.in_sight and 1 or params.hush or 0.9) - 0.6 or 7
  return math.min(math.max(gap / earshot, quiet_share - 0.01), 1)
end

---@param senses BotSenses
---@param grinny Track
---@param goal Point?
---@return BotPlan
function stealth.plan(senses, grinny, goal)
  if senses.tick >= expires then
    waypoint, expires = choose(senses.me, grinny, goal), senses.tick + 18
  end
  return { walk_to = waypoint, pace = stealth.pace(grinny), light = false }
end

return stealth
