// Plays the sound, the speech and the darkness of a scare, or of a beat of the finale.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// The sound comes from `source`. With no `speaker`, the words come over the PA.
inline void play_effects(const Context& context, const Effects& effects, glm::vec3 source,
                         EntityId speaker = EntityId::none) {
  const sim::EventSink& events = context.events;
  if (!effects.sound.empty())
    events.name(event_kind::noise, EntityId::none, source, {.topic = effects.sound});
  if (!effects.says.empty()) {
    events.say(event_kind::announced, speaker, source, effects.says,
               static_cast<std::uint32_t>(effects.voice));
  }
  context.mode_state.scares.round.dark_until = events.now + effects.dark;
}

}  // namespace nightshift::night_watch
