-- Sends Grinny after a ball whenever it comes near, and fetches more while it is away.

local avoid = require("tricks.avoid")
local balls = require("parts.balls")
local routine = require("parts.routine")

return routine(function(senses, grinny)
  if not grinny.hunting then
    return balls.fetch(senses, params.stock or 3, params.fetch or 60)
  end
  return balls.decoy(senses, grinny) or avoid(senses, grinny)
end)
