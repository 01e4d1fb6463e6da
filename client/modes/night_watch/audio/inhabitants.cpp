#include "client/modes/night_watch/audio/inhabitants.hpp"

#include <algorithm>
#include <cmath>

#include "client/audio/cues.hpp"
#include "client/modes/night_watch/audio/audio.hpp"
#include "client/modes/night_watch/figure/cast/heart.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "shared/modes/night_watch/face.hpp"

namespace nightshift::audio {
namespace {

constexpr glm::vec3 chest{0, 1.3F, 0};
constexpr glm::vec3 ankle{0, 0.3F, 0};
constexpr std::size_t max_loops = 8;
constexpr std::size_t max_hearts = 3;
constexpr std::size_t max_speeches = 3;

std::optional<SoundId> loop_of(const Entity& entity, bool power) {
  if (entity.kind == entity_kind::chore) {
    if (entity.state == chore_kind::music_box) return night_sound("toy_box");
    if (entity.state == chore_kind::spill) return night_sound("dripping");
    if (entity.state == chore_kind::heater) return night_sound("heater");
    if (entity.state == chore_kind::radio) return night_sound("radio");
  }
  if (entity.kind == entity_kind::computer && power) return night_sound("computer");
  if (entity.kind == entity_kind::crew && entity.state == entity_state::working)
    return night_sound("spanner");
  return std::nullopt;
}

// Orders the sound of the player's work, except on the cast, who make their own sound when tended.
void order_labour(const scene::Scene& scene, Orders& orders) {
  const EntityId id = scene.ambience.labour;
  if (id == EntityId::none) return;
  const auto thing = std::ranges::find(scene.entities, id, &Entity::id);
  if (thing == scene.entities.end())
    return orders.push_back({night_sound("crank")});  // a door is not an entity
  if (thing->kind == entity_kind::generator)
    orders.push_back({night_sound("spanner"), 1, thing->position});
  if (thing->kind == entity_kind::chore)
    orders.push_back({night_sound("scrubbing"), 1, thing->position + ankle});
}

// A face always has the same voice, whoever is wearing it.
Order voice_of(const scene::Cue& cue) {
  const SoundId sound =
      unpack_face(cue.look).feminine ? night_sound("high_voice") : night_sound("low_voice");
  return {sound, 1, cue.position, Random{cue.look}.between(0.87F, 1.13F), cue.look};
}

}  // namespace

Inhabitants::Inhabitants(const Level& level) {
  if (const Block* block = find_kind(level.blocks, entity_kind::generator))
    generator_ = block->at + glm::vec3(0, block->size.y + 0.1F, 0);
}

void Inhabitants::listen(float dt, const scene::Scene& scene, Orders& orders) {
  if (scene.cut) speeches_.clear();
  if (scene.room && is_in_play(scene.mood)) {
    const bool power = scene.ambience.power;
    Orders loops;
    Orders beats;
    for (const Entity& entity : scene.entities) {
      if (entity.kind == entity_kind::cast) order_member(entity, scene, loops, beats);
      if (const std::optional<SoundId> sound = loop_of(entity, power))
        loops.push_back(
            {*sound, 1, entity.position + ankle, 1, static_cast<std::size_t>(entity.id)});
    }
    order_nearest(std::move(loops), max_loops, scene.camera.eye, orders);
    order_nearest(std::move(beats), max_hearts, scene.camera.eye, orders);
    if (generator_)
      orders.push_back(
          {power ? night_sound("generator") : night_sound("dead_generator"), 1, generator_});
    order_labour(scene, orders);
    order_speech(dt, scene, orders);
  }
  seconds_ = scene.seconds;
}

void Inhabitants::order_member(const Entity& member, const scene::Scene& scene, Orders& loops,
                               Orders& beats) {
  const float pitch = pitch_of_species(member.look);
  const auto from_it = [&](SoundId sound, float bend = 1) {
    return Order{sound, 1, member.position + chest, pitch * bend,
                 static_cast<std::size_t>(member.id)};
  };
  bool& unfed = unfed_[member.look % cast_size];
  if (member.state == entity_state::tended) {
    loops.push_back(from_it(unfed ? night_sound("chewing") : night_sound("winding")));
  } else {
    unfed = member.state == entity_state::hungry;
    if (unfed) loops.push_back(from_it(night_sound("hunger")));
  }
  if (member.state == entity_state::prowling) loops.push_back(from_it(night_sound("husk_grind")));

  const double rate = figure::cast::heart_rate(member.state);
  const double beat = std::floor(scene.seconds * rate);
  if (scene.cut || beat <= std::floor(seconds_ * rate)) return;
  if (member.state == entity_state::raging)
    return beats.push_back(from_it(night_sound("racing_heart")));
  const float tock = std::fmod(beat, 2) == 0 ? 1 : 0.86F;
  beats.push_back(from_it(night_sound("clockwork"),
                          member.state == entity_state::run_down ? 0.7F * tock : tock));
}

void Inhabitants::order_speech(float dt, const scene::Scene& scene, Orders& orders) {
  for (const scene::Cue& cue : scene.cues) {
    if (cue.kind != night_sound("spoke")) continue;
    std::erase_if(speeches_, [&](const Speech& speech) { return speech.order.owner == cue.look; });
    if (speeches_.size() < max_speeches)
      speeches_.push_back({voice_of(cue), scene::speech_seconds(cue.text.size())});
  }
  for (Speech& speech : speeches_) {
    orders.push_back(speech.order);
    speech.seconds_left -= dt;
  }
  std::erase_if(speeches_, [](const Speech& speech) { return speech.seconds_left <= 0; });
}

}  // namespace nightshift::audio
