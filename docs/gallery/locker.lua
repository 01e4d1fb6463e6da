-- For the gallery: walks up to a locker, and stands there.
return {
  think = function()
    return { walk_to = { x = -2.6, z = -14.3 }, face = { x = -2.6, z = -16 } }
  end,
}
