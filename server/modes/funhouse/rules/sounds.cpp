#include "server/modes/funhouse/rules/sounds.hpp"

#include <cmath>
#include <utility>

namespace nightshift::funhouse {
namespace {

constexpr int everywhere = 10000;
constexpr float stride = 1.1F;  // m
constexpr float bearing_step = from_degrees(30);
constexpr float told_distance = 1.5F;
constexpr std::array alarm_by_loudness{0.9F, 0.75F, 0.6F, 0.3F};
constexpr std::array voice_setback_by_loudness{0.0F, 1.5F, 4.0F, 8.0F};  // m
// A warning stands while Grinny is heard at least this often.
constexpr int gaps_to_forget = 2;

// The lowest cost at which a sound reaches each cell, and the door by which it then enters.
struct Spread {
  std::array<int, hex_grid::cell_count> toll;
  std::array<std::size_t, hex_grid::cell_count> door;
};

Spread spread_from(const ConstContext& context, std::size_t source, int range) {
  const SoundTuning& tuning = context.tuning.sound;
  Spread spread;
  spread.toll.fill(range + 1);
  spread.toll[source] = 0;
  // A queue that holds each cell once at most.
  std::array<std::size_t, hex_grid::cell_count> queue{source};
  std::bitset<hex_grid::cell_count> queued;
  for (std::size_t next = 0, end = 1; next < end; ++next) {
    const std::size_t cell = queue[next % queue.size()];
    queued.reset(cell);
    for (const auto& [door, beyond] : hex_grid::cells()[cell].sides) {
      const int toll = spread.toll[cell] +
                       (context.round.swings[door] != 0 ? tuning.open_toll : tuning.shut_toll);
      if (!context.round.doors[door] || toll >= spread.toll[beyond]) continue;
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
                          tuning.presence, tuning.lullaby,  tuning.shove,    everywhere,
                          everywhere,      everywhere};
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

// Where a sound that has reached a player seems to come from.
glm::vec3 apparent_source(const ConstContext& context, const Spread& spread, Party listener,
                          glm::vec3 source) {
  const std::size_t cell = context.cell(listener);
  return spread.toll[cell] == 0 ? roughly(context.feet(listener), source)
                                : sill_of(spread.door[cell]);
}

void warn(const Context& context, Seeker& seeker) {
  const Ticks now = context.events.now;
  if (now > seeker.last_warning + gaps_to_forget * context.tuning.sound.presence_gap)
    seeker.warned = now;
  seeker.last_warning = now;
}

// Only a loaded camera gives Grinny a reason to hide its face. Once the lamp is dead, any sound
// counts as its pop does, so that nobody can win by waiting in the dark.
void brace_grinny(const Context& context, const Seeker& seeker, Sound sound) {
  const MazeGrinnyTuning& tuning = context.tuning.grinny;
  const Ticks now = context.events.now;
  const bool loud = sound == Sound::footfall || sound == Sound::door_shoved;
  if (context.is_duel() || !seeker.bulb || (!loud && now < seeker.lamp.dies)) return;
  Brace& brace = context.round.brace;
  brace.cause = loud ? sound : Sound::lamp_died;
  brace.until =
      std::min(std::max(brace.until, now) + tuning.braced_time, now + tuning.longest_brace);
}

void overhear(const Context& context, Seeker& seeker, const Trace& trace) {
  // Grinny thinks less often than it hears, so a flash is remembered for at least this long.
  // Otherwise a later step or breath would hide the flash.
  constexpr Ticks ringing{12};
  if (seeker.trace.sound != Sound::flash || trace.tick > seeker.trace.tick + ringing)
    seeker.trace = trace;
  brace_grinny(context, seeker, trace.sound);
}

void carry(const Context& context, Sound sound, std::optional<Party> maker, std::size_t cell,
           glm::vec3 position) {
  const int range = range_of(context.tuning.sound, sound);
  const Spread spread = spread_from(context, cell, range);
  for (const Party party : parties) {
    const int toll = spread.toll[context.cell(party)];
    if (party == maker || !context.is_present(party) || toll > range) continue;
    if (party == Party::grinny) {
      if (maker) overhear(context, context.seeker(*maker), {sound, cell, context.events.now});
      continue;
    }
    const auto loudness = static_cast<std::uint32_t>(loudness_of(context.tuning.sound, toll));
    const glm::vec3 from = apparent_source(context, spread, party, position);
    context.events.emit_to(hearers::player(entity_of(party)), name_of(sound), EntityId::none, from,
                           loudness);
    Seeker& seeker = context.seeker(party);
    if (maker) seeker.alarm = std::max(seeker.alarm, alarm_by_loudness.at(loudness));
    if (sound == Sound::wheeze) warn(context, seeker);
  }
}

bool is_beside_another(const ConstContext& context, Party party) {
  const auto joins = [&](std::size_t cell) {
    return cell == context.cell(party) ||
           std::ranges::any_of(hex_grid::cells()[cell].sides, [&](const hex_grid::Side& side) {
             return side.beyond == context.cell(party) && context.round.doors[side.door];
           });
  };
  return std::ranges::any_of(parties, [&](Party other) {
    return other != party && context.is_present(other) && joins(context.cell(other));
  });
}

void sound_steps(const Context& context, Party party) {
  const float speed = glm::length(flat(context.body(party).velocity));
  float& walked = context.round.strides[index_of(party)];
  walked += speed * tick_seconds;
  if (walked < stride) return;
  walked = 0;
  if (speed > context.tuning.sound.quiet_share * context.rules.tuning.player.speed)
    make_sound(context, party == Party::grinny ? Sound::tread : Sound::footfall, party,
               context.feet(party));
}

Sound presence_of(const ConstContext& context, Party party) {
  if (party == Party::grinny) return Sound::wheeze;
  return context.seeker(party).bulb ? Sound::whine : Sound::panting;
}

}  // namespace

void make_sound(const Context& context, Sound sound, Party maker, glm::vec3 position) {
  const std::uint32_t own_ears = maker == Party::grinny ? 0 : hearers::player(entity_of(maker));
  context.events.emit_to(own_ears | hearers::onlookers, name_of(sound), entity_of(maker), position);
  carry(context, sound, maker, context.cell(maker), position);
}

void make_slap(const Context& context, const Swing& swing) {
  const hex_grid::Doorway& doorway = hex_grid::doorways()[swing.door];
  context.events.emit_to(hearers::onlookers, event_kind::door_slapped, door_entity(swing.door),
                         doorway.sill);
  carry(context, Sound::door_slapped, std::nullopt, doorway.cells.at(swing.onwards ? 1 : 0),
        doorway.sill);
}

std::optional<glm::vec3> carry_voice(const ConstContext& context, Party speaker, Party listener) {
  const SoundTuning& tuning = context.tuning.sound;
  const Spread spread = spread_from(context, context.cell(speaker), tuning.voice);
  const int toll = spread.toll[context.cell(listener)];
  if (toll > tuning.voice) return std::nullopt;
  const glm::vec3 from = apparent_source(context, spread, listener, context.feet(speaker));
  const glm::vec2 setback =
      heading(bearing(context.feet(listener), from)) *
      voice_setback_by_loudness.at(static_cast<std::size_t>(loudness_of(tuning, toll)));
  return from + glm::vec3(setback.x, context.rules.tuning.player.eye_height, setback.y);
}

// The sounds follow the round's clock, so that their timing reveals nothing about anyone. A body
// that comes within a door of another is heard at once: that cue comes before every encounter.
void sound_bodies(const Context& context) {
  const SoundTuning& tuning = context.tuning.sound;
  const Ticks elapsed = context.events.now - context.round.began;
  for (const Party party : parties) {
    if (!context.is_present(party)) continue;
    sound_steps(context, party);
    const bool beside = is_beside_another(context, party);
    const bool arrives = !std::exchange(context.round.beside[index_of(party)], beside) && beside;
    if (arrives || elapsed % tuning.presence_gap == Ticks(0))
      make_sound(context, presence_of(context, party), party, context.feet(party));
  }
  // Grinny giggles as it braces itself, and then between its breaths.
  if (context.is_braced() && (!context.round.tableau_at(context.events.now - Ticks(1)).braced_by ||
                              elapsed % tuning.presence_gap == tuning.presence_gap / 2))
    make_sound(context, Sound::giggle, Party::grinny, context.feet(Party::grinny));
  if (context.round.grinny_in &&
      (elapsed + tuning.lullaby_gap / 2) % tuning.lullaby_gap == Ticks(0))
    make_sound(context, Sound::lullaby, Party::grinny, context.feet(Party::grinny));
}

}  // namespace nightshift::funhouse
