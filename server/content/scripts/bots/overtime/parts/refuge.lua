-- Chooses where to meet a hunt: the best place that the bot can reach before Grinny cuts it off.

local geometry = require("parts.geometry")

local refuge = {}

---A hideout, which has a kind, or a lookout.
---@class Refuge: Place
---@field yaw number
---@field kind? string
---@field room? number As a lookout has it.
---@field spoilt_until? integer The tick on which a hideout can be used again.

---@alias Drawback fun(place: Refuge): number? In metres of walking; nil if the place is no use.

local farthest = params.refuge_range or 22
local shortlist = 4 -- the places that are worth a path
local head_start = params.head_start or 5 -- by which it likes to pass a junction before Grinny
local patience = 14 * 60 -- with no sign of Grinny, before it goes back to work
local quiet_pace, earshot = world.rule("hearing.quiet_share") - 0.01, world.rule("hearing.steps")

local noticed_at = 0
local best, least = nil, math.huge ---@type Refuge?, number
local queue = {} ---@type Refuge[]
local between = 0 -- the walk from Grinny to the bot
local next_round = 0

---Call this once in each thought.
---@param senses BotSenses
---@param grinny Track
---@return boolean needed Whether Grinny is out, and may come this way.
function refuge.is_needed(senses, grinny)
  if not grinny.hunting or grinny.near or grinny.gap < 14 then
    noticed_at = senses.tick
  end
  if not grinny.hunting then
    best, queue, next_round = nil, {}, 0
  end
  return grinny.hunting and senses.tick < noticed_at + patience
end

---The present choice comes first. No two lookouts of the list are neighbours.
---@param me BotSelf
---@param lists Refuge[][]
---@param drawback Drawback
local function list_likeliest(me, lists, drawback)
  local places, guesses = {}, {} ---@type Refuge[], number[]
  for _, list in ipairs(lists) do
    for _, place in ipairs(list) do
      local gap = distance(me, place)
      local extra = gap < farthest and math.abs(place.y - me.y) < 2 and drawback(place)
      if extra then
        places[#places + 1], guesses[#places + 1] = place, gap + extra
      end
    end
  end
  queue, least = { best }, math.huge
  for _ = 1, shortlist do
    local last, likeliest, guess = queue[#queue], nil, math.huge
    for index, place in ipairs(places) do
      if place == last or last and not (place.kind or last.kind) and distance(place, last) < 7 then
        guesses[index] = math.huge
      elseif guesses[index] < guess then
        likeliest, guess = place, guesses[index]
      end
    end
    queue[#queue + 1] = likeliest
  end
end

---The bot's way and Grinny's meet at a junction, unless the bot's leads straight away from it.
---@param grinny Track
---@param place Refuge
---@param walk number The bot's.
---@return number metres As a drawback is given.
local function danger_of(grinny, place, walk)
  local its_walk = world.path_length(grinny, place) or distance(grinny, place)
  local to_junction = math.max((between + walk - its_walk) / 2, 0)
  local late = math.min(head_start, between - 1) + 2 * to_junction - between
  local overtaken = walk - 2 * (between - 4)
  return 6 * math.max(late, 0) + 0.7 * math.max(overtaken, 0)
end

---A path is costly, so each thought weighs only one place.
---@param senses BotSenses
---@param grinny Track
---@param lists Refuge[][]
---@param drawback Drawback
---@return Refuge?
function refuge.choose(senses, grinny, lists, drawback)
  local me = senses.me
  local is_placed = grinny.age < 4 and geometry.apart(me, grinny) < 16
  local place = table.remove(queue, 1)
  if place then
    local extra = drawback(place)
    local walk = extra and distance(me, place) + extra < least and world.path_length(me, place)
    local cost = walk and walk + extra - (place == best and 3 or 0) or math.huge
    if walk and is_placed and cost < least then
      cost = cost + danger_of(grinny, place, walk)
    end
    if cost < least or place == best then
      best, least = cost < math.huge and place or nil, cost
    end
  elseif senses.tick >= next_round then
    list_likeliest(me, lists, drawback)
    between = is_placed and world.path_length(grinny, me) or distance(me, grinny)
    next_round = senses.tick + 48
  end
  return best
end

---The greatest pace that Grinny would not hear, unless it is too late for stealth.
---@param grinny Track
---@return number
function refuge.pace(grinny)
  local gap = grinny.gap * (grinny.in_sight and 1 or 0.9) - 0.6
  return grinny.gap < 3.5 and 1 or math.min(math.max(gap / earshot, quiet_pace), 1)
end

return refuge
