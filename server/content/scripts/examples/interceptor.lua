-- Memory between thoughts, and teleports: it works out where a player is heading, and gets there
-- first. It is for Classic, where it always knows where the players are.

local longest_guess = 2 -- seconds
local own_speed = 3.6

-- The engine refills the same tables for every thought, so these are copies. By player's id.
---@type table<integer, { x: number, z: number, tick: integer }>
local last_seen = {}

---@param senses Senses
---@param player Player
---@return Point
local function predict(senses, player)
  local before = last_seen[player.id]
  last_seen[player.id] = { x = player.x, z = player.z, tick = senses.tick }
  if not before then
    return player
  end
  local seconds = math.min(distance(senses.me, player) / own_speed, longest_guess)
  local scale = seconds * 60 / math.max(senses.tick - before.tick, 1)
  return {
    x = player.x + (player.x - before.x) * scale,
    z = player.z + (player.z - before.z) * scale,
  }
end

local grinny = { api = 1 }

---@param senses Senses
---@return Plan?
function grinny.think(senses)
  local prey = nearest(senses.me, senses.players)
  if not prey then
    return nil
  end
  local goal = predict(senses, prey)
  local haunt, gap, number = nearest(goal, senses.haunts)
  if haunt and haunt.allowed and gap < distance(senses.me, goal) then
    return { teleport = number, why = "jumping ahead of a player" }
  end
  return { walk_to = goal, why = "heading a player off" }
end

return grinny
