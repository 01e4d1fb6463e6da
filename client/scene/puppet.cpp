#include "client/scene/puppet.hpp"

#include <array>
#include <glm/ext/matrix_transform.hpp>

#include "client/figure/grinny/motion.hpp"
#include "client/figure/noise.hpp"
#include "client/figure/watchman.hpp"
#include "client/modes/registry.hpp"
#include "client/scene/sounds.hpp"
#include "client/scene/terrain.hpp"

namespace nightshift::scene {
namespace {

class GrinnyPuppet final : public Puppet {
 public:
  std::size_t play(const PuppetCue& cue, const figure::FloorHeight& floor, Scene& scene) override {
    const bool empty = cue.pose == "empty";
    const bool resting = empty || cue.pose == "lurking" || cue.pose == "waving";
    // An empty suit does not sway, so its time stands still.
    const figure::grinny::Direction direction{
        .seconds = empty ? 0 : cue.seconds,
        .position = cue.place,
        .yaw = cue.yaw,
        .awake_for = resting ? std::nullopt : std::optional(60.0F),
        .prey = cue.watched,
        .hidden = empty || cue.pose == "lurking",
        .startled = cue.pose == "startled"};
    if (!motion_ || std::exchange(was_empty_, empty) != empty) motion_.emplace(direction, floor);
    const std::size_t footfalls = motion_->advance(direction, floor).size();
    figure::grinny::Pose pose = motion_->pose();
    if (empty) {
      pose.pupil_size = 0.01F;
      pose.head = {.pitch = -0.3F, .roll = 0.5F};
    }
    if (cue.speaking) pose.jaw = 0.12F + 0.1F * figure::wander(cue.seconds * 9, 77);
    scene.figures.push_back(figure::grinny::posed(pose));
    return footfalls;
  }

 private:
  std::optional<figure::grinny::Motion> motion_;
  bool was_empty_ = false;
};

class WatchmanPuppet final : public Puppet {
 public:
  std::size_t play(const PuppetCue& cue, const figure::FloorHeight& /*floor*/,
                   Scene& scene) override {
    constexpr float stride = 0.75F;
    constexpr float full_speed = 4.5F;
    const glm::vec3 moved = cue.place - last_.value_or(cue).place;
    const auto elapsed = static_cast<float>(cue.seconds - last_.value_or(cue).seconds);
    const auto steps_before = static_cast<std::size_t>(steps_);
    steps_ += glm::length(moved) / stride;
    last_ = cue;
    scene.figures.push_back(figure::watchman::posed(
        {.position = cue.place,
         .yaw = cue.yaw,
         .travel = elapsed > 0 ? moved / (elapsed * full_speed) : glm::vec3(0),
         .steps = steps_,
         .cower = cue.pose == "cowering" ? 1.0F : 0}));
    return static_cast<std::size_t>(steps_) - steps_before;
  }

 private:
  std::optional<PuppetCue> last_;
  float steps_ = 0;
};

class PropPuppet final : public Puppet {
 public:
  explicit PropPuppet(PropKind kind) : kind_(kind) {}

  std::size_t play(const PuppetCue& cue, const figure::FloorHeight& /*floor*/,
                   Scene& scene) override {
    scene.props.push_back(
        {kind_, glm::rotate(glm::translate(glm::mat4(1), cue.place), cue.yaw + pi, {0, 1, 0})});
    return 0;
  }

 private:
  PropKind kind_;
};

template <typename Kind>
std::unique_ptr<Puppet> make_puppet(std::uint32_t /*look*/, float /*size*/) {
  return std::make_unique<Kind>();
}

template <PropKind Kind>
constexpr PuppetKind prop_puppet(std::string_view name) {
  return {name, {}, nullptr, [](std::uint32_t, float) -> std::unique_ptr<Puppet> {
            return std::make_unique<PropPuppet>(Kind);
          }};
}

constexpr auto grinny_poses =
    std::to_array<std::string_view>({"waving", "lurking", "startled", "empty"});
constexpr auto watchman_poses = std::to_array<std::string_view>({"cowering"});

std::span<const PuppetKind> shared_puppets() {
  static constexpr std::array kinds{
      PuppetKind{"grinny", grinny_poses, audio::shared_sound("grinny_step"),
                 make_puppet<GrinnyPuppet>},
      PuppetKind{"watchman", watchman_poses, audio::shared_sound("step_tile"),
                 make_puppet<WatchmanPuppet>},
      prop_puppet<PropKind::clue_tape>("cassette"),
      prop_puppet<PropKind::music_box>("music_box"),
      prop_puppet<PropKind::radio>("radio"),
      prop_puppet<PropKind::winding_key>("winding_key")};
  return kinds;
}

}  // namespace

const std::vector<PuppetKind>& puppet_kinds() {
  static const std::vector<PuppetKind> kinds = [] {
    std::vector<PuppetKind> all(shared_puppets().begin(), shared_puppets().end());
    for (const client::ClientMode* mode : client::client_modes())
      all.insert(all.end(), mode->puppets.begin(), mode->puppets.end());
    return all;
  }();
  return kinds;
}

const PuppetKind* find_puppet(std::string_view name) {
  const auto found = std::ranges::find(puppet_kinds(), name, &PuppetKind::name);
  return found == puppet_kinds().end() ? nullptr : &*found;
}

// The puppet is played at life size in a world that is scaled the other way, so that its stride
// suits its legs.
bool play_at_size(Puppet& puppet, PuppetCue cue, float size, const Level& level, Scene& scene) {
  cue.place /= size;
  if (cue.watched) *cue.watched /= size;
  const auto floor = [&](glm::vec3 feet) { return floor_height(level, feet * size) / size; };
  const std::size_t figures = scene.figures.size();
  const std::size_t props = scene.props.size();
  const bool stepped = puppet.play(cue, floor, scene) > 0;

  const glm::mat4 scale = glm::scale(glm::mat4(1), glm::vec3(size));
  for (figure::Figure& body : std::span(scene.figures).subspan(figures)) {
    body.position *= size;
    for (glm::mat4& bone : body.bones) bone = scale * bone;
  }
  for (Prop& prop : std::span(scene.props).subspan(props)) prop.placement = scale * prop.placement;
  return stepped;
}

}  // namespace nightshift::scene
