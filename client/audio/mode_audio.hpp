// What a mode adds to the sound. This one adds nothing.
#pragma once

#include "client/audio/cues.hpp"
#include "client/audio/score.hpp"

namespace nightshift::audio {

class ModeAudio {
 public:
  virtual ~ModeAudio() = default;

  // With a value, the mode's own sounds replace those of the level's rooms, lamps and ducts, and
  // this is how long they echo, in seconds.
  virtual std::optional<float> own_reverb() const { return std::nullopt; }

  // Once a frame, except in a pause: orders what goes on sounding.
  virtual void listen(float /*dt*/, const scene::Scene& /*scene*/, Orders& /*orders*/) {}

  virtual void answer(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
                      Orders& orders) const {
    order_cue(cue, ambience, random, orders);
  }

  // Changes the layers that the scene's mood calls for.
  virtual void arrange(const scene::Scene& /*scene*/, Score::Layers& /*wanted*/) const {}
  // The mode's own music, given the layers as they have faded so far.
  virtual Orders music(const Score::Layers& /*layers*/) const { return {}; }
  // Whether the music makes room for this cue.
  virtual bool hushes_music(const scene::Cue& /*cue*/) const { return false; }
};

}  // namespace nightshift::audio
