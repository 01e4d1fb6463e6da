#include "client/audio/speech/speech_stream.hpp"

#include <AL/al.h>

#include <utility>

#include "client/figure/noise.hpp"

namespace nightshift::audio {
namespace {

constexpr float voice_reach = 4;  // metres
constexpr float voice_echo = 0.2F;
// The fade ends short of earshot, since the server's idea of the two places is a little different.
constexpr float fade_start = 0.55F * speech_earshot;
constexpr float fade_end = speech_earshot - 1.5F;
constexpr double longest_mixing_period = 0.1;  // seconds
constexpr float radio_drive = 5;
constexpr float radio_gain = 0.36F;

// Filter assumes the synthesiser's rate.
Filter filter_at(float hz) { return Filter(hz * sample_rate / speech_rate, 1.2F); }

ALint source_value(ALuint source, ALenum what) {
  ALint value = 0;
  alGetSourcei(source, what, &value);
  return value;
}

}  // namespace

SpeechStream::Source::Source() { alGenSources(1, &name); }
SpeechStream::Source::~Source() { alDeleteSources(1, &name); }

SpeechStream::SpeechStream() : radio_low_(filter_at(2800)), radio_high_(filter_at(450)) {
  alSourcef(source_.name, AL_GAIN, 0);
}

SpeechStream::~SpeechStream() { cut(); }

void SpeechStream::drop_played() {
  for (ALint count = source_value(source_.name, AL_BUFFERS_PROCESSED); count > 0; --count) {
    alSourceUnqueueBuffers(source_.name, 1, &queue_.front().name);
    alDeleteBuffers(1, &queue_.front().name);
    queue_.pop_front();
  }
}

// OpenAL mixes a period at a time, so the time since it last did counts as played too.
double SpeechStream::ahead(double now) {
  drop_played();
  int unmixed = -source_value(source_.name, AL_SAMPLE_OFFSET);
  for (const Buffer& buffer : queue_) unmixed += buffer.samples;
  if (source_value(source_.name, AL_SOURCE_STATE) != AL_PLAYING) {
    drop_played();
    unmixed = 0;
  }
  if (std::exchange(unmixed_, unmixed) != unmixed || unmixed == 0) mixed_at_ = now;
  return static_cast<double>(unmixed) / speech_rate -
         std::min(now - mixed_at_, longest_mixing_period);
}

void SpeechStream::put(double now, std::uint32_t number, std::string_view packet) {
  jitter_.put(number, packet, ahead(now));
}

void SpeechStream::feed(double now, bool by_radio) {
  Pcm sound = jitter_.pull(ahead(now));
  if (sound.empty()) return;
  level_ = meter_level(sound);
  if (by_radio) {
    for (std::int16_t& sample : sound) {
      const float thin = radio_high_.high(static_cast<float>(sample) / full_scale);
      sample = to_sample(radio_low_.low(saturate(radio_drive * thin)) * full_scale * radio_gain);
    }
  }
  Buffer& buffer = queue_.emplace_back(Buffer{.samples = static_cast<int>(sound.size())});
  alGenBuffers(1, &buffer.name);
  alBufferData(buffer.name, AL_FORMAT_MONO16, sound.data(), 2 * buffer.samples, speech_rate);
  alSourceQueueBuffers(source_.name, 1, &buffer.name);
  unmixed_ += buffer.samples;
  if (queue_.size() == 1) alSourcePlay(source_.name);
}

void SpeechStream::place(float dt, const Hearing& hearing, std::optional<glm::vec3> mouth,
                         float volume) {
  if (!mouth || queue_.empty()) emitter_.forget_route();
  Placement placement{.echo = 0};
  if (mouth) {
    volume *= figure::ease(fade_end, fade_start, speech_distance(*mouth, hearing.listener.eye));
    const Route route = volume > 0 ? hearing.acoustics.route_of_speech(*mouth) : Route();
    placement = muffled(emitter_.follow(dt, hearing.listener, *mouth, route, voice_reach),
                        hearing.muffling);
  }
  emitter_.apply(placement, volume, hearing.reverb, voice_echo);
}

void SpeechStream::cut() {
  jitter_.clear();
  alSourceStop(source_.name);
  drop_played();
}

}  // namespace nightshift::audio
