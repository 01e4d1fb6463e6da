-- Drops balls where Grinny will soon reach them, and fetches more while it is away.

local avoid = require("tricks.avoid")
local balls = require("parts.balls")
local routine = require("parts.routine")

---@type Aim
local aim = {
  near = params.throw_near or 6,
  far = params.throw_far or 13,
  fan = params.fan or 1,
  pause = params.pause or 2.6,
  lead = params.lead or 0.3,
}

return routine(function(senses, grinny)
  if not grinny.hunting then
    return balls.fetch(senses, params.stock or 3, math.huge)
  end
  return balls.decoy(senses, grinny, aim)
    or not grinny.near and balls.fetch(senses, 1, 15)
    or avoid(senses, grinny)
end)
