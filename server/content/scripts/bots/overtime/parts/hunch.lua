-- What a practised player can tell of Grinny's mood: how near it is to giving up, how bold it has
-- grown, and which tricks it has had enough of.

local hunch = {
  pressure = 0, -- it gives up at 1
  -- It sees through a trick at 1.
  known = { hiding = 0, decoys = 0, staring = 0 },
}

local period = 0.1 -- between thoughts
local peak_time, pressure_range = world.rule("director.peak_time"), world.rule("director.pressure_range")
local forgetting = world.rule("learning.forgetting")
local unseen_share, hidden_share = world.rule("director.unseen_share"), world.rule("director.hidden_share")
local relief = period / world.rule("director.relief_time")
local threw_at = -math.huge

---@param trick string
---@return boolean
function hunch.is_fresh(trick)
  return hunch.known[trick] < 0.999
end

---@param trick string
---@param share number
local function note(trick, share)
  if not hunch.is_fresh(trick) then
    return
  end
  for other, level in pairs(hunch.known) do
    hunch.known[other] = other == trick and level + share or math.max(level - share * forgetting, 0)
  end
end

---Call this once in each thought.
---@param senses BotSenses
---@param grinny Track
function hunch.update(senses, grinny)
  local me = senses.me
  local is_hidden = me.pose == "hidden"
  local stares = grinny.hunting and grinny.watched
  if stares then
    note("staring", period / peak_time)
  end
  local nearness = math.min(2 * (1 - grinny.gap / pressure_range), 1)
  local share = stares and 1 or is_hidden and hidden_share or unseen_share
  local rise = nearness > 0 and nearness * share * period / peak_time or -relief
  hunch.pressure = grinny.hunting and math.min(math.max(hunch.pressure + rise, 0), 1) or 0
  for _, event in ipairs(senses.events) do
    if event.kind == "ball_thrown" then
      threw_at = event.tick
      hunch.pressure = hunch.pressure + (hunch.is_fresh("decoys") and 0.8 * world.rule("balls.pressure") or 0)
      note("decoys", 1 / math.max(world.rule("learning.decoys"), 1))
    elseif event.kind == "hideout_left" then
      note("hiding", 1 / math.max(world.rule("learning.hides"), 1))
    elseif event.kind == "laugh" and event.tick < threw_at + 120 then
      hunch.known.decoys = math.max(hunch.known.decoys, 1)
    end
  end
end

---How fast it would come, under the bot's eye, by the end of a stare that began now.
---@param grinny Track
---@return number
function hunch.final_creep(grinny)
  return grinny.creep + world.rule("pace.boldness") * peak_time * (1 - hunch.pressure)
end

return hunch
