#include "client/footage/stage.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include <utility>
#include "client/figure/noise.hpp"
#include "client/footage/track.hpp"
#include "client/scene/clocks.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::footage {
namespace {

constexpr float cctv_frames_a_second = 4;
constexpr float usual_tracking = 0.22F;  // every one of these tapes is worn
constexpr float eye_height = 1.6F;

const scene::PuppetKind& kind_of(const Actor& actor, const std::string& file) {
  if (const scene::PuppetKind* kind = scene::find_puppet(actor.figure)) return *kind;
  std::vector<std::string> names;
  for (const scene::PuppetKind& kind : scene::puppet_kinds()) names.emplace_back(kind.name);
  throw BadInput(file, actor.line, unknown_word("figure", actor.figure, names));
}

void check_poses(const Actor& actor, const scene::PuppetKind& kind, const std::string& file) {
  std::vector<std::string> poses(kind.poses.begin(), kind.poses.end());
  poses.emplace_back(off_stage);
  for (const ActorKey& key : actor.path) {
    if (!key.pose.empty() && std::ranges::count(poses, key.pose) == 0)
      throw BadInput(file, key.line, unknown_word("pose", key.pose, poses));
  }
}

glm::vec3 place_of(const Actor& actor, float time) {
  const auto [from, to, share] = between_keys(actor.path, time);
  return glm::mix(from.place, to.place, share);
}

float yaw_of(const Actor& actor, float time) {
  const auto [from, to, share] = between_keys(actor.path, time);
  if (flat_distance(from.place, to.place) > 0.1F)
    return from.backs ? bearing(to.place, from.place) : bearing(from.place, to.place);
  return from.yaw + wrap_angle(to.yaw - from.yaw) * figure::ease(0, 1, share);
}

std::size_t last_cut(const Actor& actor, float time) {
  std::size_t index = 0;
  for (std::size_t key = 0; key < actor.path.size() && actor.path[key].at <= time; ++key) {
    if (actor.path[key].cut) index = key;
  }
  return index;
}

// The time of the last title that has a clock.
int time_of_day(const Piece& piece, float time) {
  int clock = 0;
  for (const Title& title : piece.titles) {
    if (title.clock != 0 && title.at <= time)
      clock = title.clock + static_cast<int>(time - title.at);
  }
  return clock;
}

}  // namespace

Stage::Stage(const Piece& piece) : piece_(piece) {
  for (const Actor& actor : piece.actors) {
    roles_.push_back({actor, kind_of(actor, piece.file)});
    check_poses(actor, roles_.back().kind, piece.file);
  }
  scene_.mood = scene::Mood::footage;
  scene_.cut = true;
}

const scene::Scene& Stage::play(double seconds, const scene::Comfort& comfort) {
  const auto time = static_cast<float>(seconds);
  limiter_.begin_frame(std::max(seconds - scene_.seconds, 0.0), comfort.no_flash);
  scene_.cut = !acted_at_;
  scene_.seconds = scene_.clock = seconds;
  scene_.cues.clear();
  place_camera(time, comfort);
  light(time);
  wear_the_tape(time, comfort);

  // A security camera holds each frame for a while, though its actors move on unseen.
  const bool holds =
      scene_.camera.cctv && acted_at_ &&
      std::floor(time * cctv_frames_a_second) == std::floor(*acted_at_ * cctv_frames_a_second);
  std::vector<figure::Figure> held_figures = std::exchange(scene_.figures, {});
  std::vector<scene::Prop> held_props = std::exchange(scene_.props, {});
  for (Role& role : roles_) act(role, time);
  scene::set_clocks(piece_.set, time_of_day(piece_, time), scene_);
  scene_.open_doors.reset();
  for (const DoorMove& move : piece_.doors) {
    if (move.at <= time) scene_.open_doors[move.door] = move.open;
  }
  if (holds) {
    scene_.figures = std::move(held_figures);
    scene_.props = std::move(held_props);
  }
  acted_at_ = time;
  return scene_;
}

void Stage::place_camera(float time, const scene::Comfort& comfort) {
  const auto [from, to, share] = between_keys(piece_.camera, time);
  const float eased = figure::ease(0, 1, share);
  const glm::vec3 target = glm::mix(from.target, to.target, eased);
  scene::Camera& camera = scene_.camera;
  camera = {.eye = glm::mix(from.place, to.place, eased),
            .roll = glm::mix(from.roll, to.roll, eased),
            .fov = glm::mix(from.fov, to.fov, eased),
            .cctv = from.mount == Mount::cctv};
  camera.yaw = bearing(camera.eye, target);
  camera.pitch = std::atan2(target.y - camera.eye.y, flat_distance(camera.eye, target));
  scene_.room = !from.card;
  if (from.mount != Mount::hand) return;
  // A slow drift, and a quicker tremble.
  const auto sway = [&](std::uint32_t stream) {
    return comfort.shake * (0.022F * figure::wander(time * 0.7, stream) +
                            0.004F * figure::wander(time * 4.3, stream + 10));
  };
  camera.yaw += sway(600);
  camera.pitch += sway(601);
  camera.roll += 1.5F * sway(602);
  camera.eye.y += sway(603);
}

void Stage::light(float time) {
  const auto [from, to, share] = between_keys(piece_.lights, time);
  const glm::vec3 fill = glm::mix(from.fill, to.fill, share);
  const float lamps = glm::mix(from.lamps, to.lamps, share);
  const float emergency = glm::mix(from.emergency, to.emergency, share);
  // The fill and the lamps go through the limiter as one light.
  const float wanted = std::clamp(glm::length(fill) / 4 + (lamps + emergency) / 10, 1e-3F, 1.0F);
  const float allowed = limiter_.pass(room_light_, wanted, scene::Claim::story) / wanted;
  scene_.fill = fill * allowed;
  scene_.lamps.clear();
  for (const Lamp& lamp : piece_.set.lamps)
    scene_.lamps.push_back(allowed * (lamp.kind == lamp_kind::emergency ? emergency : lamps));
  const float beam =
      2 * limiter_.pass(beam_, glm::mix(from.beam, to.beam, share) / 2, scene::Claim::story);
  const scene::Camera& camera = scene_.camera;
  scene_.beams.clear();
  if (beam > 0) {
    scene_.beams.push_back(
        {camera.eye + glm::vec3(0, 0.12F, 0), view_direction(camera.yaw, camera.pitch), beam});
  }
}

void Stage::wear_the_tape(float time, const scene::Comfort& comfort) {
  scene::TapeWear wear{.threat = usual_tracking};
  for (const Damage& damage : piece_.damage) {
    if (!damage.covers(time)) continue;
    wear.threat = std::max(wear.threat, damage.tracking);
    wear.glitch = std::max(wear.glitch, damage.tear);
    wear.snow = std::max(wear.snow, damage.snow);
  }
  wear.snow = limiter_.pass(snow_, wear.snow, scene::Claim::story);
  wear.fade = 0.4F * wear.snow;
  if (comfort.no_flash) wear.smear = std::exchange(wear.glitch, 0);
  scene_.wear = wear;
}

std::optional<glm::vec3> Stage::eyes_of(const std::string& name, float time) const {
  if (name == the_camera) return scene_.camera.eye;
  const auto actor = std::ranges::find(piece_.actors, name, &Actor::name);
  if (actor == piece_.actors.end()) return std::nullopt;
  return place_of(*actor, time) + glm::vec3(0, eye_height * actor->size, 0);
}

void Stage::act(Role& role, float time) {
  const Actor& actor = role.actor;
  const ActorKey& key = between_keys(actor.path, time).from;
  const std::size_t cut = last_cut(actor, time);
  if (std::exchange(role.last_cut, cut) != cut || key.pose == off_stage) role.puppet.reset();
  if (key.pose == off_stage) return;
  const float size = actor.size * role.kind.size;
  if (!role.puppet) role.puppet = role.kind.make(actor.look, size);

  const glm::vec3 place = place_of(actor, time);
  scene::PuppetCue cue{time, place, yaw_of(actor, time), key.pose, eyes_of(key.watch, time)};
  cue.speaking = std::ranges::any_of(piece_.lines, [&](const Line& line) {
    return (line.speaker == actor.name || line.speaker == actor.called) && line.covers(time);
  });
  if (scene::play_at_size(*role.puppet, cue, size, piece_.set, scene_))
    scene_.cues.push_back({role.kind.footfall, place});
}

}  // namespace nightshift::footage
