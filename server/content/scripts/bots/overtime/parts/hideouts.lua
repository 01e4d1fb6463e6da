-- Gets the bot into a hideout, keeps it quiet there, and lets it out.

local geometry = require("parts.geometry")
local ground = require("parts.ground")
local refuge = require("parts.refuge")
local team = require("parts.team")

local hideouts = {}

hideouts.all = world.hideouts() --[[@as Refuge[] ]]

local breath_range = world.rule("breath.range") + (params.breath_margin or 0.9)
local spoilt_for = world.rule("hideouts.spoilt_for") * 60
local novelty = params.novelty or 14 -- the metres that it would walk for a different kind
local elbow_room = params.elbow_room or 1.5 -- and for a metre more of room in which to bolt
local usual_stay = 20 * 60 -- of a teammate, in a hideout

local last_kind = ""
local pressed_at = -100
local is_found = false -- Grinny is opening the place

---@param senses BotSenses
---@return boolean use A press, with a pause after each.
local function press(senses)
  if senses.tick < pressed_at + 12 then
    return false
  end
  pressed_at = senses.tick
  return true
end

---Call this once in each thought.
---@param senses BotSenses
---@param grinny Track
function hideouts.observe(senses, grinny)
  local me, unmeasured = senses.me, hideouts.all[senses.tick // 6 + 1]
  if unmeasured then
    unmeasured.room = ground.room_at(geometry.along(unmeasured, unmeasured.yaw, 0.5))
  end
  for _, event in ipairs(senses.events) do
    local searched = event.kind == "hideout_rattled" and nearest(event, hideouts.all)
    if searched then
      searched.spoilt_until = event.tick + spoilt_for + 90
      is_found = is_found or distance(me, event) < 2.6 and grinny.gap < 2.5
    end
    local taken = event.kind == "hideout_entered" and team.has(senses, event.entity)
      and nearest(event, hideouts.all)
    if taken then
      taken.spoilt_until = event.tick + usual_stay
    end
  end
  local mine = me.pose == "hidden" and nearest(me, hideouts.all)
  if mine then
    last_kind, mine.spoilt_until = mine.kind, senses.tick + 300
  end
  is_found = me.pose == "hidden" and (is_found or grinny.pose == "searching" and grinny.gap < 1.5)
end

---@param senses BotSenses
---@param hideout Refuge
---@return number? metres As `refuge.choose` takes them.
function hideouts.drawback(senses, hideout)
  local _, gap = team.nearest(hideout)
  local is_claimed = gap < 3 and gap < distance(senses.me, hideout) -- by a teammate
  if is_claimed or senses.tick < (hideout.spoilt_until or 0) then
    return nil
  end
  local noise = hideout.kind == "ball_pit" and 5 or 0
  local cramp = elbow_room * (22 - (hideout.room or 0))
  return (hideout.kind == last_kind and novelty or 0) + noise + cramp
end

---@param senses BotSenses
---@param grinny Track
---@param hideout Refuge
---@return BotPlan
function hideouts.enter(senses, grinny, hideout)
  local me = senses.me
  local gap = geometry.apart(me, hideout)
  local is_offered = me.facts.topic == "hide" and gap < 3.5 and me.facts.item == hideout.kind
  local is_squared_up = geometry.off(me.yaw - hideout.yaw - math.pi) < 0.3
  if gap < 0.3 and is_squared_up and not is_offered then
    hideout.spoilt_until = senses.tick + spoilt_for // 3
  end
  return {
    walk_to = hideout,
    face = gap < 2 and geometry.along(hideout, hideout.yaw, -0.7),
    pace = refuge.pace(grinny),
    use = is_offered and press(senses),
    light = false,
  }
end

---@param senses BotSenses
---@param grinny Track
---@param leave boolean It also leaves if it is found.
---@return BotPlan
function hideouts.stay(senses, grinny, leave)
  local is_close = grinny.hunting and grinny.gap < breath_range
  return {
    face = grinny.gap < math.huge and grinny,
    hold_breath = is_close and senses.gauges.breath > 3,
    use = (leave or is_found) and press(senses),
    light = false,
  }
end

return hideouts
