#include "client/audio/soundscape.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <utility>
#include <vector>

#include "client/audio/cues.hpp"
#include "client/audio/device.hpp"
#include "client/modes/night_watch/audio/inhabitants.hpp"
#include "client/modes/overtime/audio/machines.hpp"
#include "client/modes/funhouse/audio/ambience.hpp"
#include "client/audio/mixer.hpp"
#include "client/modes/night_watch/audio/room_tones.hpp"
#include "client/audio/score.hpp"
#include "client/audio/surroundings.hpp"

namespace nightshift {
namespace {

// After a stall, fades and timers carry on from where they were.
constexpr double longest_step = 0.1;

// A camera that looks in from above hears what its subject does.
glm::vec3 ear_of(const Scene& scene) {
  const auto subject = std::ranges::find(scene.entities, scene.subject, &Entity::id);
  if (!scene.camera.cutaway || subject == scene.entities.end()) return scene.camera.eye;
  return subject->position + glm::vec3(0, 1.6F, 0);
}

}  // namespace

struct Soundscape::Mix {
  static std::unique_ptr<Mix> open() {
    auto mix = std::make_unique<Mix>();
    mix->device = audio::Device::open();
    if (mix->device) return mix;
    spdlog::warn("no sound device could be opened, so the game will be silent");
    return nullptr;
  }

  bool ready(const Scene& scene) {
    if (!bank.valid() || bank.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return mixer.has_value();
    if (mixer) {
      mixer->add(bank.get());
    } else {
      mixer.emplace(bank.get());
      unmade = {audio::maze_sounds(), audio::night_sounds()};
      if (scene.ambience.maze) std::ranges::reverse(unmade);
    }
    if (!unmade.empty()) {
      bank = std::async(std::launch::async, audio::synthesise_bank, unmade.back());
      unmade.pop_back();
    }
    return true;
  }

  // What goes on sounding where the listener is.
  void listen(float dt, const Scene& scene, audio::Orders& heard) {
    if (scene.ambience.maze) {
      mixer->hall().set_decay(audio::mirror_cell_decay);
      mirrors.listen(dt, scene, heard);
      score.conduct(dt, scene, heard);
      return;
    }
    tones.listen(dt, scene, acoustics.room(), heard);
    mixer->hall().set_decay(tones.decay());
    inhabitants.listen(dt, scene, heard);
    score.conduct(dt, scene, heard);
    surroundings.listen(dt, scene, heard);
    machines.listen(dt, scene, heard);
  }

  std::unique_ptr<audio::Device> device;
  std::future<audio::Bank> bank;
  std::vector<std::span<const audio::Entry>> unmade;  // parts of the catalogue, the next one last
  std::optional<audio::Mixer> mixer;
  audio::Score score;
  audio::Surroundings surroundings;
  audio::Machines machines;
  audio::Acoustics acoustics;
  audio::RoomTones tones;
  audio::Inhabitants inhabitants;
  audio::MirrorHall mirrors;
  audio::Orders orders;  // for the next update
  Random random;
  Mood mood = Mood::title;
};

Soundscape::Soundscape() : mix_(Mix::open()) {
  if (mix_)
    mix_->bank = std::async(std::launch::async, audio::synthesise_bank, audio::first_sounds());
}

Soundscape::Soundscape(const audio::Bank& bank) : mix_(Mix::open()) {
  if (mix_) mix_->mixer.emplace(bank);
}

Soundscape::~Soundscape() = default;

void Soundscape::load(const Level& level) {
  if (!mix_) return;
  mix_->surroundings = audio::Surroundings(level);
  mix_->acoustics = audio::Acoustics(level);
  mix_->inhabitants = audio::Inhabitants(level);
}

void Soundscape::update(double dt, const Scene& scene, const SoundOptions& options) {
  if (!mix_) return;
  Mix& mix = *mix_;
  audio::Orders orders = std::exchange(mix.orders, {});
  if (!mix.ready(scene)) return;
  mix.device->set_hrtf(options.hrtf);

  const Mood previous = std::exchange(mix.mood, scene.mood);
  if (scene.cut || (scene.mood == Mood::title) != (previous == Mood::title)) {
    mix.mixer->cut();
    mix.score = {};
  }

  const auto step = static_cast<float>(std::clamp(dt, 0.0, longest_step));
  const bool paused = scene.mood == Mood::paused;
  mix.acoustics.listen_from(ear_of(scene), scene.open_doors);
  if (!paused) {
    mix.listen(step, scene, orders);
    for (const Cue& cue : scene.cues) audio::order_cue(cue, scene.ambience, mix.random, orders);
  }
  audio::order_tape_deck(scene, previous, orders);
  mix.mixer->update(step, orders, scene.camera, mix.acoustics, options, paused);
}

void Soundscape::play(MenuSound sound) {
  if (mix_) mix_->orders.push_back({audio::sound_of(sound)});
}

}  // namespace nightshift
