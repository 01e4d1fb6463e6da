#include "client/audio/soundscape.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "client/audio/cues.hpp"
#include "client/audio/device.hpp"
#include "client/audio/machines.hpp"
#include "client/audio/mixer.hpp"
#include "client/audio/score.hpp"
#include "client/audio/surroundings.hpp"

namespace nightshift {
namespace {

// After a stall, fades and timers carry on from where they were.
constexpr double longest_step = 0.1;

}  // namespace

struct Soundscape::Mix {
  static std::unique_ptr<Mix> open() {
    auto mix = std::make_unique<Mix>();
    mix->device = audio::Device::open();
    if (mix->device) return mix;
    spdlog::warn("no sound device could be opened, so the game will be silent");
    return nullptr;
  }

  bool ready() {
    if (!mixer && bank.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      mixer.emplace(bank.get());
    }
    return mixer.has_value();
  }

  std::unique_ptr<audio::Device> device;
  std::future<audio::Bank> bank;
  std::optional<audio::Mixer> mixer;
  audio::Score score;
  audio::Surroundings surroundings;
  audio::Machines machines;
  audio::Orders orders;  // for the next update
  Random random;
  Mood mood = Mood::title;
};

Soundscape::Soundscape() : mix_(Mix::open()) {
  if (mix_) mix_->bank = std::async(std::launch::async, audio::synthesise_bank);
}

Soundscape::Soundscape(const audio::Bank& bank) : mix_(Mix::open()) {
  if (mix_) mix_->mixer.emplace(bank);
}

Soundscape::~Soundscape() = default;

void Soundscape::load(const Level& level) {
  if (mix_) mix_->surroundings = audio::Surroundings(level);
}

void Soundscape::update(double dt, const Scene& scene, const SoundOptions& options) {
  if (!mix_) return;
  Mix& mix = *mix_;
  audio::Orders orders = std::exchange(mix.orders, {});
  if (!mix.ready()) return;
  mix.device->set_hrtf(options.hrtf);

  const Mood previous = std::exchange(mix.mood, scene.mood);
  if (scene.cut || (scene.mood == Mood::title) != (previous == Mood::title)) {
    mix.mixer->cut();
    mix.score = {};
  }

  const auto step = static_cast<float>(std::clamp(dt, 0.0, longest_step));
  const bool paused = scene.mood == Mood::paused;
  if (!paused) {
    mix.score.conduct(step, scene, orders);
    mix.surroundings.listen(step, scene, orders);
    mix.machines.listen(step, scene, orders);
    for (const Cue& cue : scene.cues) audio::order_cue(cue, mix.random, orders);
  }
  audio::order_tape_deck(scene, previous, orders);
  mix.mixer->update(step, orders, scene.camera, options, paused);
}

void Soundscape::play(MenuSound sound) {
  if (mix_) mix_->orders.push_back({audio::sound_of(sound)});
}

}  // namespace nightshift
