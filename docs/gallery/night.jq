# From a trace of Night 1: the ticks of a task, a visitor at the booth, and the two halves of the
# power cut: the way down, and the repair.

def in_booth: .players[0] | .x > 25 and .z > 46;

[first(.[] | select(.tasks_done == 1)).tick - 90,
 first(.[] | select(in_booth)).tick + 420,
 first(.[] | select(.power | not)).tick + 330,
 last(.[] | select(.power | not)).tick - 200]
| join(" ")
