-- An ambush for Overtime, in any level. Grinny waits near the machine that the tape is meant for,
-- just too far away to growl, and runs in when the rewinding starts.

local cover = require("cover")

local patience = params.patience or 25 -- seconds of waiting, before it goes looking
local pounce = params.pounce or 8 -- it runs at a player who comes this near

---@type Point?, Point?
local bait, lair = nil, nil
local gives_up = 0

---@param senses Senses
---@param point Point
local function watch(senses, point)
  if bait and distance(bait, point) == 0 then
    return
  end
  bait = { x = point.x, y = point.y, z = point.z }
  lair = cover.near(bait, world.rule("growl.range") + 1)
  gives_up = senses.tick + patience * 60
end

---@param me Me
---@param prey Player
---@return Point
local function ahead_of(me, prey)
  local seconds = distance(me, prey) / 4
  return { x = prey.x + prey.velocity.x * seconds, z = prey.z + prey.velocity.z * seconds }
end

local grinny = { api = 2 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local rewinding = false
  for _, machine in ipairs(senses.machines) do
    if machine.state ~= "idle" then
      watch(senses, machine)
      rewinding = machine.state == "rewinding"
    end
  end

  local waiting = bait and lair and senses.tick < gives_up
  local _, _, vent = nearest(lair or senses.me, senses.vents)
  local prey, gap = nearest(senses.me, senses.players)
  if prey and (gap < pounce or not waiting) then
    gives_up = 0
    return { walk_to = ahead_of(senses.me, prey), why = "running at a player" }
  elseif rewinding then
    return { walk_to = bait, vent = vent, why = "springing the trap" }
  elseif bait and lair and waiting then
    draw.line(lair, bait)
    draw.point(lair)
    draw.label(bait, "bait")
    return { walk_to = lair, face = bait, vent = vent, why = "lying in wait" }
  end
  return { walk_to = senses.noises[1] or senses.hint, vent = vent, why = "looking for someone" }
end

return grinny
