---@meta
-- What the engine gives Grinny's scripts and takes from them, for editors that use the Lua Language
-- Server. It is never run. See docs/scripting.md.

---A place, in metres: x is east, y is up and z is south.
---@class Point
---@field x number
---@field y? number A plan that leaves it out means the floor that Grinny is on.
---@field z number

---Grinny itself.
---@class Me: Point
---@field y number
---@field yaw number Radians; 0 faces north, and it grows to the left.
---@field seen boolean Whether anyone sees it.

---A player whom Grinny can make out now.
---@class Player: Point
---@field y number
---@field id integer The same for the whole game.
---@field yaw number
---@field light boolean Whether their beam shines; in Funhouse, their lamp.

---@alias MazeNoise "footfall"|"whine"|"panting"|"door_shoved"|"lamp_died"|"flash"

---The last thing that Grinny noticed of one player.
---@class Noise: Point
---@field y number
---@field kind "steps"|"beam"|"ball_pit"|"rewind"|MazeNoise
---@field tick integer When it was made.

---A place to teleport to.
---@class Haunt: Point
---@field y number
---@field allowed boolean Whether the rules would grant a teleport there now.

---From the director: on that tick, a player was somewhere in this circle.
---@class Hint: Point
---@field y number
---@field radius number
---@field tick integer

---The same tables are refilled for every thought, so copy what you want to remember.
---@class Senses
---@field tick integer 60 a second, from 0.
---@field tapes integer How many are done.
---@field me Me
---@field players Player[] In Classic all who are in play; otherwise those in sight.
---@field noises Noise[] Empty in Classic.
---@field haunts Haunt[] Only in Classic.
---@field cells Point[] In Funhouse, the centre of its cell, and then of each that is a door away.
---@field hint? Hint Never in Classic.

---What Grinny asks for. It holds until the next thought. False counts as absent.
---@class Plan
---@field walk_to? Point|false With none, it stands still.
---@field pace? number|false From 0 to 1: a share of the speed that the rules allow. 1 if absent.
---@field teleport? integer|false An index of `senses.haunts`. It is tried once.
---@field why? string|false A note for spectators, cut to 80 bytes.

---What a script returns.
---@class Script
---@field api? integer The version of the API that it needs.
---@field think fun(senses: Senses): Plan? Called ten times a second.

---The distance between two points on the floor plan, ignoring height.
---@param a Point
---@param b Point
---@return number
function distance(a, b) end

---The nearest of some points on the floor plan; of equals, the first.
---@generic T: Point
---@param from Point
---@param points T[]
---@return T? point Nil if the list is empty.
---@return number distance `math.huge` if the list is empty.
---@return integer? index
function nearest(from, points) end
