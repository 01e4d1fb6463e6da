-- Works while Grinny is far off, and creeps out of its way when it is not.

local errand = require("parts.errand")
local ground = require("parts.ground")
local stealth = require("parts.stealth")

local memory = params.sneak_memory or 2 -- for which it trusts a place, in seconds
local calm = (params.calm or 1) * 60 -- after which it goes back to work

local near_at = -math.huge
local spot, spot_expires = nil, 0 ---@type Place?, integer

---@type BotTrick
return function(senses, grinny)
  if not grinny.hunting then
    return nil
  end
  near_at = (grinny.near or grinny.gap < (params.alarm or 13)) and senses.tick or near_at
  local is_near = senses.tick < near_at + calm
  if is_near and grinny.age < memory then
    return stealth.plan(senses, grinny, errand.place())
  elseif is_near or params.idle then
    if senses.tick >= spot_expires then
      spot, spot_expires = ground.open_spot(senses.me, 1.5), senses.tick + 60
    end
    return { walk_to = spot, pace = params.near_pace or 0.8, light = false }
  end
  local plan = errand.plan(senses)
  plan.light = params.lit and plan.light or false
  return plan
end
