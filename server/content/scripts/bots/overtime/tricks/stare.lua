-- Holds Grinny in the beam, and gives ground, until the director calls it off.

local duel = require("parts.duel")

local near, far = params.stare_near or 5, params.stare_far or 6
local light_range = params.light_range or 7 -- farther off, it saves the battery

return duel(params.stare_range or 9, function(me, grinny)
  return { near = near, far = far, light = me.battery > 0 and grinny.gap < light_range }
end)
