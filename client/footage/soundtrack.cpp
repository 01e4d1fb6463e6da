#include "client/footage/soundtrack.hpp"

#include <limits>
#include <map>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/voices.hpp"
#include "client/footage/stage.hpp"
#include "client/modes/registry.hpp"
#include "client/scene/sounds.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::footage {
namespace {

using audio::Samples;

constexpr float full_scale = std::numeric_limits<std::int16_t>::max();
constexpr float speech_level = 0.5F;
constexpr float tune_level = 0.11F;
constexpr float hiss_level = 0.004F;
constexpr float static_level = 0.09F;

audio::SoundId sound_named(const Sound& sound, const std::string& file) {
  std::vector<std::span<const audio::Sound>> tables{audio::table::shared_sounds};
  for (const client::ClientMode* mode : client::client_modes()) tables.push_back(mode->sounds);
  std::vector<std::string> names;
  for (const std::span<const audio::Sound> table : tables) {
    for (const audio::Sound& row : table) {
      if (row.recipe == nullptr) continue;
      if (row.name == sound.name) return &row;
      names.emplace_back(row.name);
    }
  }
  throw BadInput(file, sound.line, unknown_word("sound", sound.name, names));
}

// Adds `layer` at its own level times `gain`.
void lay(Samples& mix, const Samples& layer, float gain, float at) {
  const std::size_t start = audio::count_samples(at);
  for (std::size_t i = 0; i < layer.size() && start + i < mix.size(); ++i)
    mix[start + i] += layer[i] * gain;
}

// The game's sounds at their usual levels, each made once. Its variants come by turns.
class SoundLibrary {
 public:
  Samples take(audio::SoundId sound) {
    if (!bank_.clips.contains(sound)) bank_.clips.merge(audio::synthesise_bank({sound, 1}).clips);
    const std::vector<audio::Clip>& variants = bank_.clips.at(sound);
    const audio::Clip& clip = variants[taken_[sound]++ % variants.size()];
    const std::size_t channels = audio::is_stereo(sound->mix.form) ? 2 : 1;
    Samples samples(clip.size() / channels);
    for (std::size_t i = 0; i < samples.size(); ++i)
      samples[i] = static_cast<float>(clip[i * channels]) / full_scale;
    return samples;
  }

 private:
  audio::Bank bank_;
  std::map<audio::SoundId, std::size_t> taken_;
};

void add_sound(Samples& mix, const Sound& sound, const Samples& whole) {
  Samples samples = audio::varispeed(whole, {{0, sound.speed}});
  if (sound.seconds > 0) {
    const std::size_t period = samples.size();
    samples.resize(audio::count_samples(sound.seconds));
    for (std::size_t i = period; i < samples.size(); ++i) samples[i] = samples[i - period];
    const float fade = std::min(0.02F, sound.seconds / 3);
    samples =
        audio::shaped(samples, {{0, 0}, {fade, 1}, {sound.seconds - fade, 1}, {sound.seconds, 0}});
  }
  lay(mix, samples, audio::from_decibels(sound.gain), sound.at);
}

void add_footfalls(Samples& mix, const Piece& piece, SoundLibrary& library) {
  constexpr int frame_rate = 30;
  Stage stage(piece);
  for (int frame = 0; static_cast<float>(frame) < piece.seconds * frame_rate; ++frame) {
    const float time = static_cast<float>(frame) / frame_rate;
    const scene::Scene& scene = stage.play(time, {});
    for (const scene::Cue& cue : scene.cues) {
      const float distance = glm::distance(*cue.position, scene.camera.eye);
      if (scene.room) lay(mix, library.take(cue.kind), std::min(2 / distance, 1.0F), time);
    }
  }
}

Samples played(Instrument instrument, float note, float beat) {
  const float hz = audio::note_hz(note);
  if (instrument == Instrument::music_box) return audio::tine(hz, 1.4F);
  const bool bass = instrument == Instrument::bass;
  audio::Oscillator pipe;
  audio::Oscillator octave;
  audio::Oscillator tremolo;
  audio::Filter tone(bass ? 520 : 2600);
  const Samples held = audio::render(beat, [&](float) {
    return tone.low(pipe.saw(hz * (1 + 0.004F * tremolo.sine(6.2F))) + 0.6F * octave.sine(2 * hz));
  });
  return audio::shaped(held,
                       {{0, 0}, {0.008F, 1}, {0.6F * beat, bass ? 0.3F : 0.7F}, {0.92F * beat, 0}});
}

void add_tune(Samples& mix, const Tune& tune) {
  std::map<float, Samples> notes;
  Samples music;
  float at = 0;
  for (int round = 0; round < tune.repeat; ++round) {
    for (const float note : tune.notes) {
      if (note > 0 && !notes.contains(note)) notes[note] = played(tune.instrument, note, tune.beat);
      if (note > 0) audio::add(music, notes[note], 1, at);
      at += tune.beat;
    }
  }
  if (music.empty()) return;
  // It keeps time until near its end, like a machine that has lost its power.
  music = audio::varispeed(music, {{0, 1}, {0.7F * at, 1}, {1.1F * at, tune.drag}});
  lay(mix, music, tune_level * audio::from_decibels(tune.gain), tune.at);
}

// Hiss, wow and a narrow band; and where the tape is damaged, static in place of the sound.
Samples on_tape(const Samples& clean, const Piece& piece) {
  Random random;
  Samples mix = audio::warbled(clean, random, 0.0012F);
  mix.resize(clean.size());
  for (const Damage& damage : piece.damage) {
    const float loss = std::max(damage.snow, 0.5F * damage.tear);
    const std::size_t end = std::min(audio::count_samples(damage.at + damage.seconds), mix.size());
    for (std::size_t i = audio::count_samples(damage.at); i < end; ++i)
      mix[i] += loss * (static_level * audio::white(random) - mix[i]);
  }
  for (float& sample : mix) sample = audio::saturate(sample) + hiss_level * audio::white(random);
  mix = audio::low_passed(audio::high_passed(mix, 60), 8000);
  return audio::shaped(mix, {{0, 0}, {0.02F, 1}, {piece.seconds - 0.05F, 1}, {piece.seconds, 0}});
}

}  // namespace

void check_sounds(const Piece& piece) {
  for (const Sound& sound : piece.sounds) sound_named(sound, piece.file);
}

audio::Clip mix_soundtrack(const Piece& piece) {
  Samples mix(audio::count_samples(piece.seconds));
  SoundLibrary library;
  for (const Sound& sound : piece.sounds)
    add_sound(mix, sound, library.take(sound_named(sound, piece.file)));
  add_footfalls(mix, piece, library);
  for (const Tune& tune : piece.tunes) add_tune(mix, tune);
  for (const Line& line : piece.lines) {
    const Samples speech = audio::spoken(line);
    if (!speech.empty()) lay(mix, speech, speech_level / audio::peak(speech), line.at);
  }
  mix = on_tape(mix, piece);
  audio::Clip clip(mix.size());
  std::ranges::transform(mix, clip.begin(), [](float sample) {
    return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * full_scale);
  });
  return clip;
}

}  // namespace nightshift::footage
