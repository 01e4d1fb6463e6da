// The interface through which a mode adds sounds and music. The base class adds nothing.
#pragma once

#include "client/audio/cues.hpp"
#include "client/audio/score.hpp"

namespace nightshift::audio {

class ModeAudio {
 public:
  virtual ~ModeAudio() = default;

  // The mode's reverb decay time in seconds, if it sets one. The mode's sounds then replace those
  // of the level's rooms, lamps and ducts.
  virtual std::optional<float> own_reverb() const { return std::nullopt; }

  // Orders the mode's continuous sounds. Called once a frame, except during a pause.
  virtual void listen(float /*dt*/, const scene::Scene& /*scene*/, Orders& /*orders*/) {}

  // How far the sounds in the room are muffled, from 0 to 1.
  virtual float muffling() const { return 0; }

  virtual void answer(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
                      Orders& orders) const {
    order_cue(cue, ambience, random, orders);
  }

  // Adjusts the music layers that were chosen for the scene's mood.
  virtual void arrange(const scene::Scene& /*scene*/, Score::Layers& /*wanted*/) const {}
  // Orders the mode's music, given the current, partly faded, gain of each layer.
  virtual Orders music(const Score::Layers& /*layers*/) const { return {}; }
  // Whether the music ducks under this cue.
  virtual bool hushes_music(const scene::Cue& /*cue*/) const { return false; }
};

}  // namespace nightshift::audio
