-- Never faces Grinny: it keeps out of its sight and hearing.

local routine = require("parts.routine")

return routine(require("tricks.avoid"))
