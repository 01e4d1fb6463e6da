-- Grinny's answers to hiding and to circling, in Overtime.

local habits = require("habits")

local thought_time = 0.1
local loop_radius = 2.6 -- from a piece's edge, for both bodies
local recheck_ticks = world.rule("hideouts.spoilt_for") * 60

---@class KnownHideout: Hideout
---@field searched? integer the tick
---@field listened? integer the tick on which it last set out to listen there

---@class KnownFurniture: Furniture
---@field circled? number seconds, lately

---@type KnownHideout[]
local hideouts = world.hideouts()
---@type KnownFurniture[]
local furniture = world.furniture()

local counters = {}

---@param a Point
---@param b Point
---@return boolean
local function on_one_floor(a, b)
  return math.abs(a.y - b.y) < 2
end

-- The hideout within `radius` of a place that is nearest to `from`, of those that `wanted` accepts.
---@param place Point
---@param radius number
---@param from Point
---@param wanted fun(hideout: KnownHideout): boolean
---@return KnownHideout?
local function find_hideout(place, radius, from, wanted)
  local best, least = nil, math.huge
  for _, hideout in ipairs(hideouts) do
    if distance(place, hideout) <= radius and on_one_floor(place, hideout) and wanted(hideout) then
      local gap = distance(from, hideout)
      if gap < least then
        best, least = hideout, gap
      end
    end
  end
  return best
end

---@param place Point
---@param radius number
---@return KnownHideout?
function counters.hideout_at(place, radius)
  return find_hideout(place, radius, place, function()
    return true
  end)
end

-- A hideout round here that is worth opening, from what the players have done before.
---@param senses Senses
---@param place Point
---@param radius number
---@return KnownHideout?
function counters.likely_hideout(senses, place, radius)
  local any_kind = habits.sees_through("hiding")
  return find_hideout(place, radius, senses.me, function(hideout)
    local is_fresh = not hideout.searched or senses.tick > hideout.searched + recheck_ticks
    return is_fresh and (any_kind or hideout.kind == habits.last_hideout)
  end)
end

-- A hideout round here at which it has not listened lately.
---@param senses Senses
---@param place Point
---@param radius number
---@return KnownHideout?
function counters.hideout_to_listen_at(senses, place, radius)
  local hideout = find_hideout(place, radius, senses.me, function(each)
    return not each.listened or senses.tick > each.listened + recheck_ticks
  end)
  if hideout then
    hideout.listened = senses.tick
  end
  return hideout
end

-- The point of a piece's footprint that is nearest to a body.
---@param piece Furniture
---@param body Point
---@return Point
local function edge_of(piece, body)
  local sin, cos = math.sin(piece.yaw), math.cos(piece.yaw)
  local x, z = body.x - piece.x, body.z - piece.z
  local across = math.max(-piece.width / 2, math.min(x * cos - z * sin, piece.width / 2))
  local deep = math.max(-piece.depth / 2, math.min(x * sin + z * cos, piece.depth / 2))
  x, z = across * cos + deep * sin, deep * cos - across * sin
  return { x = piece.x + x, y = piece.y, z = piece.z + z }
end

-- Whether the way from Grinny to a player passes through a piece, or close by it.
---@param piece Furniture
---@param me Point
---@param player Point
---@return boolean
local function is_between(piece, me, player)
  if distance(me, edge_of(piece, me)) > loop_radius then
    return false
  end
  for share = 0.2, 0.9, 0.2 do
    local point = { x = me.x + (player.x - me.x) * share, z = me.z + (player.z - me.z) * share }
    if distance(point, edge_of(piece, point)) < 0.5 then
      return true
    end
  end
  return false
end

-- Notes a thought spent close to a player. Gives the place to stand, if it is time to pull down
-- what they keep between them, and whether there is such a piece at all.
---@param senses Senses
---@param player Point where they are, or were a moment ago
---@param unseen boolean they are watching from somewhere that Grinny cannot see
---@return Point? place
---@return boolean circling
function counters.furniture_in_the_way(senses, player, unseen)
  local me = senses.me
  for _, standing in ipairs(senses.furniture) do
    local piece = distance(me, standing) < 5 and nearest(standing, furniture)
    if piece then
      local edge = edge_of(piece, me)
      if is_between(piece, me, player) or (unseen and distance(me, edge) < 1.6) then
        habits.note("circling", thought_time)
        piece.circled = (piece.circled or 0) + thought_time
        if not habits.sees_through("circling") or piece.circled < 0.5 then
          return nil, true
        end
        local share = 0.5 / math.max(distance(me, edge), 0.01)
        return { x = edge.x + (me.x - edge.x) * share, z = edge.z + (me.z - edge.z) * share }, true
      end
    end
  end
  return nil, false
end

return counters
