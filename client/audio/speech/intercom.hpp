// Voice between players: sends what the microphone hears down the line, and plays what comes back.
// It keeps no speech but the fraction of a second that is waiting to be played.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "client/audio/speech/microphone.hpp"
#include "client/audio/speech/status.hpp"
#include "client/audio/speech/transmitter.hpp"
#include "client/net/speech_line.hpp"

namespace nightshift::audio {

class SpeechStream;
struct Hearing;

// What the intercom is told on each of the window's frames.
struct Conversation {
  std::shared_ptr<client::SpeechLine> line;  // null unless the game is one that others can join
  const View* view = nullptr;                // the player's; null while there is none
  std::vector<EntityId> muted;
  MicrophoneUse use = MicrophoneUse::none;
};

// pump() is for a thread of its own, so that the frame rate adds nothing to a voice's delay. The
// rest is for the window's thread.
class Intercom {
 public:
  static constexpr std::chrono::milliseconds pump_interval{4};

  explicit Intercom(Microphones microphones);
  ~Intercom();

  // Call once a frame. It opens the microphone while that is on and needed, and closes it
  // otherwise.
  void update(double dt, const Conversation& conversation, const MicrophoneOptions& options);
  // Soundscape calls this once a frame. With no sound device, nothing does, and nothing is played.
  void place(float dt, const Hearing& hearing, float volume);

  const SpeechStatus& status() const { return status_; }
  bool needs_pumping() const { return line_ != nullptr || opened_.has_value(); }

  // `now` is a steady clock, in seconds.
  void pump(double now);

 private:
  // Another player; or with no entity, this player in a test.
  struct Talker {
    std::unique_ptr<SpeechStream> stream;
    std::optional<glm::vec3> mouth;
    double heard_at = 0;
  };

  void attend_microphone(double dt, MicrophoneUse use, const MicrophoneOptions& options);
  void observe(const View& view);
  void transmit();
  void receive(const client::HeardSpeech& speech);
  bool is_out(EntityId player) const;
  bool silences(EntityId player, bool placed) const;

  Microphones microphones_;
  std::optional<std::string> opened_;  // the device that was last tried, while one is wanted
  double seconds_to_search_ = 0;       // for devices

  // Both threads use all that follows. Only the window's thread changes the line and the status.
  std::mutex mutex_;
  std::shared_ptr<client::SpeechLine> line_;
  SpeechStatus status_;
  std::unique_ptr<Microphone> microphone_;
  MicrophoneOptions options_;
  MicrophoneUse use_ = MicrophoneUse::none;
  Transmitter transmitter_;
  EntityId own_ = EntityId::none;
  std::vector<EntityId> out_;  // the players who are out of a game that goes on
  std::map<EntityId, Talker> talkers_;
  bool audible_ = false;
  double now_ = 0;
  std::optional<double> sent_at_;
};

}  // namespace nightshift::audio
