-- Searches the lookouts in widening circles round a place.

local geometry = require("parts.geometry")
local ground = require("parts.ground")
local team = require("parts.team")

local search = {}

-- A tape that is not found soon has more likely been overlooked than laid far away, so the search
-- goes over the first circles again, and more closely, before it widens.
local radii = { 11, 19, 11, 19, 30, 60 }
local pull = 1 -- how much farther a lookout seems for each metre from the centre

local circle = 1
local thorough = false -- a quick search has already missed
local searched = {} ---@type table<Lookout, boolean>
local left = {} ---@type Lookout[] In this circle.
local listed_for ---@type Place?
local goal ---@type Lookout?
local goal_expires = 0

function search.restart()
  circle, thorough, searched, left, listed_for, goal = 1, false, {}, {}, nil, nil
end

---Gives up on the present goal, which cannot be reached.
function search.skip()
  if goal then
    searched[goal], goal = true, nil
  end
end

---@param centre Place
---@param is_likely fun(place: Place): boolean
local function list_circle(centre, is_likely)
  left, listed_for = {}, geometry.copy(centre)
  local radius = radii[circle]
  for _, lookout in ipairs(ground.lookouts) do
    if not searched[lookout] and distance(centre, lookout) < radius
      and math.abs(lookout.y - centre.y) < radius / 5 and is_likely(lookout) then
      left[#left + 1] = lookout
    end
  end
end

---@param me BotSelf
local function cross_off(me)
  local range = me.beam and (thorough and 3.5 or 6) or 0
  for index = #left, 1, -1 do
    local lookout = left[index]
    local gap = distance(me, lookout)
    if searched[lookout] or gap < 1 and math.abs(me.y - lookout.y) < 1.5
      or gap < range and world.in_beam(lookout) then
      searched[lookout] = true
      table.remove(left, index)
    end
  end
end

---Only the few lookouts that seem best are worth a path.
---@param me BotSelf
---@param centre Place
---@return Lookout?
local function choose(me, centre)
  local best, least, tried = nil, math.huge, {}
  for _ = 1, 3 do
    local likely, guess = nil, least
    for _, lookout in ipairs(left) do
      local cost = distance(me, lookout) + pull * distance(centre, lookout)
      if cost < guess and not tried[lookout] then
        likely, guess = lookout, cost
      end
    end
    if not likely then
      break
    end
    local walk = world.path_length(me, likely)
    tried[likely], searched[likely] = true, walk == nil or nil
    if walk and walk + pull * distance(centre, likely) < least then
      best, least = likely, walk + pull * distance(centre, likely)
    end
    if not walk or walk > 20 then
      break -- long paths soon use up a thought's budget
    end
  end
  return best
end

---Where to look next.
---@param senses BotSenses
---@param centre Place
---@param is_likely fun(place: Place): boolean Rules out places.
---@return Place?
function search.next(senses, centre, is_likely)
  if not listed_for or geometry.apart(listed_for, centre) > 2 then
    list_circle(centre, is_likely)
    goal = nil
  elseif #left == 0 then
    local last = radii[circle]
    circle = circle % #radii + 1
    if radii[circle] <= last then
      thorough, searched = true, {}
    end
    list_circle(centre, is_likely)
  else
    cross_off(senses.me)
    if not goal or searched[goal] or senses.tick > goal_expires then
      goal, goal_expires = choose(senses.me, team.share(senses.me, centre)), senses.tick + 600
    end
  end
  return goal
end

return search
