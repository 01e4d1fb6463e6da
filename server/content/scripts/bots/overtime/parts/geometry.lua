-- Points and angles on the floor plan.

local geometry = {}

---@param point Place|Marker
---@return Place
function geometry.copy(point)
  return { x = point.x, y = point.y, z = point.z }
end

---@param from Point
---@param to Point
---@return number yaw
function geometry.bearing(from, to)
  return math.atan(from.x - to.x, from.z - to.z)
end

---@param angle number
---@return number size How far the angle is from 0, up to pi.
function geometry.off(angle)
  return math.abs((angle + math.pi) % (2 * math.pi) - math.pi)
end

---@param from Place
---@param yaw number
---@param metres number
---@return Place
function geometry.along(from, yaw, metres)
  return { x = from.x - math.sin(yaw) * metres, y = from.y, z = from.z - math.cos(yaw) * metres }
end

---@param frame { x: number, z: number, yaw: number }
---@param point Point
---@return number ahead How far the point is in front of the frame.
---@return number left
function geometry.in_frame(frame, point)
  local sine, cosine = math.sin(frame.yaw), math.cos(frame.yaw)
  local x, z = frame.x - point.x, frame.z - point.z
  return x * sine + z * cosine, x * cosine - z * sine
end

---A quick guess at the walk between two places, for which another floor is far away.
---@param a Place
---@param b Place
---@return number
function geometry.apart(a, b)
  local rise = math.abs(a.y - b.y)
  return distance(a, b) + (rise > 1.5 and 4 * rise or 0)
end

---@param me Point
---@param grinny Track
---@return number speed At which it nears the bot.
function geometry.closing(me, grinny)
  local x, z = me.x - grinny.x, me.z - grinny.z
  return (x * grinny.velocity.x + z * grinny.velocity.z) / math.max(distance(me, grinny), 0.1)
end

return geometry
