#include "client/audio/speech/microphone.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <cstring>
#include <utility>

#include "client/audio/muted_standard_error.hpp"
#include "client/audio/speech/status.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::audio {
namespace {

constexpr int capture_samples = 10 * frame_samples;  // OpenAL keeps this many until they are read
constexpr std::size_t max_recording_bytes = std::size_t{64} << 20U;

class CaptureDevice final : public Microphone {
 public:
  explicit CaptureDevice(ALCdevice* device) : device_(device, alcCaptureCloseDevice) {
    alcCaptureStart(device);
  }

  std::optional<SpeechFrame> read(double /*now*/) override {
    if (query(ALC_CAPTURE_SAMPLES) < frame_samples) return std::nullopt;
    SpeechFrame frame{};
    alcCaptureSamples(device_.get(), frame.data(), frame_samples);
    return frame;
  }

  bool is_connected() const override { return query(ALC_CONNECTED) != ALC_FALSE; }

 private:
  ALCint query(ALCenum what) const {
    ALCint value = 0;
    alcGetIntegerv(device_.get(), what, 1, &value);
    return value;
  }

  std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device_;
};

class RecordingOnLoop final : public Microphone {
 public:
  explicit RecordingOnLoop(std::shared_ptr<const Pcm> recording)
      : recording_(std::move(recording)) {}

  std::optional<SpeechFrame> read(double now) override {
    if (!started_) started_ = now;
    if (now - *started_ < speech_seconds(samples_read_ + frame_samples)) return std::nullopt;
    SpeechFrame frame{};
    for (std::int16_t& sample : frame) sample = (*recording_)[samples_read_++ % recording_->size()];
    return frame;
  }

 private:
  std::shared_ptr<const Pcm> recording_;
  std::optional<double> started_;
  std::size_t samples_read_ = 0;
};

std::unique_ptr<Microphone> open_capture_device(const std::string& name) {
  const MutedStandardError muted;
  ALCdevice* device = alcCaptureOpenDevice(name.empty() ? nullptr : name.c_str(), speech_rate,
                                           AL_FORMAT_MONO16, capture_samples);
  return device != nullptr ? std::make_unique<CaptureDevice>(device) : nullptr;
}

// Leaves out any name that the settings file could not hold.
std::vector<std::string> list_capture_devices() {
  const MutedStandardError muted;
  std::vector<std::string> names;
  for (const char* name = alcGetString(nullptr, ALC_CAPTURE_DEVICE_SPECIFIER);
       name != nullptr && *name != '\0'; name += std::strlen(name) + 1) {
    if (is_plain(name, max_device_name_bytes)) names.emplace_back(name);
  }
  return names;
}

}  // namespace

Microphones system_microphones() { return {open_capture_device, list_capture_devices}; }

Microphones recorded_microphone(Pcm recording) {
  return {.open = [shared = std::make_shared<const Pcm>(std::move(recording))](
                      const std::string&) { return std::make_unique<RecordingOnLoop>(shared); },
          .list = [] { return std::vector<std::string>(); }};
}

Pcm read_recording(const std::string& path) {
  const std::string bytes = read_file(path, max_recording_bytes);
  if (bytes.size() < 2) throw BadInput(plain_text(path) + ": it holds no sound");
  Pcm recording(bytes.size() / 2);
  for (std::size_t i = 0; i < recording.size(); ++i) {
    recording[i] = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[2 * i]) +
                                             256 * static_cast<unsigned char>(bytes[2 * i + 1]));
  }
  return recording;
}

}  // namespace nightshift::audio
