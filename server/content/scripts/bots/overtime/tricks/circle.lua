-- Circles Grinny in the open, so near that it shows without the beam and has always to turn.

local duel = require("parts.duel")

local near, far = params.circle_near or 2.8, params.circle_far or 3

return duel(params.circle_range or 9, function(me, grinny)
  -- A glimpse of the beam shows where Grinny is coming from.
  return { near = near, far = far, light = me.battery > 0 and grinny.gap > far and grinny.gap < 6 }
end)
