-- Circles Grinny in the open.

local routine = require("parts.routine")

return routine(require("tricks.circle"))
