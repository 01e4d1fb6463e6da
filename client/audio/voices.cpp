#include "client/audio/voices.hpp"

#include <flite/flite.h>

#include <array>
#include <cstdlib>
#include <memory>

#include <mutex>
#include "client/audio/synth/editing.hpp"

// Each voice's library has this function, and no header.
extern "C" {
cst_voice* register_cmu_us_rms(const char* folder);
cst_voice* register_cmu_us_slt(const char* folder);
cst_voice* register_cmu_us_awb(const char* folder);
cst_voice* register_cmu_us_kal16(const char* folder);
}

namespace nightshift::audio {
namespace {

using footage::Line;
using footage::Medium;

// `pitch` raises the voice and its resonances together, and leaves its pace alone.
Samples synthesised(cst_voice* voice, const std::string& text, float pace, float pitch = 1) {
  flite_feat_set_float(voice->features, "duration_stretch", pitch / pace);
  // Flite draws its breath noise from rand().
  std::srand(1);  // NOLINT(bugprone-random-generator-seed): a line must sound the same each time
  const std::unique_ptr<cst_wave, void (*)(cst_wave*)> wave(flite_text_to_wave(text.c_str(), voice),
                                                            delete_wave);
  if (!wave || wave->num_samples == 0) return {};
  const Samples samples(wave->samples, wave->samples + wave->num_samples);
  const float speed = pitch * static_cast<float>(wave->sample_rate) / sample_rate;
  return varispeed(samples, {{0, speed}});
}

// A child's voice on a worn tape loop, with something much larger speaking under it.
Samples voice_box(const Line& line) {
  Random random;
  Samples mix;
  add(mix, synthesised(register_cmu_us_slt(nullptr), line.said, line.pace, 1.28F), 1);
  add(mix, synthesised(register_cmu_us_slt(nullptr), line.said, line.pace, 0.55F), 0.55F);
  return overdriven(warbled(mix, random, 0.012F), 2.5F);
}

Samples band_passed(Samples samples, float low, float high) {
  for (int pass = 0; pass < 2; ++pass)
    samples = low_passed(high_passed(std::move(samples), low), high);
  return samples;
}

// A cheap horn, high up in a large hall.
Samples through_a_speaker(const Samples& voice) {
  const Samples horn = overdriven(band_passed(voice, 330, 4200), 2);
  Samples mix;
  add(mix, horn, 1);
  add(mix, horn, 0.22F, 0.13F);
  add(mix, smeared(horn, 1.1F), 0.2F);
  return mix;
}

}  // namespace

Samples spoken(const Line& line) {
  static std::mutex flite;
  const std::scoped_lock lock(flite);
  // In the order of Voice.
  constexpr std::array voices{register_cmu_us_rms, register_cmu_us_slt, register_cmu_us_awb,
                              register_cmu_us_kal16};
  const Samples voice = line.voice == footage::Voice::voice_box
                            ? voice_box(line)
                            : synthesised(voices.at(static_cast<std::size_t>(line.voice))(nullptr),
                                          line.said, line.pace);
  if (peak(voice) == 0) return {};
  if (line.through == Medium::speaker) return through_a_speaker(voice);
  if (line.through == Medium::telephone) return overdriven(band_passed(voice, 380, 3100), 2.2F);
  return overdriven(band_passed(voice, 90, 6000), 1.3F);
}

}  // namespace nightshift::audio
