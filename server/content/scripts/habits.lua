-- What Grinny has learnt of the players' tricks in this game of Overtime. Each use of one trick
-- makes it forget a little of the others, so a player who keeps changing stays ahead.

---@alias Trick "hiding"|"decoys"|"circling"|"staring"

---@type Trick[]
local tricks = { "hiding", "decoys", "circling", "staring" }
local forgetting = world.rule("learning.forgetting")

-- How much of each trick it takes for Grinny to see through it: in uses, or else in seconds.
---@type table<Trick, number>
local enough = {
  hiding = world.rule("learning.hides"),
  decoys = world.rule("learning.decoys"),
  circling = world.rule("learning.circling_time"),
  staring = world.rule("director.peak_time"),
}

-- Each as a share of enough.
---@type table<Trick, number>
local known = { hiding = 0, decoys = 0, circling = 0, staring = 0 }

local habits = {
  ---@type string? the kind of hideout that was last used
  last_hideout = nil,
}

---@param trick Trick
---@return boolean
function habits.sees_through(trick)
  return known[trick] >= 0.999 or enough[trick] == 0
end

-- A trick that no longer works distracts it from nothing.
---@param trick Trick
---@param amount number
function habits.note(trick, amount)
  if habits.sees_through(trick) then
    return
  end
  local share = amount / enough[trick]
  for _, other in ipairs(tricks) do
    local level = known[other]
    known[other] = other == trick and level + share or math.max(level - share * forgetting, 0)
  end
end

return habits
