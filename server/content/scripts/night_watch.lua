-- Grinny in Night Watch. An encounter is short, so it never searches: it goes to the freshest thing
-- that it knows of. The rules bring it out and call it off. See docs/scripting.md.

---@class Trace: Point
---@field tick integer when it was made
---@field pace number
---@field why string

---@type Trace?
local trace = nil

---@param point Point
---@param tick integer
---@param pace number
---@param why string
local function note(point, tick, pace, why)
  trace = { x = point.x, y = point.y, z = point.z, tick = tick, pace = pace, why = why }
end

local grinny = { api = 1 }

---@param senses Senses
---@return Plan
function grinny.think(senses)
  local prey = nearest(senses.me, senses.players)
  if prey then
    note(prey, senses.tick, 1, "running to where it last saw the watchman")
    return { walk_to = prey, why = "knows where the watchman is" }
  end

  local noise, hint = senses.noises[1], senses.hint
  if noise then
    note(noise, senses.tick, 0.9, "heard something")
  elseif hint and (not trace or hint.tick > trace.tick + 60) then
    note(hint, hint.tick, 0.7, "following a hint")
  end
  if not trace then
    return { why = "listening" }
  end
  return { walk_to = trace, pace = trace.pace, why = trace.why }
end

return grinny
