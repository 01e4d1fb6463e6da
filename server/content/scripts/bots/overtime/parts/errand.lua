-- The work of a game: follow the hum, find the tape, rewind it, and at last leave. It can be broken
-- off at any thought, and goes on from wherever the bot then is.

local geometry = require("parts.geometry")
local search = require("parts.search")
local team = require("parts.team")

local errand = {}

local reserve = params.reserve or 0.3 -- of the battery, which searching does not use
local sweep = 0.5 -- how far it swings the beam to each side, in radians
local guard_time = 5 * 60 -- for which it stands by a teammate at a machine, or by the exit
local courtesy = 60 -- for each seat before its own
local exit_reach = 0.7 * world.rule("reach.exit")
local quiet_pace = world.rule("hearing.quiet_share") - 0.01

---@class KnownMachine: Place
---@field id integer
---@field yaw number

local machines = {} ---@type KnownMachine[] Those seen so far.
local task = "" -- the kind of the objective in hand
local caller ---@type KnownMachine? The machine that hums, once that is certain.
local beacon ---@type Place? Where the hum or the exit seems to be.
local beacon_weight = 0
local prize ---@type Place? The tape or the exit, once seen.
local chosen ---@type KnownMachine? The machine in which to rewind this tape.
local chosen_walk, weighed = 0, 0 -- how far away it was, and how many machines have been weighed
local carried = false -- this tape, itself
local used_at, tended_at = -math.huge, -math.huge -- when it rewound, and saw a teammate rewind
local arrived_at = 0 -- near the machine
local tried_exit_at = -math.huge
local saving = false -- the battery
local way = 0 -- the yaw of its last steps
local progress = { x = 0, z = 0, tick = 0 } -- where it was when it last got anywhere

---Nearer sounds are placed better, and count for more.
---@param sound BotEvent
---@param me BotSelf
local function place_beacon(sound, me)
  local weight = 1 / (1 + distance(me, sound) ^ 2)
  beacon_weight = beacon_weight + weight
  beacon = beacon or geometry.copy(sound)
  beacon.x = beacon.x + (sound.x - beacon.x) * weight / beacon_weight
  beacon.z = beacon.z + (sound.z - beacon.z) * weight / beacon_weight
  beacon.y = sound.y
end

---@param thing BotEntity
---@return KnownMachine
local function learn_machine(thing)
  for _, machine in ipairs(machines) do
    if machine.id == thing.id then
      return machine
    end
  end
  local machine = { id = thing.id, x = thing.x, y = thing.y, z = thing.z, yaw = thing.yaw }
  machines[#machines + 1] = machine
  return machine
end

---Call this once in each thought, whatever the bot then does.
---@param senses BotSenses
function errand.observe(senses)
  local latest = ""
  for _, objective in ipairs(senses.objectives) do
    latest = objective.kind ~= "tapes" and objective.kind or latest
  end
  if latest ~= task then
    task, prize = latest, nil
    search.restart()
    if task == "carry_tape" then
      -- If every known machine is far away, it looks for the one that called.
      chosen, chosen_walk, weighed = nil, beacon and not caller and 30 or math.huge, 0
      carried = senses.me.carrying
    elseif task ~= "rewind_tape" then
      caller, beacon, beacon_weight, carried = nil, nil, 0, false
    elseif team.exists and not carried then
      -- A teammate has loaded the tape, in a machine that now hums.
      chosen, caller, beacon, beacon_weight = nil, nil, nil, 0
    end
  end
  for _, event in ipairs(senses.events) do
    if event.kind == (task == "escape" and "exit_opened" or "hum") then
      place_beacon(event, senses.me)
    end
  end
  for _, thing in ipairs(senses.entities) do
    if thing.kind == "tape_player" then
      local machine = learn_machine(thing)
      caller = task == "find_tape" and thing.state == "calling" and machine or caller
      if team.exists and task == "rewind_tape" and thing.state ~= "idle" then
        local is_tended = thing.state == "rewinding" and senses.tick > used_at + 45
        chosen, tended_at = machine, is_tended and senses.tick or -math.huge
      end
    elseif thing.kind == "exit" or thing.kind == "tape" and task == "find_tape" then
      prize = geometry.copy(thing)
    end
  end
  local battery = senses.me.battery
  saving = battery < reserve or saving and battery < math.min(reserve + 0.2, 1)
end

---A tape lies nearer to the machine that calls than to any other.
---@param place Place
---@return boolean
local function may_hold_tape(place)
  if not caller then
    return true
  end
  local machine, gap = nearest(place, machines)
  return distance(place, caller) < gap + 3.5 or math.abs((machine or place).y - place.y) > 1.5
end

---@param senses BotSenses
---@return BotPlan
local function look_about(senses)
  local me, centre = senses.me, caller or beacon
  if not centre and team.exists then
    return team.stand_by(senses, (team.nearest(me)))
  elseif not centre then
    return { face = me.yaw + 0.6, light = false }
  end
  local goal = search.next(senses, centre, may_hold_tape)
  if distance(me, progress) > 0.7 or senses.tick > progress.tick + 120 then
    if distance(me, progress) <= 0.7 and senses.tick < progress.tick + 130 then
      search.skip()
    end
    progress.x, progress.z, progress.tick = me.x, me.z, senses.tick
  end
  if me.velocity.x ^ 2 + me.velocity.z ^ 2 > 0.5 then
    way = math.atan(-me.velocity.x, -me.velocity.z)
  end
  local there = geometry.apart(me, centre) < 16 or goal ~= nil and distance(me, goal) < 7
  return {
    walk_to = goal,
    face = there and way + sweep * math.sin(senses.tick / 10),
    pitch = -0.3,
    light = there and not saving and task == "find_tape",
  }
end

---A path is costly, so each thought weighs only one more machine.
---@param me BotSelf
local function weigh_next_machine(me)
  weighed = weighed + 1
  local machine = machines[weighed]
  local walk = geometry.apart(me, machine) < chosen_walk
    and world.path_length(me, geometry.along(machine, machine.yaw, 0.7))
  if walk and walk < chosen_walk then
    chosen, chosen_walk = machine, walk
  end
end

---@param senses BotSenses
---@return BotPlan
local function rewind(senses)
  local me = senses.me
  if task == "carry_tape" and not me.carrying then
    return team.stand_by(senses, team.carrier() or caller or beacon)
  elseif task == "carry_tape" and weighed < #machines then
    weigh_next_machine(me)
    return { light = false, walk_to = chosen or caller }
  end
  if not chosen then
    return look_about(senses)
  end
  local stand = geometry.along(chosen, chosen.yaw, 0.9)
  if senses.tick < tended_at + guard_time then
    return team.stand_by(senses, stand)
  end
  -- Of those who come to the machine together, the first seat gets it.
  local _, teammates_gap = team.nearest(stand)
  if geometry.apart(me, stand) > 3 then
    arrived_at = senses.tick
  elseif teammates_gap < 5 and not me.carrying and senses.tick > used_at + 45
    and senses.tick < arrived_at + (me.id - 1) * courtesy then
    return { face = chosen, light = false }
  end
  used_at = me.usable == chosen.id and senses.tick or used_at
  return {
    walk_to = stand,
    face = geometry.apart(me, stand) < 1 and chosen.yaw + math.pi,
    use = me.usable == chosen.id,
    light = false,
  }
end

---What to do next towards winning.
---@param senses BotSenses
---@param quietly? boolean Whether to creep, with the light off.
---@return BotPlan
function errand.plan(senses, quietly)
  local plan ---@type BotPlan
  -- The exit does not let a bot out before the people, so it waits there and tries now and then.
  if prize and task == "escape" and team.exists and distance(senses.me, prize) < exit_reach then
    tried_exit_at = senses.tick
  end
  if prize and senses.tick < tried_exit_at + guard_time then
    plan = team.stand_by(senses, prize)
  elseif prize then
    plan = { walk_to = prize, light = false }
  elseif task == "carry_tape" or task == "rewind_tape" then
    plan = rewind(senses)
  else
    plan = look_about(senses)
  end
  if quietly then
    plan.pace, plan.light = quiet_pace, false
  end
  return plan
end

---@return Place? place Where the work in hand is, as far as the bot knows.
function errand.place()
  return prize or task == "rewind_tape" and chosen or caller or beacon
end

return errand
