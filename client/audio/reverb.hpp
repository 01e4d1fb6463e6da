// The echo of the listener's room, as an OpenAL effect that voices send some of their sound to.
#pragma once

namespace nightshift::audio {

inline constexpr float hall_decay = 2.3F;  // seconds

// It needs an open device, and must outlive the voices that send to it.
class Reverb {
 public:
  Reverb();
  ~Reverb();
  Reverb(const Reverb&) = delete;
  Reverb& operator=(const Reverb&) = delete;

  // From 0 to 1. It also applies to what is already ringing.
  void set_gain(float gain) const;

  // How long the echoes last. It starts as the arcade hall.
  void set_decay(float seconds);

  unsigned slot() const { return slot_; }

 private:
  unsigned effect_ = 0;
  unsigned slot_ = 0;
  float decay_ = hall_decay;
};

}  // namespace nightshift::audio
