-- Hides from each hunt, in a new kind of place if it can, and bolts when it is found.

local avoid = require("tricks.avoid")
local hideouts = require("parts.hideouts")
local refuge = require("parts.refuge")
local routine = require("parts.routine")

return routine(function(senses, grinny)
  hideouts.observe(senses, grinny)
  local is_needed = refuge.is_needed(senses, grinny)
  if senses.me.pose == "hidden" then
    return hideouts.stay(senses, grinny, not is_needed)
  end
  local hideout = is_needed and refuge.choose(senses, grinny, { hideouts.all }, function(place)
    return hideouts.drawback(senses, place)
  end)
  return hideout and hideouts.enter(senses, grinny, hideout) or avoid(senses, grinny)
end)
