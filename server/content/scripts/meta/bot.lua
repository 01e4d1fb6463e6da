---@meta
-- What the lab gives a player's bot and takes from it, for editors that use the Lua Language
-- Server. It is never run. The library is Grinny's, in api.lua. See docs/lab.md, and each mode's
-- page for its kinds, states and facts.

---A point with a height.
---@class Place: Point
---@field y number

---What some words on the screen say. A fact that they do not give is nil.
---@class BotFacts
---@field topic? string What kind of thing is said.
---@field item? string The kind of item that is named.
---@field room? string The name of the room that is named.
---@field storey? integer 1 is upstairs, 0 the ground floor and -1 the basement.
---@field members? integer[] The `look` of each of the cast who is named.
---@field count integer How many there are, or are left.
---@field person? string
---@field number? string That person's staff number.
---@field department? string
---@field date? string As in 2000-03-31.
---@field detail? string A value that is only to be compared with another.

---Something that was lit and on screen a reaction time ago.
---@class BotEntity: Place
---@field id integer
---@field kind string Such as "grinny", "tape", "exit" or "player".
---@field state string
---@field yaw number Radians; 0 faces north, and it grows to the left.
---@field beam boolean Whether a player's flashlight shines.
---@field carrying boolean Whether a player holds a tape, or in Funhouse a bulb.
---@field progress number From 0 to 1, such as the share of a tape that is rewound.
---@field look integer Its appearance.
---@field traces integer What ultraviolet light shows on it.
---@field score integer A contestant's rounds won.
---@field pose string

---The bot's own body, as it is now.
---@class BotSelf: BotEntity
---@field pitch number Radians; up is positive.
---@field velocity Point Metres a second.
---@field light boolean Whether the flashlight is switched on.
---@field ultraviolet boolean Whether the UV lamp is on.
---@field battery number From 0 to 1; always 1 where it does not drain.
---@field threat number How near danger seems, in quarters from 0 to 1.
---@field usable? integer The id of what `use` would work on.
---@field hold boolean Whether that takes more than a press.
---@field effort number How far that job has got, from 0 to 1.
---@field facts BotFacts Of the prompt.

---The middle of a doorway's sill.
---@class BotDoor: Place
---@field id integer

---Something that happened. A sound is placed only roughly.
---@class BotEvent: Place
---@field tick integer When it happened.
---@field kind string Such as "footsteps", "hum", "whisper" or "tape_collected".
---@field entity? integer Who did it, if that is a player or was in sight.
---@field count integer
---@field facts BotFacts

---@class BotObjective
---@field kind string
---@field done integer
---@field total integer
---@field target? integer The id of what it concerns.
---@field room string The name of the room to go to, or "".
---@field facts BotFacts

---A button on the screen.
---@class BotInteraction
---@field kind string
---@field target? integer
---@field option string
---@field facts BotFacts

---@class BotLine
---@field kind string
---@field value integer
---@field chosen boolean Whether it is the open or picked entry of its list.
---@field facts BotFacts

---Something to read.
---@class BotPanel
---@field kind string
---@field subject? integer
---@field lines BotLine[]
---@field facts BotFacts

---The same tables are refilled for every thought, so copy what you want to remember.
---@class BotSenses
---@field tick integer 60 a second, from 0.
---@field mode string
---@field stage string The part of the game, in a mode that has several.
---@field screen string What covers the game, or "".
---@field hunted boolean Whether the music says that Grinny is hunting.
---@field me BotSelf
---@field entities BotEntity[] All but the bot.
---@field grinny? BotEntity Only with `sim --tell`: Grinny as it is now, wherever it is.
---@field doors BotDoor[] Those seen to stand open; in Funhouse, those of the bot's cell while lit.
---@field events BotEvent[] Those noticed since the last thought.
---@field objectives BotObjective[]
---@field gauges table<string, integer> The numbers on the HUD, by kind.
---@field panels BotPanel[]
---@field interactions BotInteraction[]

---What the bot does. All but `interact` holds until the next thought.
---@class BotPlan
---@field walk_to? Point|false It finds the way, but in Funhouse it walks straight.
---@field pace? number|false From 0 to 1: a share of full speed. 1 if absent.
---@field face? Point|number|false A point or a yaw. With none, it faces the way that it walks.
---@field pitch? number|false Radians; up is positive. 0 if absent.
---@field light? boolean The flashlight's switch. True if absent.
---@field use? boolean Let it go for a thought between two presses.
---@field shove? boolean In Funhouse. It acts as it becomes true.
---@field flash? boolean In Funhouse. It acts as it becomes true.
---@field throw_ball? boolean In Overtime. It throws along the view as it becomes true.
---@field hold_breath? boolean In Overtime, while hidden.
---@field interact? integer|false An index of `senses.interactions`.

---What a bot's script returns.
---@class BotScript
---@field api? integer The version of the API that it needs.
---@field think fun(senses: BotSenses): BotPlan? Called ten times a second.
