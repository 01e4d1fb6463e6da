#include "client/modes/night_watch/scene/puppets.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/figure/cast/motion.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/motion.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::scene {
namespace {

class CastPuppet final : public Puppet {
 public:
  explicit CastPuppet(std::uint32_t look) : species_(figure::cast::species_of(look)) {}

  std::size_t play(const PuppetCue& cue, const figure::FloorHeight& floor, Scene& scene) override {
    const figure::cast::Direction direction{
        {cue.seconds, cue.place, cue.yaw}, std::string(cue.pose), cue.watched, cue.speaking};
    if (!motion_) motion_.emplace(species_, direction, floor);
    const std::size_t footfalls = motion_->advance(direction, floor).size();
    motion_->add_figures(scene.figures);
    return footfalls;
  }

 private:
  Species species_;
  std::optional<figure::cast::Motion> motion_;
};

class CrewPuppet final : public Puppet {
 public:
  // A small one is a child, whose head is large for its body.
  CrewPuppet(std::uint32_t look, float size)
      : look_(look), head_scale_(std::clamp(0.85F / size, 1.0F, 1.4F)) {}

  std::size_t play(const PuppetCue& cue, const figure::FloorHeight& floor, Scene& scene) override {
    namespace bone = figure::biped::bone;
    constexpr float unravelling_seconds = 4.5F;
    if (cue.pose != pose_kind::unravelling || !whole_at_) whole_at_ = cue.seconds;
    const figure::crew::Direction direction{
        .whereabouts = {cue.seconds, cue.place, cue.yaw},
        .state = std::string(cue.pose),
        .watched = cue.watched,
        .speaking = cue.speaking,
        .pose = std::string(cue.pose),
        .undone =
            std::min(static_cast<float>(cue.seconds - *whole_at_) / unravelling_seconds, 1.0F)};
    if (!motion_) motion_.emplace(look_, direction, floor);
    const std::size_t footfalls = motion_->advance(direction, floor).size();
    std::vector<figure::Figure> figures = motion_->figures();
    figure::Figure& body = figures.front();
    const glm::vec3 neck = body.bones[bone::head] * glm::vec4(figure::crew::build.neck, 1);
    const glm::mat4 enlarged = glm::translate(
        glm::scale(glm::translate(glm::mat4(1), neck), glm::vec3(head_scale_)), -neck);
    for (figure::Bone part = bone::head; part <= bone::lid[1]; ++part)
      body.bones[part] = enlarged * body.bones[part];
    scene.figures.insert(scene.figures.end(), figures.begin(), figures.end());
    return footfalls;
  }

 private:
  std::uint32_t look_;
  float head_scale_;
  std::optional<double> whole_at_;
  std::optional<figure::crew::Motion> motion_;
};

constexpr std::array cast_poses{
    entity_state::run_down,    entity_state::hungry,    entity_state::astray,
    entity_state::walking,     entity_state::following, entity_state::raging,
    entity_state::husk,        figure::cast::staring,   figure::cast::waving,
    figure::cast::singing,     figure::cast::pointing,  figure::cast::hiding_eyes,
    figure::cast::looking_back};
constexpr std::array crew_poses{
    entity_state::impatient, entity_state::working, figure::crew::waving, figure::crew::cheering,
    figure::crew::hands_up,  pose_kind::glaring,    pose_kind::pleading,  pose_kind::unravelling,
    pose_kind::lidless,      pose_kind::loose_eye,  pose_kind::loose_jaw, pose_kind::lolling,
    pose_kind::strung};

std::unique_ptr<Puppet> make_person(std::uint32_t look, float size) {
  return std::make_unique<CrewPuppet>(look, size);
}

}  // namespace

constexpr std::array<PuppetKind, 3> night_watch_puppets{
    PuppetKind{"cast", cast_poses, audio::night_sound("cast_step"),
               [](std::uint32_t look, float) -> std::unique_ptr<Puppet> {
                 return std::make_unique<CastPuppet>(look);
               }},
    PuppetKind{"crew", crew_poses, audio::night_sound("crew_step"), make_person},
    PuppetKind{"child", crew_poses, audio::night_sound("crew_step"), make_person, 0.64F}};

}  // namespace nightshift::scene
