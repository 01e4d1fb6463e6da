#include "server/modes/funhouse/rules/sounds.hpp"

#include <cmath>
#include <utility>

namespace nightshift::maze {
namespace {

constexpr int everywhere = 10000;
constexpr float stride = 1.1F;  // m
constexpr float bearing_step = from_degrees(30);
constexpr float told_distance = 1.5F;
constexpr std::array alarm_by_loudness{0.9F, 0.75F, 0.6F, 0.3F};
// A warning stands while Grinny is heard at least this often.
constexpr int gaps_to_forget = 2;

// The least that a sound pays to reach each cell, and the door by which it then comes in.
struct Spread {
  std::array<int, honeycomb::cell_count> toll;
  std::array<std::size_t, honeycomb::cell_count> door;
};

Spread spread_from(const Facts& facts, std::size_t source, int range) {
  const SoundTuning& tuning = facts.tuning.sound;
  Spread spread;
  spread.toll.fill(range + 1);
  spread.toll[source] = 0;
  // A queue that holds each cell once at most.
  std::array<std::size_t, honeycomb::cell_count> queue{source};
  std::bitset<honeycomb::cell_count> queued;
  for (std::size_t next = 0, end = 1; next < end; ++next) {
    const std::size_t cell = queue[next % queue.size()];
    queued.reset(cell);
    for (const auto& [door, beyond] : honeycomb::cells()[cell].sides) {
      const int toll =
          spread.toll[cell] + (facts.round.swings[door] != 0 ? tuning.open_toll : tuning.shut_toll);
      if (!facts.round.doors[door] || toll >= spread.toll[beyond]) continue;
      spread.toll[beyond] = toll;
      spread.door[beyond] = door;
      if (!queued[beyond]) queue[end++ % queue.size()] = beyond;
      queued.set(beyond);
    }
  }
  return spread;
}

int range_of(const SoundTuning& tuning, Sound sound) {
  const std::array ranges{tuning.steps,    tuning.presence, tuning.presence, tuning.shove,
                          tuning.slap,     tuning.lamp,     everywhere,      tuning.steps,
                          tuning.presence, tuning.lullaby};
  return ranges.at(static_cast<std::size_t>(sound));
}

Loudness loudness_of(const SoundTuning& tuning, int toll) {
  if (toll == 0) return Loudness::here;
  if (toll < tuning.shut_toll) return Loudness::clear;
  return toll == tuning.shut_toll ? Loudness::next_door : Loudness::far;
}

glm::vec3 roughly(glm::vec3 listener, glm::vec3 source) {
  const glm::vec2 way =
      heading(std::round(bearing(listener, source) / bearing_step) * bearing_step);
  return listener + glm::vec3(way.x, 0, way.y) * told_distance;
}

void warn(const Play& play, Seeker& seeker) {
  const Ticks now = play.tick.now;
  if (now > seeker.last_warning + gaps_to_forget * play.tuning.sound.presence_gap)
    seeker.warned = now;
  seeker.last_warning = now;
}

void overhear(Seeker& seeker, const Trace& trace) {
  // Grinny thinks less often than it hears, and a step or a breath must not hide a flash from it.
  constexpr Ticks ringing{12};
  if (seeker.trace.sound != Sound::flash || trace.tick > seeker.trace.tick + ringing)
    seeker.trace = trace;
  if (trace.sound == Sound::footfall || trace.sound == Sound::door_shoved)
    seeker.hurried = trace.tick;
}

void carry(const Play& play, Sound sound, std::optional<Party> maker, std::size_t cell,
           glm::vec3 position) {
  const int range = range_of(play.tuning.sound, sound);
  const Spread spread = spread_from(play, cell, range);
  for (const Party party : parties) {
    const int toll = spread.toll[play.cell(party)];
    if (party == maker || !play.is_present(party) || toll > range) continue;
    if (party == Party::grinny) {
      if (maker) overhear(play.seeker(*maker), {sound, cell, play.tick.now});
      continue;
    }
    const auto loudness = static_cast<std::uint32_t>(loudness_of(play.tuning.sound, toll));
    const glm::vec3 from =
        toll == 0 ? roughly(play.feet(party), position) : sill_of(spread.door[play.cell(party)]);
    play.tick.confide(hearers::player(entity_of(party)), name_of(sound), EntityId::none, from,
                      loudness);
    Seeker& seeker = play.seeker(party);
    if (maker) seeker.alarm = std::max(seeker.alarm, alarm_by_loudness.at(loudness));
    if (sound == Sound::wheeze) warn(play, seeker);
  }
}

bool is_beside_another(const Facts& facts, Party party) {
  const auto joins = [&](std::size_t cell) {
    return cell == facts.cell(party) ||
           std::ranges::any_of(honeycomb::cells()[cell].sides, [&](const honeycomb::Side& side) {
             return side.beyond == facts.cell(party) && facts.round.doors[side.door];
           });
  };
  return std::ranges::any_of(parties, [&](Party other) {
    return other != party && facts.is_present(other) && joins(facts.cell(other));
  });
}

void sound_steps(const Play& play, Party party) {
  const float speed = glm::length(flat(play.body(party).velocity));
  float& walked = play.round.strides[index_of(party)];
  walked += speed * tick_seconds;
  if (walked < stride) return;
  walked = 0;
  if (speed > play.tuning.sound.quiet_share * play.rules.tuning.player.speed)
    make_sound(play, party == Party::grinny ? Sound::tread : Sound::footfall, party,
               play.feet(party));
}

Sound presence_of(const Facts& facts, Party party) {
  if (party == Party::grinny) return Sound::wheeze;
  return facts.seeker(party).bulb ? Sound::whine : Sound::panting;
}

// Grinny holds its breath beside one whose lamp has died, if they have heard it coming. Otherwise
// a camper would only have to flash at the sound.
void betray_presence(const Play& play, Party party) {
  for (const Party prey : duellists) {
    Seeker& seeker = play.seeker(prey);
    if (party == Party::grinny && play.is_alive(prey) && play.cell(prey) == play.cell(party) &&
        play.tick.now >= seeker.lamp.dies &&
        play.tick.now <= seeker.last_warning + play.tuning.sound.presence_gap)
      return warn(play, seeker);
  }
  make_sound(play, presence_of(play, party), party, play.feet(party));
}

}  // namespace

void make_sound(const Play& play, Sound sound, Party maker, glm::vec3 position) {
  const std::uint32_t own_ears = maker == Party::grinny ? 0 : hearers::player(entity_of(maker));
  play.tick.confide(own_ears | hearers::onlookers, name_of(sound), entity_of(maker), position);
  carry(play, sound, maker, play.cell(maker), position);
}

void make_slap(const Play& play, const Swing& swing) {
  const honeycomb::Doorway& doorway = honeycomb::doorways()[swing.door];
  play.tick.confide(hearers::onlookers, event_kind::door_slapped, door_entity(swing.door),
                    doorway.sill);
  carry(play, Sound::door_slapped, std::nullopt, doorway.cells.at(swing.onwards ? 1 : 0),
        doorway.sill);
}

// The beat is the round's, so that its phase says nothing of anyone. Coming within a door of
// somebody is heard at once: that is the cue which comes before every encounter.
void sound_bodies(const Play& play) {
  const SoundTuning& tuning = play.tuning.sound;
  const Ticks elapsed = play.tick.now - play.round.began;
  for (const Party party : parties) {
    if (!play.is_present(party)) continue;
    sound_steps(play, party);
    const bool beside = is_beside_another(play, party);
    const bool arrives = !std::exchange(play.round.beside[index_of(party)], beside) && beside;
    if (arrives || elapsed % tuning.presence_gap == Ticks(0)) betray_presence(play, party);
  }
  if (play.round.grinny_in && (elapsed + tuning.lullaby_gap / 2) % tuning.lullaby_gap == Ticks(0))
    make_sound(play, Sound::lullaby, Party::grinny, play.feet(Party::grinny));
}

}  // namespace nightshift::maze
