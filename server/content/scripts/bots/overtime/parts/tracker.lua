-- Keeps a belief about Grinny from what the bot sees and hears, or from `sim --tell`.

local geometry = require("parts.geometry")

---@class Track: Place
---@field yaw number
---@field hunting boolean Whether it is out of the ducts, and has not been seen to leave.
---@field age number Of the last sight or sound of it, in seconds.
---@field gap number How far away it seems; `math.huge` if the bot has lost track of it.
---@field in_sight boolean Whether the place is from sight, and so exact.
---@field near boolean Whether the music says that it is within about 11 m, through any wall.
---@field speed number As last seen, in metres a second.
---@field velocity Point
---@field watched boolean Whether the bot's gaze slows it.
---@field creep number Its likely speed while watched.
---@field rush number Its speed while not watched.
---@field pose string As last seen.
---@field look integer What that pose concerns.
local track = {
  x = 0, y = 0, z = 0, yaw = 0, hunting = false, age = math.huge, gap = math.huge,
  in_sight = false, near = false, speed = 0, creep = 0, rush = 0, pose = "", look = 0,
  velocity = { x = 0, z = 0 }, watched = false,
}

local tracker = {}

local period = 0.1 -- between thoughts
local trust = params.trust or 0.08 -- in the place of one sound
local foresight = params.foresight or 0.05 -- how far past the present it guesses, in seconds
local earshot = 14 -- of its footsteps
local memory = 2 -- how long a place is trusted, in seconds
local boldness_lasts = world.rule("pace.boldness_lasts")
local dark_range, lit_range = world.rule("seen.dark_range"), world.rule("seen.lit_range")

-- The sounds that come from where Grinny stands.
local its_sounds = {
  footsteps = true, growl = true, whisper = true, laugh = true, vent_rattle = true,
  furniture_creaked = true, door_battered = true,
}

-- The greatest gap at which the threat is each number of quarters.
local bands = { math.huge, 11, 6.2, 2.9, 0 }
local last_step = 0

local leaving = false
local reaction = 21 -- in ticks: the least delay with which any event has come
local fix = { x = 0, y = 0, z = 0, tick = -1000 } -- where it was when last noticed
local velocity = track.velocity
local sounds = 0 -- in a row
local last_sound = { x = 0, z = 0, tick = -1000 }
local last_stride = 0
local watched_for = 0 -- without a break
local stared = 0 -- the seconds of staring that still embolden it
local seen_creep = 0

---@param figure BotEntity
---@param tick integer When it was there.
local function see(figure, tick)
  local stride = track.in_sight and distance(fix, figure) or track.speed * period
  -- Glances and thoughts are out of step, so one stride alone misleads.
  track.speed = math.min((stride + last_stride) / (2 * period), track.rush)
  last_stride = stride
  fix.x, fix.y, fix.z, fix.tick = figure.x, figure.y, figure.z, tick
  velocity.x, velocity.z = -math.sin(figure.yaw) * track.speed, -math.cos(figure.yaw) * track.speed
  track.yaw, track.pose, track.look = figure.yaw, figure.pose, figure.look
  leaving = figure.state == "retreating" or figure.state == "vanishing"
end

---Sounds that come close together are misplaced alike, so they give the velocity better than the
---place.
---@param sound BotEvent
---@param me BotSelf
local function hear(sound, me)
  local between = (sound.tick - last_sound.tick) / 60
  if between > 0.05 and sound.tick // 30 == last_sound.tick // 30 then
    velocity.x = velocity.x + ((sound.x - last_sound.x) / between - velocity.x) * 0.6
    velocity.z = velocity.z + ((sound.z - last_sound.z) / between - velocity.z) * 0.6
  end
  last_sound.x, last_sound.z, last_sound.tick = sound.x, sound.z, sound.tick
  local since = (sound.tick - fix.tick) / 60
  if since > 0.6 then
    fix.x, fix.z, velocity.x, velocity.z, sounds = sound.x, sound.z, 0, 0, 1
    if sound.kind == "footsteps" then -- it has just come within earshot
      local edge = geometry.along(me, geometry.bearing(me, sound), earshot)
      fix.x, fix.z, sounds = edge.x, edge.z, 4
    end
  elseif since > 0 then
    local x, z = fix.x + velocity.x * since, fix.z + velocity.z * since
    sounds = sounds + 1
    local share = math.max(trust, 0.5 / sounds)
    fix.x, fix.z = x + (sound.x - x) * share, z + (sound.z - z) * share
  end
  fix.y, fix.tick = sound.y, math.max(sound.tick, fix.tick)
  track.yaw = math.atan(-velocity.x, -velocity.z)
  track.speed, track.pose = math.min(math.sqrt(velocity.x ^ 2 + velocity.z ^ 2), track.rush), ""
end

---The music tells the range better than the ear does, above all as it changes.
---@param me BotSelf
local function heed_music(me)
  local step = math.floor(me.threat * 4 + 0.5)
  local delay = reaction / 60
  local was = { x = me.x - me.velocity.x * delay, z = me.z - me.velocity.z * delay }
  local gap = distance(was, fix)
  local least, most = bands[step + 1], bands[step]
  if step ~= last_step then
    least = bands[math.max(step, last_step)]
    most = least
  end
  if most and gap > 0 and math.abs(fix.y - me.y) < 1 then
    local scale = math.max(math.min(gap, most), least) / gap
    fix.x, fix.z = was.x + (fix.x - was.x) * scale, was.z + (fix.z - was.z) * scale
  end
end

---Brings the last fix up to the present.
---@param tick integer
local function project(tick)
  track.age = (tick - fix.tick) / 60
  local speed = watched_for > track.age and math.min(track.speed, track.creep) or track.speed
  local ahead = math.min(track.age + foresight, 0.6) * speed
    / math.max(math.sqrt(velocity.x ^ 2 + velocity.z ^ 2), 0.01)
  track.x, track.y, track.z = fix.x + velocity.x * ahead, fix.y, fix.z + velocity.z * ahead
end

---@param senses BotSenses
local function judge_speeds(senses)
  local me, tapes = senses.me, 0
  for _, objective in ipairs(senses.objectives) do
    tapes = objective.kind == "tapes" and objective.done or tapes
  end
  local watched = track.in_sight and me.pose ~= "hidden"
    and track.gap < (me.beam and lit_range or dark_range)
    and geometry.off(geometry.bearing(me, track) - me.yaw) < 0.6
  track.watched = watched
  watched_for = watched and watched_for + period or 0
  if watched_for > 0.7 then
    seen_creep = seen_creep + (track.speed - seen_creep) * 0.2
  elseif not track.hunting then
    seen_creep = 0
  end
  stared = math.max(stared + (watched and track.hunting and period or -period / boldness_lasts), 0)
  local least = world.rule("pace.creep") + tapes * world.rule("pace.creep_per_tape")
    + stared * world.rule("pace.boldness")
  track.rush = world.rule("grinny.speed") + tapes * world.rule("pace.speed_per_tape")
  track.creep = math.min(math.max(seen_creep, least), track.rush)
end

---Call this once in each thought. It returns the same table each time.
---@param senses BotSenses
---@return Track
function tracker.update(senses)
  local me, figure = senses.me, senses.grinny
  for _, thing in ipairs(senses.entities) do
    figure = figure or thing.kind == "grinny" and thing or nil
  end
  if figure then
    see(figure, senses.tick - (senses.grinny and 0 or reaction + 2))
  end
  for _, event in ipairs(senses.events) do
    reaction = math.min(reaction, senses.tick - event.tick)
    if its_sounds[event.kind] and not figure then
      hear(event, me)
    end
    if event.kind == "vent_entered" or event.kind == "growl" and not figure then
      leaving = event.kind == "vent_entered"
    end
  end
  if senses.hunted and not figure and me.threat > 0 and last_step > 0 then
    heed_music(me)
  end
  last_step = senses.hunted and math.floor(me.threat * 4 + 0.5) or 0
  project(senses.tick)
  leaving = leaving and senses.hunted
  track.in_sight = figure ~= nil
  track.hunting = senses.hunted and not leaving
  track.near = track.hunting and me.threat >= 0.5
  track.gap = track.age < memory and geometry.apart(me, track) or math.huge
  judge_speeds(senses)
  return track
end

return tracker
