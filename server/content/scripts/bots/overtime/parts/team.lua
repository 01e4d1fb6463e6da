-- What the bot knows of its teammates, and how it keeps them company. Alone, it learns of none.

local geometry = require("parts.geometry")

local team = { exists = false }

---@class Teammate: Place
---@field tick integer When it was last seen.
---@field carrying boolean

local seats = 4 -- the players' entities are numbered from 1
local memory = 4 * 60
local nearest_company, farthest_company = 1.8, 4
local spread = 4 -- how far from a search's centre each seat's share of it lies
local square = 3 -- as far apart as lookouts are

local seen = {} ---@type table<integer, Teammate> By id.
local lately = {} ---@type Teammate[]

---@param senses BotSenses
---@param id? integer
---@return boolean
function team.has(senses, id)
  return id ~= nil and id <= seats and id ~= senses.me.id
end

---Call this once in each thought.
---@param senses BotSenses
function team.observe(senses)
  team.exists = team.exists or senses.me.id > 1
  for _, event in ipairs(senses.events) do
    team.exists = team.exists or team.has(senses, event.entity)
  end
  for _, thing in ipairs(senses.entities) do
    if thing.kind == "player" and thing.state == "alive" then
      team.exists = true
      seen[thing.id] = {
        x = thing.x, y = thing.y, z = thing.z, tick = senses.tick, carrying = thing.carrying,
      }
    end
  end
  lately = {}
  for id = 1, seats do
    lately[#lately + 1] = seen[id] and senses.tick < seen[id].tick + memory and seen[id] or nil
  end
end

---@param place Place
---@return Teammate? teammate Of those seen lately.
---@return number gap
function team.nearest(place)
  if #lately == 0 then
    return nil, math.huge
  end
  return nearest(place, lately)
end

---@return Teammate?
function team.carrier()
  for _, teammate in ipairs(lately) do
    if teammate.carrying then
      return teammate
    end
  end
  return nil
end

---Where this bot starts on a search round a place, so that teammates search different sides of it.
---@param me BotSelf
---@param centre Place
---@return Place
function team.share(me, centre)
  return team.exists and geometry.along(centre, me.id * 2 * math.pi / 3, spread) or centre
end

---Each seat prefers its own squares of the floor, so that teammates do not wait on the same spot.
---@param me BotSelf
---@param place Place
---@return number metres Of walking, that it would do to avoid this place.
function team.reluctance(me, place)
  local is_own = (place.x // square - place.z // square - me.id) % 3 == 0
  return team.exists and not is_own and 10 or 0
end

---Stands by a place, out of the way, and keeps watch to either side of it.
---@param senses BotSenses
---@param place? Place With none, it watches from where it is.
---@return BotPlan
function team.stand_by(senses, place)
  local me = senses.me
  local glance = 2 * math.sin(senses.tick / 70 + me.id)
  if not place then
    return { face = me.yaw + glance / 20, light = false }
  end
  local gap, towards = geometry.apart(me, place), geometry.bearing(me, place)
  if gap > farthest_company then
    return { walk_to = place, light = false }
  end
  return {
    walk_to = gap < nearest_company and geometry.along(me, towards, -1),
    pace = 0.4,
    face = towards + glance,
    light = false,
  }
end

return team
