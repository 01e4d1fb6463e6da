#include "client/modes/night_watch/scene/night_watch_scene.hpp"

#include "client/figure/noise.hpp"
#include "client/modes/night_watch/scene/apparitions.hpp"
#include "client/modes/night_watch/scene/close_up.hpp"
#include "client/modes/night_watch/scene/hands.hpp"
#include "client/modes/night_watch/scene/item_props.hpp"
#include "client/modes/night_watch/scene/monitors.hpp"
#include "client/modes/night_watch/scene/npc_animator.hpp"
#include "client/modes/night_watch/scene/phantoms.hpp"
#include "client/modes/night_watch/scene/shutter.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "client/scene/clocks.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::scene {
namespace {

constexpr int settled_sanity = 50;
constexpr std::array jolts{event_kind::rage_began, event_kind::encounter, event_kind::scare,
                           event_kind::vanished,   event_kind::unmasked,  event_kind::spotted};

// The security camera that the office computer is showing, or null.
const Entity* security_camera(const View& view) {
  const Panel* page = find_kind(view.panels, panel_kind::cctv);
  const Entity* camera = page != nullptr ? find_entity(view, page->subject) : nullptr;
  return camera != nullptr && camera->kind == entity_kind::camera ? camera : nullptr;
}

// Empty if there is no door there.
std::string door_kind_at(const Level& level, glm::vec3 place) {
  std::string kind;
  float least = 3;
  for (const Block& block : level.blocks) {
    if (!block.door || glm::distance(block.at, place) >= least) continue;
    least = glm::distance(block.at, place);
    kind = block.kind;
  }
  return kind;
}

footage::Line line_of(const Event& words) {
  constexpr std::size_t longest = 200;
  footage::Line line;
  line.said = plain_text(words.text, longest);
  line.voice = static_cast<footage::Voice>(words.count % footage::voice_names.size());
  line.through = words.entity == EntityId::none ? footage::Medium::speaker : footage::Medium::tape;
  line.pace = 0.9F;
  return line;
}

// A loop is no use as a noise, since nothing would keep it going.
std::optional<Cue> noise_of(const Event& noise) {
  for (const auto table :
       {std::span<const audio::Sound>(audio::table::shared_sounds), {audio::table::night_sounds}}) {
    const auto sound = std::ranges::find(table, noise.facts.topic, &audio::Sound::name);
    if (sound != table.end() && !is_loop(sound->mix.form))
      return Cue{&*sound, noise.position + glm::vec3(0, 1.2F, 0)};
  }
  log_warning("a scare has the sound '" + plain_text(noise.facts.topic) +
              "', which is unknown or a loop");
  return std::nullopt;
}

class NightWatchScene final : public ModeScene {
 public:
  Mood mood(const Frame& frame, Mood usual) const override {
    if (usual != Mood::calm && usual != Mood::hunted) return usual;
    const std::string& stage = frame.view().stage;
    if (stage == stage_kind::rage) return Mood::rage;
    if (stage == stage_kind::office) return Mood::office;
    return stage == stage_kind::report ? Mood::report : usual;
  }

  Camera camera(const Frame& frame, const Camera& usual) override {
    close_up_.advance(frame);
    if (frame.mode != CameraMode::player) return usual;
    const Entity* cctv = security_camera(frame.view());
    if (cctv == nullptr || is_caught(*frame.subject)) return close_up_.framed(usual);
    return close_up_.framed({.eye = cctv->position,
                             .yaw = cctv->yaw,
                             .pitch = cctv->pitch,
                             .fov = from_degrees(92),
                             .cctv = true});
  }

  void dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) override {
    const View& view = frame.view();
    const auto sanity = static_cast<float>(reading_of(view, gauge_kind::sanity, settled_sanity));
    scene.ambience.power = reading_of(view, gauge_kind::power, 1) != 0;
    scene.ambience.brownout = view.stage == stage_kind::rage;
    scene.ambience.blackout = reading_of(view, gauge_kind::blackout) != 0;
    if (frame.mode == CameraMode::player)
      scene.ambience.unease = figure::ramp(settled_sanity, 0, sanity);
    scene.close_up = interviewee(view) != nullptr;

    ModeScene::dress(frame, bodies, scene);
    const bool ultraviolet =
        frame.subject != nullptr && bodies.walker(*frame.subject).ultraviolet();
    npcs_.play(frame, ultraviolet, scene);
    phantoms_.haunt(frame, scene);
    apparitions_.play(frame, scene);
    place_belongings(frame, scene);
    hands_.show(frame, bodies, scene);
    work_shutter(frame, scene);
    run_monitors(frame, scene);
    set_clocks(frame.level(), reading_of(view, gauge_kind::clock), scene);
    if (const Event* words = find_kind(frame.frame_state.fresh, event_kind::announced))
      scene.speech = line_of(*words);
  }

  std::optional<Cue> cue_for(const Event& event, const Frame& frame) const override {
    if (event.kind == event_kind::noise) return noise_of(event);
    std::optional<Cue> cue = ModeScene::cue_for(event, frame);
    if (event.kind == event_kind::door_moved) {
      if (event.count == 1) cue->kind = audio::night_sound("door_opened");
      cue->variant = door_kind_at(frame.level(), event.position);
    }
    return cue;
  }

  Beam aim(const Beam& usual) const override { return close_up_.aimed(usual); }

 private:
  NpcAnimator npcs_;
  Phantoms phantoms_;
  Apparitions apparitions_;
  Hands hands_;
  CloseUp close_up_;
};

}  // namespace

std::unique_ptr<ModeScene> make_night_scene() { return std::make_unique<NightWatchScene>(); }

constexpr BodyStyle night_bodies{.grinny_lurks = true,
                                 .other_face = entity_kind::cast,
                                 .ultraviolet_switch = audio::night_sound("lamp_switch"),
                                 .jolts = jolts};

}  // namespace nightshift::scene
