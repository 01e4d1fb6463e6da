# From a trace of Funhouse: the first tick that suits the picture named by $wanted, if there is one.

def me: .players[0];
def gap: [.grinny.x - me.x, .grinny.z - me.z] | map(. * .) | add | sqrt;
def off_centre: atan2(me.x - .grinny.x; me.z - .grinny.z) - me.yaw | cos | acos;
def moved($since): (me.x - ($since | me.x) | fabs) + (me.z - ($since | me.z) | fabs);

. as $trace
| def at($ticks): $trace[[.tick - $trace[0].tick + $ticks, 0] | max] // $trace[-1];
first(.[] | select(
  if $wanted == "cell" then
    .tick > 120 and me.lamp == 1 and (.met | not) and me.cell != (at(-14) | me.cell)
      and me.cell == (at(-13) | me.cell) and (at(-10) | me.lamp == 1)
  elif $wanted == "door" then
    # Held at a crack, with nothing behind it.
    .tick > 120 and me.lamp == 1 and (.met | not) and moved(at(-35)) < 0.05
      and (me.yaw - (at(-35) | me.yaw) | fabs) < 0.02
  elif $wanted == "peek" then
    # The light first falls on it through a doorway.
    me.bulb and me.lamp > 0.8 and (at(-30) | me.lamp > 0.8) and me.cell == (at(-80) | me.cell)
      and (at(-2) | .met) and (at(-3) | .met | not) and .grinny.seen and off_centre < 0.3 and gap > 1.6
  elif $wanted == "light" then
    me.bulb and me.lamp > 0.9 and (at(-6) | me.lamp == 0) and off_centre < 0.4 and gap > 1.7 and gap < 3
  elif $wanted == "flash" then
    (at(-3) | me.bulb) and (at(-2) | me.bulb | not) and off_centre < 0.2 and gap > 1.8
  else
    .phase == "won" and (at(-12) | off_centre < 0.2 and gap > 1.5)
  end
)).tick
