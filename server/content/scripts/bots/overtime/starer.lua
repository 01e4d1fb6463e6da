-- Holds Grinny in the beam, and gives ground.

local routine = require("parts.routine")

return routine(require("tricks.stare"))
