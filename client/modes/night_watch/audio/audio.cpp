#include "client/modes/night_watch/audio/audio.hpp"

#include "client/modes/night_watch/audio/inhabitants.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio {
namespace {

Order door_order(const scene::Cue& cue, bool power) {
  const bool opened = cue.kind == night_sound("door_opened");
  const auto order = [&](SoundId sound, float pitch = 1) {
    return Order{sound, 1, cue.position, pitch};
  };
  const SoundId vault = opened ? night_sound("vault_opened") : night_sound("vault_shut");
  if (cue.variant == door_kind::office) return order(vault);
  if (cue.variant == door_kind::archive) return order(vault, 1.3F);
  if (cue.variant == door_kind::airlock)
    return order(night_sound("airlock_moved"), opened ? 1 : 0.85F);
  if (cue.variant == door_kind::bay)
    return order(night_sound("gate_moved"), opened ? 1.05F : 0.92F);
  if (cue.variant != door_kind::powered)
    return order(opened ? night_sound("door_opened") : night_sound("door_shut"));
  if (!power) return order(night_sound("gate_moved"), 0.7F);
  return order(opened ? night_sound("slider_opened") : night_sound("slider_shut"));
}

class NightAudio final : public ModeAudio {
 public:
  explicit NightAudio(const Level& level) : inhabitants_(level) {}

  void listen(float dt, const scene::Scene& scene, Orders& orders) override {
    inhabitants_.listen(dt, scene, orders);
    if (scene.ambience.alarm)
      orders.push_back({.sound = night_sound("siren"), .gain = 1.4F, .pitch = 1.5F, .owner = 1});
  }

  void answer(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
              Orders& orders) const override {
    scene::Cue heard = cue;
    // The phantom sounds must be mistaken for real ones, so they use the real sounds.
    if (cue.kind == night_sound("phantom_murmur")) heard.kind = shared_sound("whisper");
    if (cue.kind == night_sound("phantom_step")) heard.kind = shared_sound("grinny_step");
    // A sting is music, so the walls that Grinny is behind do not muffle it.
    if (cue.kind == night_sound("encounter")) heard.position.reset();
    // The lamp's switch has a cue of its own.
    if (cue.kind == night_sound("item_applied") && cue.variant != item_kind::uv_lamp)
      heard = {cue.variant == item_kind::tonic ? night_sound("swallow")
                                               : night_sound("battery_change")};
    // The bell is repeated over the public address, for a player who is far from the booth.
    if (cue.kind == night_sound("bell")) orders.push_back({night_sound("bell"), 0.2F});
    if (cue.kind == night_sound("shutter_fell") && cue.count == 1)
      heard.kind = night_sound("gate_moved");
    if (heard.kind->recipe == nullptr) return;
    if (cue.kind == night_sound("door_opened") || cue.kind == night_sound("door_shut")) {
      orders.push_back(door_order(cue, ambience.power));
      return;
    }

    order_cue(heard, ambience, random, orders);
    if (cue.kind == night_sound("cast_step") || cue.kind == night_sound("husk_step"))
      orders.back().pitch *= pitch_of_species(cue.look);
    if ((cue.kind == night_sound("item_taken") || cue.kind == night_sound("item_dropped")) &&
        cue.variant == item_kind::feed)
      orders.back().sound = night_sound("sack");
  }

  // During a round the player listens for chores. One chore is a music box, so the distant music
  // box in the score is silenced.
  void arrange(const scene::Scene& scene, Score::Layers& wanted) const override {
    if (scene.mood != scene::Mood::calm) return;
    wanted.far_box = 0;
    wanted.drone -= 0.15F;
  }

  // Even the office's tune sags as the player's nerves go.
  Orders music(const Score::Layers& layers) const override {
    return {{.sound = night_sound("siren"), .gain = layers.siren},
            {.sound = night_sound("ringing_ears"), .gain = layers.ringing},
            {.sound = night_sound("office_tune"),
             .gain = layers.tune,
             .pitch = 1 - 0.16F * layers.ringing}};
  }

  bool hushes_music(const scene::Cue& cue) const override {
    return cue.kind == night_sound("phantom_murmur") || cue.kind == night_sound("held_breath");
  }

 private:
  Inhabitants inhabitants_;
};

}  // namespace

std::unique_ptr<ModeAudio> make_night_audio(const Level& level) {
  return std::make_unique<NightAudio>(level);
}

float pitch_of_species(std::uint32_t look) {
  constexpr std::array<float, cast_size> pitches{0.8F, 0.88F, 1.12F, 0.95F, 1.22F, 1.03F};
  return pitches.at(look % cast_size);
}

}  // namespace nightshift::audio
