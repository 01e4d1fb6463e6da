-- Uses all of version 1 of the API, and fails if any of it is missing or means something else.

---@param value number
---@param wanted number
local function near(value, wanted)
  assert(math.abs(value - wanted) < 0.001, ("%g is not %g"):format(value, wanted))
end

local origin = { x = 0, z = 0 }
near(distance(origin, { x = 3, y = 9, z = 4 }), 5)
local point, gap, index = nearest(origin, { { x = 9, z = 0 }, { x = 0, z = 2 } })
assert(point and point.z == 2 and gap == 2 and index == 2)
assert(select(2, nearest(origin, {})) == math.huge)

local object = setmetatable({}, { __index = { inherited = 1 } })
rawset(object, 1, "own")
assert(getmetatable(object).__index.inherited == 1 and rawget(object, "inherited") == nil)
assert(rawlen(object) == 1 and rawequal(object, object) and next(object) == 1)
assert(tonumber("7") == 7 and tostring(7) == "7" and not pcall(error, "on purpose"))
local order = {}
for key in pairs({ b = 1, a = 1, [2] = 1 }) do
  table.insert(order, key)
end
assert(table.concat(order, " ") == "2 a b")

local list = table.pack(3, 1, 2)
table.sort(list)
assert(list.n == 3 and table.remove(list) == 3 and table.unpack(list) == 1)

local routine = coroutine.create(function()
  coroutine.yield(1)
end)
assert(select(2, coroutine.resume(routine)) == 1 and coroutine.status(routine) == "suspended")
assert(coroutine.wrap(math.abs)(-1) == 1)

near(math.sin(math.pi / 2) + math.cos(0) + math.tan(math.rad(45)), 3)
near(math.deg(math.asin(1) + math.acos(0) + math.atan(1, 1)), 225)
near(math.log(math.exp(2)) + math.sqrt(9) + math.fmod(7, 4) + math.modf(1.5), 9)
assert(math.ceil(1.5) == 2 and math.floor(1.5) == 1 and math.max(1, 2) + math.min(1, 2) == 3)
assert(math.maxinteger + 1 == math.mininteger and math.type(math.tointeger(2.0)) == "integer")
assert(math.random() < 1 and math.random(3, 3) == 3)

assert(string.char(string.byte("A") + 1) == "B" and string.find("a.b", ".", 1, true) == 2)
assert(string.upper("a") .. string.lower("B") .. string.reverse("dc") == "Abcd")
assert(string.len(string.rep("ab", 3)) == 6 and string.sub("tape", 2, -2) == "ap")
assert(string.format("%05.1f %s", 1.5, "m") == "001.5 m")

---@param points table[]
---@param types table<string, string> The fields that each has, beyond its place.
local function check(points, types)
  for _, each in ipairs(points) do
    assert(type(each.x) == "number" and type(each.y) == "number" and type(each.z) == "number")
    for name, wanted in pairs(types) do
      assert(type(each[name]) == wanted, name)
    end
  end
end

local thoughts = 0

---@param senses Senses
---@return Plan?
local function think(senses)
  assert(math.type(senses.tick) == "integer" and math.type(senses.tapes) == "integer")
  check({ senses.me }, { yaw = "number", seen = "boolean" })
  check(senses.players, { id = "number", yaw = "number", light = "boolean" })
  check(senses.noises, { kind = "string", tick = "number" })
  check(senses.haunts, { allowed = "boolean" })
  check(senses.cells, {})
  check({ senses.hint }, { radius = "number", tick = "number" })

  thoughts = thoughts + 1
  if thoughts == 1 then
    print("awake")
    return nil
  end
  local goal = senses.players[1] or senses.noises[1] or senses.hint or senses.cells[2]
  local haunt = senses.haunts[1]
  return {
    walk_to = goal and { x = goal.x, z = goal.z } or false,
    pace = 0.9,
    teleport = haunt ~= nil and haunt.allowed and 1,
    why = "checked",
  }
end

return { api = 1, think = think }
