-- Chooses where to meet a hunt: the best place that the bot can reach without crossing Grinny's way.

local geometry = require("parts.geometry")

local refuge = {}

local farthest = params.refuge_range or 22
local shortlist = 4 -- the places that are worth a path
local head_start = params.head_start or 5 -- by which it likes to pass a junction before Grinny
local patience = (params.patience or 14) * 60 -- with no sign of Grinny, before it goes back to work
local quiet_pace, earshot = world.rule("hearing.quiet_share") - 0.01, world.rule("hearing.steps")

local noticed_at = 0
local best, least = nil, math.huge ---@type Place?, number
local queue = {} ---@type Place[]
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

---@param me BotSelf
---@param lists Place[][]
---@param drawback fun(place: Place): number?
local function list_likeliest(me, lists, drawback)
  local places, guesses = {}, {}
  for _, list in ipairs(lists) do
    for _, place in ipairs(list) do
      local extra = distance(me, place) < farthest and math.abs(place.y - me.y) < 2 and drawback(place)
      if extra then
        places[#places + 1], guesses[#places + 1] = place, distance(me, place) + extra
      end
    end
  end
  queue, least = { best }, math.huge
  for _ = 1, shortlist do
    local likeliest, guess = nil, math.huge
    for index, place in ipairs(places) do
      local last = queue[#queue]
      if place == last or last and place.room and last.room and distance(place, last) < 7 then
        guesses[index] = math.huge
      elseif guesses[index] < guess then
        likeliest, guess = place, guesses[index]
      end
    end
    queue[#queue + 1] = likeliest
  end
end

---A path is costly, so each thought weighs only one place.
---@param senses BotSenses
---@param grinny Track
---@param lists Place[][]
---@param drawback fun(place: Place): number? In metres of walking; nil for a place that is no use.
---@return Place?
function refuge.choose(senses, grinny, lists, drawback)
  local me = senses.me
  local is_placed = grinny.age < 4 and geometry.apart(me, grinny) < 16
  local place = table.remove(queue, 1)
  if place then
    local extra = drawback(place)
    local walk = extra and distance(me, place) + extra < least and world.path_length(me, place)
    local cost = walk and walk + extra - (place == best and 3 or 0) or math.huge
    if is_placed and cost < least then
      -- The two ways meet at a junction, unless the bot's leads straight away from Grinny.
      local its_walk = world.path_length(grinny, place) or distance(grinny, place)
      local mine = math.max((between + walk - its_walk) / 2, 0)
      local late = math.max(math.min(head_start, between - 1) + 2 * mine - between, 0)
      cost = cost + (params.late or 6) * late + (params.pursuit or 0.7) * math.max(walk - 2 * (between - 4), 0)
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

---The greatest pace that Grinny would not hear.
---@param grinny Track
---@return number
function refuge.pace(grinny)
  local gap = grinny.gap * (grinny.in_sight and 1 or 0.9) - 0.6
  return math.min(math.max(gap / earshot, quiet_pace), 1)
end

return refuge
