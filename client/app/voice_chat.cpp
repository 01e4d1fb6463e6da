#include "client/app/voice_chat.hpp"

#include <chrono>

namespace nightshift::client {

VoiceChat::VoiceChat(const std::string& recording)
    : intercom_(recording.empty() ? audio::system_microphones()
                                  : audio::recorded_microphone(audio::read_recording(recording))) {}

void VoiceChat::update(double dt, const audio::Conversation& conversation,
                       const audio::MicrophoneOptions& options) {
  intercom_.update(dt, conversation, options);
  if (!intercom_.needs_pumping()) pump_ = {};
  if (!intercom_.needs_pumping() || pump_.joinable()) return;
  pump_ = std::jthread([this](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      const auto now = std::chrono::steady_clock::now();
      intercom_.pump(std::chrono::duration<double>(now.time_since_epoch()).count());
      std::this_thread::sleep_until(now + audio::Intercom::pump_interval);
    }
  });
}

}  // namespace nightshift::client
