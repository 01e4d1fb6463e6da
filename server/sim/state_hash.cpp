#include "server/sim/state_hash.hpp"

#include <xxhash.h>

#include "server/sim/field_hasher.hpp"

namespace nightshift::sim {

std::uint64_t state_hash(const State& state) {
  FieldHasher fields;
  fields.add(state.tick, state.phase, state.paused, state.random.state);
  for (const Player& player : state.players) {
    fields.add(player.fate);
    if (player.fate == Fate::vacant) continue;
    const Input& input = player.input;
    const Flashlight& light = player.flashlight;
    fields.add(player.since, player.body, player.waiting);
    fields.add(input.forward, input.strafe, input.yaw, input.pitch, input.light);
    fields.add(light.on, light.shining, light.fails, light.recovers);
    if (player.talks_until != Ticks(0)) fields.add(player.talks_until);  // as for the intent below
  }
  const Grinny& grinny = state.grinny;
  const Intent& intent = grinny.intent;
  fields.add(grinny.state, grinny.since, grinny.body, grinny.seen, grinny.unseen_for);
  fields.add(grinny.rested_at, grinny.next_whisper, grinny.teleports, grinny.has_caught);
  fields.add(intent.yaw, intent.throttle, intent.teleport ? 1 + index_of(*intent.teleport) : 0);
  // Left out until they are used, so that a game without them has the same hash in every release.
  if (intent.sound != Utterance::none || intent.vent || grinny.next_utterance != Ticks(0))
    fields.add(intent.sound, intent.vent ? 1 + index_of(*intent.vent) : 0, grinny.next_utterance);
  fields.add(state.progress.collected, state.progress.exit_open, state.open_doors);
  if (state.mode_state.hash != nullptr) state.mode_state.hash(state, fields);
  return fields.hash();
}

std::uint64_t combined_hash(std::span<const std::uint64_t> hashes) {
  return hashes.size() == 1 ? hashes[0] : XXH3_64bits(hashes.data(), hashes.size_bytes());
}

}  // namespace nightshift::sim
