-- What a practised player can tell of Grinny's mood: how near it is to giving up, and which tricks
-- it has had enough of.

local hunch = {}

local period = 0.1 -- between thoughts
local peak_time = world.rule("director.peak_time")
local pressure_range = world.rule("director.pressure_range")
local unseen_share = world.rule("director.unseen_share")
local hidden_share = world.rule("director.hidden_share")
local relief = period / world.rule("director.relief_time")
local ball_worth = 0.8 * world.rule("balls.pressure") -- since some are never found
local forgetting = world.rule("learning.forgetting")

local pressure = 0 -- it gives up at 1
local known = { hiding = 0, decoys = 0, staring = 0 } ---@type table<string, number>
local threw_at = -math.huge

---@param trick "hiding"|"decoys"|"staring"
---@return boolean
function hunch.is_fresh(trick)
  return known[trick] < 0.999
end

---@param trick "hiding"|"decoys"|"staring"
---@param share number Of what it takes for Grinny to see through it.
local function note(trick, share)
  if not hunch.is_fresh(trick) then
    return
  end
  for other, level in pairs(known) do
    known[other] = other == trick and level + share or math.max(level - share * forgetting, 0)
  end
end

---Call this once in each thought.
---@param senses BotSenses
---@param grinny Track
function hunch.update(senses, grinny)
  local stares = grinny.hunting and grinny.watched
  if stares then
    note("staring", period / peak_time)
  end
  local nearness = math.min(2 * (1 - grinny.gap / pressure_range), 1)
  local share = stares and 1 or senses.me.pose == "hidden" and hidden_share or unseen_share
  local rise = nearness > 0 and nearness * share * period / peak_time or -relief
  pressure = grinny.hunting and math.min(math.max(pressure + rise, 0), 1) or 0
  for _, event in ipairs(senses.events) do
    if event.kind == "ball_thrown" then
      threw_at, pressure = event.tick, pressure + ball_worth
      note("decoys", 1 / math.max(world.rule("learning.decoys"), 1))
    elseif event.kind == "hideout_left" then
      note("hiding", 1 / math.max(world.rule("learning.hides"), 1))
    elseif event.kind == "laugh" and event.tick < threw_at + 120 then
      known.decoys = math.max(known.decoys, 1)
    end
  end
end

---How fast it would come, under the bot's eye, by the end of a stare that ends this hunt.
---@param grinny Track
---@param with_ball boolean Whether a decoy is to come first.
---@return number
function hunch.final_creep(grinny, with_ball)
  local left = math.max(1 - pressure - (with_ball and ball_worth or 0), 0)
  return grinny.creep + world.rule("pace.boldness") * peak_time * left
end

return hunch
