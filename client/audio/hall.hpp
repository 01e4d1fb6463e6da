// The echo of the arcade hall, as an OpenAL effect that voices send some of their sound to.
#pragma once

namespace nightshift::audio {

// It needs an open device, and must outlive the voices that send to it.
class Hall {
 public:
  Hall();
  ~Hall();
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;

  // From 0 to 1. It also applies to what is already ringing.
  void set_gain(float gain) const;

  unsigned slot() const { return slot_; }

 private:
  unsigned slot_ = 0;
};

}  // namespace nightshift::audio
