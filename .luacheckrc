max_line_length = 100

-- What the engine gives Grinny's scripts. A test holds this list to the engine's.
std = {
  read_globals = {
    "assert", "distance", "error", "getmetatable", "ipairs", "nearest", "next", "pairs", "pcall",
    "print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber",
    "tostring", "type", "require",
    params = { other_fields = true },
    coroutine = { fields = { "create", "resume", "status", "wrap", "yield" } },
    draw = { fields = { "label", "line", "point" } },
    math = {
      fields = {
        "abs", "acos", "asin", "atan", "ceil", "cos", "deg", "exp", "floor", "fmod", "huge", "log",
        "max", "maxinteger", "min", "mininteger", "modf", "pi", "rad", "random", "sin", "sqrt",
        "tan", "tointeger", "type",
      },
    },
    string = {
      fields = {
        "byte", "char", "find", "format", "gmatch", "gsub", "len", "lower", "match", "rep",
        "reverse", "sub", "upper",
      },
    },
    table = { fields = { "concat", "insert", "pack", "remove", "sort", "unpack" } },
    world = {
      fields = {
        "can_see", "can_stand", "furniture", "hideouts", "in_beam", "markers", "path_length",
        "room_at", "rooms", "rule",
      },
    },
  },
}

files["server/content/scripts/meta"] = {
  globals = { "distance", "draw", "nearest", "params", "world" },
  unused_args = false,
}
