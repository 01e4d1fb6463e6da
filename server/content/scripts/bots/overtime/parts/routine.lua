-- Makes a bot of a trick. The bot does the errand whenever the trick has no plan.

local errand = require("parts.errand")
local ground = require("parts.ground")
local team = require("parts.team")
local tracker = require("parts.tracker")

---A way to survive Grinny. It is called in every thought, and returns nil to let the errand go on.
---@alias BotTrick fun(senses: BotSenses, grinny: Track): BotPlan?

---@param trick BotTrick
---@return BotScript
return function(trick)
  ---@param senses BotSenses
  ---@return BotPlan
  local function think(senses)
    local grinny = tracker.update(senses)
    ground.observe(senses)
    team.observe(senses)
    errand.observe(senses)
    return trick(senses, grinny) or errand.plan(senses, grinny.hunting and params.quiet == true)
  end
  return { api = 2, think = think }
end
