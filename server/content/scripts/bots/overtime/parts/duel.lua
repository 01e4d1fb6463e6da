-- Makes a trick of a stance: the bot meets Grinny in the most open place near by.

local footwork = require("parts.footwork")
local geometry = require("parts.geometry")
local ground = require("parts.ground")

local haste = params.haste or 0.7 -- how much it prefers a near place to an open one
local anchor_pull = params.spot_pull or 0.7 -- of that place
local leeway = params.leeway or 4
local wary = params.wary or 20 -- the gap at which it leaves its work, if no open place is at hand
local at_hand = params.at_hand or 10
local arena_haste = params.arena_haste or 0.7

---@param range number The gap at which the duel begins.
---@param stance_for fun(me: BotSelf, grinny: Track): Stance
---@return BotTrick
return function(range, stance_for)
  local spot, spot_expires = nil, 0 ---@type Place?, integer
  local arena ---@type Place?
  return function(senses, grinny)
    local me = senses.me
    local engaged = grinny.gap < 4
      or grinny.gap < range and (not senses.grinny or world.can_see(me, grinny))
    if not grinny.hunting or not (engaged or grinny.near or grinny.gap < wary) then
      arena = nil
      return nil
    elseif not engaged then
      arena = arena or ground.arena(me, arena_haste)
      local is_at_hand = geometry.apart(me, arena) < at_hand and world.can_see(me, arena)
      return (grinny.near or not is_at_hand) and { walk_to = arena, light = false } or nil
    end
    if senses.tick >= spot_expires then
      spot, spot_expires = ground.open_spot(me, haste), senses.tick + 30
    end
    local stance = stance_for(me, grinny)
    stance.anchor, stance.pull, stance.leeway = spot, anchor_pull, leeway
    return footwork.plan(me, grinny, stance)
  end
end
