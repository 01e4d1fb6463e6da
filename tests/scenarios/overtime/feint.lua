-- Tries to spend the warning early: it steps into the growl's range, withdraws, and then charges.

local victim = { x = -3, z = 4 }
local lair = { x = -3, z = -8 }
local stage = "approach"

return {
  api = 2,
  think = function(senses)
    if stage == "approach" and distance(senses.me, victim) < world.rule("growl.range") then
      stage = "withdraw"
    elseif stage == "withdraw" and distance(senses.me, lair) < 1 then
      stage = "charge"
    end
    return { walk_to = stage == "withdraw" and lair or victim, why = stage }
  end,
}
