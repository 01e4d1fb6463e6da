-- Gets the bot into a hideout, keeps it quiet there, and lets it out.

local geometry = require("parts.geometry")
local stealth = require("parts.stealth")

local hideouts = {}

---@class KnownHideout: Hideout
---@field spoilt_until? integer

local all = world.hideouts() --[[@as KnownHideout[] ]]
local breath_range = world.rule("breath.range") + (params.breath_margin or 0.9)
local spoilt_for = world.rule("hideouts.spoilt_for") * 60
local novelty = params.novelty or 8 -- the metres that it would walk for a different kind

local range = params.hide_range or 10 -- the gap at which it hides
local farthest = params.hide_walk or 8
local patience = (params.hide_patience or 8) * 60 -- with no sign of Grinny

local target, expires = nil, 0 ---@type KnownHideout?, integer
local last_near = 0
local last_kind = ""
local pressed_at = -100
local found = false -- Grinny is opening the place

---@param senses BotSenses
---@return boolean use A press, with a pause after each.
local function press(senses)
  if senses.tick < pressed_at + 12 then
    return false
  end
  pressed_at = senses.tick
  return true
end

---Call this in each thought.
---@param senses BotSenses
---@param grinny Track
function hideouts.observe(senses, grinny)
  local me = senses.me
  last_near = grinny.near and senses.tick or last_near
  for _, event in ipairs(senses.events) do
    if event.kind == "hideout_rattled" then
      local hideout = nearest(event, all)
      hideout.spoilt_until = event.tick + spoilt_for + 90
      found = found or distance(me, event) < 2.6 and grinny.gap < 2.5
    end
  end
  local refuge = me.pose == "hidden" and nearest(me, all)
  if refuge then
    last_kind, refuge.spoilt_until = refuge.kind, senses.tick + 300
  end
  found = me.pose == "hidden" and (found or senses.grinny ~= nil and grinny.pose == "searching" and grinny.gap < 1.5)
end

---The best place that the bot can reach before Grinny does.
---@param senses BotSenses
---@param grinny Track
---@return KnownHideout?
local function choose(senses, grinny)
  local me, best, least = senses.me, nil, math.huge
  for _, hideout in ipairs(all) do
    local gap = geometry.apart(me, hideout)
    if gap < farthest and senses.tick >= (hideout.spoilt_until or 0) then
      local lead = grinny.age < 5 and geometry.apart(grinny, hideout) - gap or math.huge
      local extra = (hideout.kind == last_kind and novelty or 0) + 3 * math.max(4 - lead, 0)
      local walk = gap + extra < least and world.path_length(me, hideout)
      if walk and walk < farthest and walk + extra < least then
        best, least = hideout, walk + extra
      end
    end
  end
  return best
end

---@param senses BotSenses
---@param hideout KnownHideout
---@param pace number
---@return BotPlan
local function enter(senses, hideout, pace)
  local me = senses.me
  local gap = geometry.apart(me, hideout)
  local is_offered = me.facts.topic == "hide" and gap < 3.5
  if gap < 0.3 and not is_offered and geometry.off(me.yaw - hideout.yaw - math.pi) < 0.3 then
    hideout.spoilt_until = senses.tick + spoilt_for // 3
  end
  return {
    walk_to = hideout,
    face = gap < 2 and geometry.along(hideout, hideout.yaw, -0.7),
    pace = pace,
    use = is_offered and press(senses),
    light = false,
  }
end

---Makes for a hideout, if Grinny is near and there is one to be had.
---@param senses BotSenses
---@param grinny Track
---@return BotPlan?
function hideouts.seek(senses, grinny)
  if senses.tick >= expires then
    local is_time = grinny.gap < range or target and grinny.near
    target, expires = is_time and choose(senses, grinny) or nil, senses.tick + 30
  end
  return target and enter(senses, target, stealth.pace(grinny))
end

---@param senses BotSenses
---@param grinny Track
---@return BotPlan
function hideouts.stay(senses, grinny)
  local leave = not grinny.hunting or senses.tick > last_near + patience
  local closing = geometry.closing(senses.me, grinny)
  leave = leave or closing > (params.flush_speed or 3) and grinny.gap < (params.flush or 5.5) and grinny.gap > 3
  target = nil
  local is_close = grinny.hunting and (grinny.gap < breath_range or senses.me.threat == 1)
  return {
    face = grinny.gap < math.huge and grinny,
    hold_breath = is_close and senses.gauges.breath > 3,
    use = (leave or found) and press(senses),
    light = false,
  }
end

return hideouts
