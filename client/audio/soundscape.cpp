#include "client/audio/soundscape.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <utility>
#include <vector>

#include "client/audio/announcer.hpp"
#include "client/audio/cues.hpp"
#include "client/audio/device.hpp"
#include "client/audio/mixer.hpp"
#include "client/audio/mode_audio.hpp"
#include "client/audio/room_tones.hpp"
#include "client/audio/score.hpp"
#include "client/audio/soundtrack_player.hpp"
#include "client/audio/speech/intercom.hpp"
#include "client/audio/surroundings.hpp"
#include "client/modes/registry.hpp"

namespace nightshift::audio {
namespace {

// Caps the time step, in seconds, so that fades and timers do not jump after a stall.
constexpr double longest_step = 0.1;

// The listener's position: the camera's, or the subject's head in a cutaway view from above.
glm::vec3 ear_of(const scene::Scene& scene) {
  const auto subject = std::ranges::find(scene.entities, scene.subject, &Entity::id);
  if (!scene.camera.cutaway || subject == scene.entities.end()) return scene.camera.eye;
  return subject->position + glm::vec3(0, 1.6F, 0);
}

}  // namespace

struct Soundscape::Parts {
  static std::unique_ptr<Parts> open() {
    auto parts = std::make_unique<Parts>();
    parts->device = audio::Device::open();
    if (parts->device) return parts;
    spdlog::warn("no sound device could be opened, so the game will be silent");
    return nullptr;
  }

  bool ready() {
    if (!bank.valid() || bank.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return mixer.has_value();
    if (mixer) {
      mixer->add(bank.get());
    } else {
      mixer.emplace(bank.get());
    }
    if (!unmade.empty()) {
      bank = std::async(std::launch::async, audio::synthesise_bank, unmade.front());
      unmade.erase(unmade.begin());
    }
    return true;
  }

  // Orders the continuous sounds around the listener.
  void listen(float dt, const scene::Scene& scene, audio::Orders& heard) {
    const std::optional<float> own_reverb = mode->own_reverb();
    if (!own_reverb) tones.listen(dt, scene, acoustics.room(), heard);
    mixer->reverb().set_decay(own_reverb.value_or(tones.decay()));
    mode->listen(dt, scene, heard);
    mixer->muffle(mode->muffling());
    score.conduct(dt, scene, *mode, heard);
    if (!own_reverb) surroundings.listen(dt, scene, heard);
  }

  std::unique_ptr<audio::Device> device;
  std::future<audio::Bank> bank;
  // Tables of sounds still to synthesise, in order.
  std::vector<std::span<const audio::Sound>> unmade;
  std::optional<audio::Mixer> mixer;
  std::optional<audio::SoundtrackPlayer> soundtrack;  // none until there is a device
  std::optional<audio::Announcer> announcer;          // likewise
  audio::Score score;
  audio::Surroundings surroundings;
  audio::Acoustics acoustics;
  audio::RoomTones tones;
  std::unique_ptr<audio::ModeAudio> mode = std::make_unique<audio::ModeAudio>();
  audio::Orders orders;  // for the next update
  Random random;
  scene::Mood mood = scene::Mood::title;
};

Soundscape::Soundscape() : parts_(Parts::open()) {
  if (!parts_) return;
  parts_->announcer.emplace(false);
  // The sounds before "office_tone" are synthesised first, so the title screen waits only for
  // those.
  const std::span<const audio::Sound> shared = audio::table::shared_sounds;
  const auto first = static_cast<std::size_t>(audio::shared_sound("office_tone") - shared.data());
  parts_->bank = std::async(std::launch::async, audio::synthesise_bank, shared.first(first));
  parts_->unmade = {shared.subspan(first)};
  for (const client::ClientMode* mode : client::client_modes())
    parts_->unmade.push_back(mode->sounds);
}

Soundscape::Soundscape(const audio::Bank& bank) : parts_(Parts::open()) {
  if (!parts_) return;
  parts_->mixer.emplace(bank);
  parts_->announcer.emplace(true);
}

Soundscape::~Soundscape() = default;

void Soundscape::load(const Level& level, std::string_view mode_name) {
  if (!parts_) return;
  parts_->surroundings = audio::Surroundings(level);
  parts_->acoustics = audio::Acoustics(level);
  const client::ClientMode& mode = client::client_mode(mode_name);
  parts_->mode =
      mode.make_audio != nullptr ? mode.make_audio(level) : std::make_unique<audio::ModeAudio>();
  std::ranges::stable_partition(parts_->unmade, [&](std::span<const audio::Sound> table) {
    return table.data() == mode.sounds.data();
  });
}

void Soundscape::update(double dt, const scene::Scene& scene, const SoundOptions& options) {
  if (!parts_) return;
  Parts& parts = *parts_;
  audio::Orders orders = std::exchange(parts.orders, {});
  if (!parts.soundtrack) parts.soundtrack.emplace();
  parts.soundtrack->follow(scene, options);
  parts.announcer->follow(scene, options);
  if (!parts.ready()) return;
  parts.device->set_hrtf(options.hrtf);

  const scene::Mood previous = std::exchange(parts.mood, scene.mood);
  const auto changes = [&](scene::Mood mood) { return (scene.mood == mood) != (previous == mood); };
  if (scene.cut || changes(scene::Mood::title) || changes(scene::Mood::footage)) {
    parts.mixer->cut();
    parts.score = {};
  }

  const auto step = static_cast<float>(std::clamp(dt, 0.0, longest_step));
  const bool paused = scene.mood == scene::Mood::paused;
  parts.acoustics.listen_from(ear_of(scene), scene.open_doors);
  const bool footage = scene.mood == scene::Mood::footage;
  if (!paused && !footage) {
    parts.listen(step, scene, orders);
    for (const scene::Cue& cue : scene.cues)
      parts.mode->answer(cue, scene.ambience, parts.random, orders);
  }
  if (!footage) audio::order_tape_deck(scene, previous, orders);
  parts.mixer->update(step, orders, scene.camera, parts.acoustics, options, paused);
}

void Soundscape::place(Intercom& intercom, double dt, const scene::Scene& scene,
                       const SoundOptions& options) {
  if (!parts_ || !parts_->mixer) return;
  intercom.place(static_cast<float>(dt), parts_->mixer->hearing(scene.camera, parts_->acoustics),
                 volume_of(Bus::voices, options));
}

void Soundscape::play(MenuSound sound) {
  if (parts_) parts_->orders.push_back({audio::sound_of(sound)});
}

}  // namespace nightshift::audio
