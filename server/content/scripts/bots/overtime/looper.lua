-- Keeps furniture between itself and Grinny, with the light off.

local routine = require("parts.routine")

return routine(require("tricks.loop"))
