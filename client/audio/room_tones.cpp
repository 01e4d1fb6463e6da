#include "client/audio/room_tones.hpp"

#include <algorithm>

#include "client/audio/cues.hpp"
#include "client/figure/noise.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::audio {
namespace {

constexpr float faintest_tone = 0.01F;
constexpr float storey = 2;  // metres from the ground, beyond which a room is a cellar or a loft

struct Air {
  std::string_view room;
  RoomTones::Blend blend;
  float decay;
};

// Each blend lists the gains of these tones: hall, office, cellar, loft, rain.
constexpr Air open_hall{room_kind::hall, {1, 0, 0, 0, 0}, hall_decay};
constexpr Air cellar{"", {0, 0, 1, 0, 0}, 1.9F};
constexpr Air loft{"", {0.3F, 0, 0, 1, 0.08F}, 1.1F};
constexpr Air ground_floor{"", {0.7F, 0, 0.15F, 0.15F, 0}, 1.2F};
constexpr auto airs = std::to_array<Air>({
    open_hall,
    {room_kind::bridge, {1, 0, 0, 0.6F, 0.1F}, hall_decay},
    {room_kind::office, {0, 1, 0, 0, 0}, 0.35F},
    {room_kind::archive, {0.3F, 0, 0, 0.25F, 0}, 0.3F},
    {room_kind::bay, {0.15F, 0, 0, 0.6F, 0}, 0.7F},
    {room_kind::booth, {0.3F, 0, 0, 0, 0.4F}, 0.5F},
    {room_kind::airlock, {0, 0, 0, 0.3F, 0.6F}, 0.9F},
    {room_kind::porch, {0, 0, 0, 0.4F, 1}, 0.4F},
    {room_kind::ramp, {0.4F, 0, 0.5F, 0.4F, 0}, 1.7F},
});

const Air& air_of(const Room* room) {
  if (room == nullptr) return open_hall;
  if (const auto* air = std::ranges::find(airs, room->kind, &Air::room); air != airs.end())
    return *air;
  if (room->low.y < -storey) return cellar;
  return room->low.y > storey ? loft : ground_floor;
}

}  // namespace

void RoomTones::listen(float dt, const scene::Scene& scene, const Room* room, Orders& orders) {
  const Air& air = air_of(room);
  const float share = figure::catch_up(dt, 0.45F);
  decay_ += (air.decay - decay_) * share;
  if (!scene.room || !is_in_play(scene.mood)) return blend_.reset();
  if (!blend_) blend_ = air.blend;
  for (std::size_t index = 0; index < tones.size(); ++index) {
    float& gain = (*blend_)[index];
    gain += (air.blend[index] - gain) * share;
    if (gain > faintest_tone) orders.push_back({tones[index], gain});
  }
  if (room != nullptr && scene.ambience.power) orders.push_back({shared_sound("mains")});
}

}  // namespace nightshift::audio
