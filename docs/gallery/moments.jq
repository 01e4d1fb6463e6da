# From a trace of Overtime: the tick and a camera's pose for a creep, and then for a crawl out of a
# vent. Nothing if the game lacks either.

def gap: .grinny as $g | .players[0] | hypot(.x - $g.x; .z - $g.z);

# From `distance` away at the bearing `yaw` from Grinny, looking back at it.
def camera($yaw; $distance; $pitch):
  .grinny | [.x - ($yaw | sin) * $distance, 1.5, .z - ($yaw | cos) * $distance,
             (($yaw * 180 / 3.14159 + 540) | floor) % 360, $pitch] | join(",");

def is_stared_at: .grinny.state == "stalking" and .grinny.seen and .players[0].light;

. as $trace
| first(.[120:][] | select(gap < 6 and is_stared_at)
        | select($trace[.tick - 90:.tick] | all(is_stared_at))) as $creep
| first(.[] | select(.grinny.state == "emerging")).tick as $rattle
| first(.[$rattle:][] | select(.grinny.state != "emerging")).tick as $out
| .[$rattle + (($out - $rattle) * 0.68 | floor)] as $crawl
| "\($creep.tick) \($creep | camera(.grinny.yaw; 3; 0)) "
  + "\($crawl.tick) \($crawl | camera(.grinny.yaw + 0.25; 2.9; -9))"
