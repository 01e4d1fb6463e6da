// A test fixture: one player speaks and another listens, on a simulated clock and link. All the
// rest is real, from the file that stands for the microphone to the mix, which is rendered into
// memory.
#pragma once

#include <map>

#include "client/audio/bank.hpp"
#include "client/audio/loopback.hpp"
#include "client/audio/soundscape.hpp"
#include "client/audio/speech/intercom.hpp"
#include "tests/client/audio/measure.hpp"

namespace nightshift::audio {

inline constexpr EntityId ann{1};  // speaks
inline constexpr EntityId ben{2};  // listens

// A few seconds of Flite's speech, read back from a file.
const Pcm& sentence();

// Keeps what is sent, and gives what the test has put in `coming`.
struct FakeLine final : client::SpeechLine {
  bool is_open() const override { return open; }
  void send(std::uint32_t number, std::string_view opus) override {
    sent.push_back({.speaker = ann, .number = number, .opus = std::string(opus)});
  }
  std::vector<client::HeardSpeech> take() override { return std::exchange(coming, {}); }

  bool open = true;
  std::vector<client::HeardSpeech> sent;
  std::vector<client::HeardSpeech> coming;
};

// Times are in milliseconds.
struct Conditions {
  int frames_per_second = 60;
  int link_delay = 40;
  float loss = 0;
  int mixer_phase = 0;  // when the sound card first asks for a period
  std::uint64_t seed = 1;
};

// Only one can exist at a time. Ben stands at the origin, facing north, and Ann holds the talk key.
class Call {
 public:
  // OpenAL Soft 1.19's default, which later versions have only shortened.
  static constexpr int mixing_period = 1024;

  explicit Call(const Conditions& conditions = {}, const Level& level = {});

  // What Ben hears. The recording starts at `mixer_phase` on the first call, and then runs on.
  Recording listen(float seconds);

  // Nothing arrives for this long, and then all that was held up arrives at once.
  void stall_link(int milliseconds) { stalled_until_ = now_ + milliseconds; }

  std::optional<glm::vec3> mouth;
  View view;
  SoundOptions volumes{.master = 1, .music = 0, .effects = 0, .ambience = 0};
  MicrophoneOptions microphone{.on = true};
  std::shared_ptr<FakeLine> anns_line = std::make_shared<FakeLine>();
  std::shared_ptr<FakeLine> bens_line = std::make_shared<FakeLine>();
  Conversation anns{.line = anns_line, .use = MicrophoneUse::talk};
  Conversation bens{.line = bens_line, .view = &view, .use = MicrophoneUse::ready};
  MicrophoneOptions bens_microphone;

  const SpeechStatus& bens_status() const { return listener_.status(); }

 private:
  void draw_frame();
  void carry_packets();

  Conditions conditions_;
  Random random_;
  Loopback loopback_;
  Soundscape soundscape_{Bank()};
  scene::Scene scene_;
  Intercom speaker_{recorded_microphone(sentence())};
  Intercom listener_{recorded_microphone(sentence())};
  std::multimap<std::int64_t, client::HeardSpeech> in_flight_;  // by the time of arrival
  std::int64_t now_ = 0;
  std::int64_t stalled_until_ = 0;
  std::int64_t frames_ = 0;
  std::int64_t mixed_ = 0;  // samples
};

}  // namespace nightshift::audio
