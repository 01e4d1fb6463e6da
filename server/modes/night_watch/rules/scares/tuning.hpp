// The scares, and what happens on the way to the van. The values are in content/tuning, and
// docs/night-watch.md says what each means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/sim/tuning.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::night_watch {

// What the player hears, and what becomes of the lamps.
struct Effects {
  std::string sound;
  std::string says;
  footage::Voice voice = footage::Voice::voice_box;
  Ticks dark{0};
};

enum class Side : std::uint8_t { ahead, behind, overhead };
enum class Walk : std::uint8_t { nowhere, towards, away, across };

// The figures that the rules know. The client draws any figure that footage has.
namespace figure_name {
inline constexpr std::string_view grinny = "grinny";
inline constexpr std::string_view cast = "cast";
inline constexpr std::string_view troupe = "troupe";  // no apparition, but the cast in their bays
}  // namespace figure_name

struct Scare {
  std::string name;
  std::uint32_t first_night = 1;
  std::vector<std::string> rooms;  // the kinds in which the player can meet it; empty for all
  Effects effects;
  Side side = Side::ahead;
  float sanity = 0;

  std::string figure;  // empty if it is only heard
  std::string pose;
  std::optional<std::uint32_t> member;
  std::string who;  // one of the crew, or `lost`
  std::uint32_t look = 0;
  std::string stands_in;  // a kind of room
  float nearest = 5;
  float farthest = 13;
  Walk walk = Walk::nowhere;
  float speed = 1.4F;
  Ticks length = std::chrono::seconds(5);
};
inline constexpr std::string_view somebody_lost = "lost";

struct ScareTuning {
  sim::TickRange first;
  sim::TickRange gap;
  Ticks patience{0};
  std::vector<Scare> all;
};

// One thing that happens on the way to the van.
struct Beat {
  enum class Turn : std::uint8_t { none, power_cut, chase, unmask };

  float along = 0;  // the share of the way
  Effects effects;
  bool aloud = false;  // the one that is led says it, and not the PA
  std::string pose;
  Ticks halt{0};
  Turn turn = Turn::none;
};

struct FinaleTuning {
  float speed = 0;
  float leash = 0;
  Ticks patience{0};
  float hunting_speed = 0;
  std::vector<Beat> right;  // if the possessed one has been named
  std::vector<Beat> wrong;
};

}  // namespace nightshift::night_watch
