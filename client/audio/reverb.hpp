// The reverb of the listener's room: an OpenAL effect to which voices send part of their sound.
#pragma once

namespace nightshift::audio {

inline constexpr float hall_decay = 2.3F;  // seconds

// Needs an open Device, and must outlive the voices that send to it.
class Reverb {
 public:
  Reverb();
  ~Reverb();
  Reverb(const Reverb&) = delete;
  Reverb& operator=(const Reverb&) = delete;

  // `gain` is from 0 to 1, and also applies to echoes that are already sounding.
  void set_gain(float gain) const;

  // Sets how long the echoes last. The initial value is `hall_decay`, that of the arcade hall.
  void set_decay(float seconds);

  unsigned slot() const { return slot_; }

 private:
  unsigned effect_ = 0;
  unsigned slot_ = 0;
  float decay_ = hall_decay;
};

}  // namespace nightshift::audio
