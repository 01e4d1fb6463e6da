-- Drops balls in Grinny's way, where it finds them whether or not it is fooled, and fetches more
-- while it is in the ducts.

local avoid = require("tricks.avoid")
local balls = require("parts.balls")
local routine = require("parts.routine")

---@type Aim
local aim = {
  near = params.throw_near or 8,
  far = params.throw_far or 15,
  fan = params.fan or 0,
  pause = params.pause or 1.5,
  lead = params.lead or 1.2,
}

return routine(function(senses, grinny)
  if not grinny.hunting then
    return balls.fetch(senses, params.stock or 3, math.huge)
  end
  return balls.decoy(senses, grinny, aim) or avoid(senses, grinny)
end)
