---@meta
-- What the engine gives Grinny's scripts and takes from them, for editors that use the Lua Language
-- Server. It is never run. See docs/scripting.md.

---A place, in metres: x is east, y is up and z is south.
---@class Point
---@field x number
---@field y? number A plan that leaves it out means the floor that Grinny is on.
---@field z number

---What Grinny stands still to do, in Overtime.
---@alias Chore "searching"|"toppling"|"forcing"

---Grinny itself.
---@class Me: Point
---@field y number
---@field yaw number Radians; 0 faces north, and it grows to the left.
---@field seen boolean Whether anyone sees it.
---@field state "dormant"|"stalking"|"retreating"|"vanishing"|"hiding"|"emerging"|Chore
---@field top_speed number What full pace gives now, in metres a second.

---A player whom Grinny can make out now.
---@class Player: Point
---@field y number
---@field id integer The same for the whole game.
---@field yaw number
---@field light boolean Whether their beam shines; in Funhouse, their lamp.
---@field velocity Point In metres a second.

---@alias MazeKind "footfall"|"whine"|"panting"|"door_shoved"|"lamp_died"|"flash"

---The last thing that Grinny noticed of one player.
---@class Noise: Point
---@field y number
---@field kind "steps"|"beam"|"ball_pit"|"rewind"|"ball"|"breath"|"door"|"wreckage"|"voice"|MazeKind
---@field tick integer When it was made.
---@field from? Point Where a ball was thrown from.

---A place to teleport to.
---@class Haunt: Point
---@field y number
---@field allowed boolean Whether the rules would grant a teleport there now.

---From the director: on that tick, a player was somewhere in this circle.
---@class Hint: Point
---@field y number
---@field radius number
---@field tick integer

---A tape player, at the foot of its front.
---@class Machine: Point
---@field y number
---@field yaw number
---@field state "idle"|"calling"|"loaded"|"rewinding"
---@field progress number The share of its tape that is rewound.

---@alias OwnEvent "grinny_woke"|"whisper"|"growl"|"teleport"|"vent_entered"|"vent_rattle"|"caught"
---@alias TapeEvent "tape_appeared"|"tape_collected"|"tape_rewound"|"exit_opened"|"escaped"

---Something that Grinny knows to have happened.
---@class Event: Point
---@field y number
---@field kind "tape_loaded"|"hideout_left"|"laugh"|TapeEvent|OwnEvent
---@field tick integer

---The same tables are refilled for every thought, so copy what you want to remember.
---@class Senses
---@field tick integer 60 a second, from 0.
---@field tapes integer How many are done. In Funhouse, the photographs taken of Grinny.
---@field me Me
---@field players Player[] In Classic all who are in play; otherwise those in sight.
---@field noises Noise[] Empty in Classic.
---@field haunts Haunt[] Only in Classic.
---@field cells Point[] In Funhouse, the centre of its cell, and then of each that is a door away.
---@field hint? Hint Never in Classic.
---@field mode "classic"|"overtime"|"night-watch"|"funhouse"
---@field pressure number From 0 to 1, when the director calls Grinny off; in Funhouse, its brace.
---@field machines Machine[] Only in Overtime.
---@field vents Point[]
---@field events Event[] Since the last thought, oldest first.
---@field furniture Point[] In Overtime, the middle of each piece that stands within 8 m.

---What Grinny asks for. It holds until the next thought. False counts as absent.
---@class Plan
---@field walk_to? Point|false With none, it stands still.
---@field pace? number|false From 0 to 1: a share of the speed that the rules allow. 1 if absent.
---@field teleport? integer|false An index of `senses.haunts`. It is tried once.
---@field face? Point|false What to turn to, once there is nowhere to walk.
---@field sound? "whisper"|"growl"|"laugh"|false It is tried once, and granted every 2 s at most.
---@field deed? "search"|"topple"|false Done to the nearest hideout, or furniture, within reach.
---@field vent? integer|false An index of `senses.vents`, to come out of after a retreat.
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

---The values given by --param. Each is a boolean or a number if it reads as one.
---@type table<string, any>
params = {}

---@class Marker: Point
---@field y number
---@field yaw number

---A room of a floor plan, at the middle of its floor.
---@class Room: Point
---@field y number
---@field name string
---@field kind string
---@field low Point The corner with the least x, y and z.
---@field high Point The opposite corner.

---The level and the rules. Doors count as shut for sight, and as open for paths.
world = {}

---The level's markers of one kind, such as "exit" or "hiding_place", in a new list.
---@param kind string
---@return Marker[]
function world.markers(kind) end

---Where a body stands to climb into a hideout.
---@class Hideout: Marker
---@field kind "locker"|"table"|"ball_pit"

---@return Hideout[] hideouts In a new list. They can be used only in Overtime.
function world.hideouts() end

---A piece of furniture that Grinny can pull down, at the middle of its footprint.
---@class Furniture: Marker
---@field id integer As a door, which is open once the piece has fallen.
---@field width number Across its front.
---@field depth number

---@return Furniture[] pieces In a new list, fallen or not. Empty unless the mode is Overtime.
function world.furniture() end

---@return Room[] rooms Empty unless the level is a floor plan.
function world.rooms() end

---@param point Point
---@return Room? room The one that the point is in, or else the nearest.
function world.room_at(point) end

---Whether no wall is between the eyes of two bodies that stand at these points.
---@param a Point
---@param b Point
---@return boolean
function world.can_see(a, b) end

---Whether there is floor here, and room for the body that the script controls.
---@param point Point
---@return boolean
function world.can_stand(point) end

---Whether a player in `senses.players` would see Grinny here, in their beam.
---@param point Point
---@return boolean
function world.in_beam(point) end

---@param a Point
---@param b Point
---@return number? metres Nil if there is no way to walk between them.
function world.path_length(a, b) end

---A number from the tuning, such as "growl.range", in the units of the tuning files.
---@param key string
---@return number
function world.rule(key) end

---Marks for spectators. They last until the next thought, and the first 64 are kept.
draw = {}

---@param point Point
function draw.point(point) end

---@param a Point
---@param b Point
function draw.line(a, b) end

---@param point Point
---@param text string|number Cut to 80 bytes.
function draw.label(point, text) end
