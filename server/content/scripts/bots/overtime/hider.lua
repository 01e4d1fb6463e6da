-- Hides when Grinny comes near, in a new kind of place if it can, and bolts when it is found.

local hideouts = require("parts.hideouts")
local routine = require("parts.routine")
local sneak = require("tricks.sneak")

return routine(function(senses, grinny)
  hideouts.observe(senses, grinny)
  if senses.me.pose == "hidden" then
    return hideouts.stay(senses, grinny)
  end
  return grinny.hunting and hideouts.seek(senses, grinny) or sneak(senses, grinny)
end)
