// Tests that a hidden Grinny's sounds tell players only roughly where it is.
#include "server/session/muffling.hpp"

#include <gmock/gmock.h>

#include "server/modes/built_in.hpp"
#include "server/sim/views.hpp"
#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

View with_players_at(std::initializer_list<glm::vec3> places) {
  View view;
  for (const glm::vec3 place : places) {
    const auto seat = static_cast<sim::Seat>(view.entities.size());
    sim::add_entity(view, sim::player_entity(seat), entity_kind::player, place).state =
        entity_state::alive;
  }
  return view;
}

Event whisper_at(glm::vec3 place) { return {Ticks(1), "whisper", sim::grinny_entity, place}; }

TEST(Muffling, ManyPlacesSoundAlikeAndEachSoundsRoughlyRight) {
  const glm::vec3 ears(3, 0, -2);
  const View view = with_players_at({{90, 0, 90}, ears});
  std::set<std::pair<float, float>> told;
  for (int step = 0; step < 10'000; ++step) {
    const float distance = 1 + static_cast<float>(step) / 500;
    const glm::vec2 offset = heading(static_cast<float>(step)) * distance;
    const glm::vec3 place = ears + glm::vec3(offset.x, 0, offset.y);
    const glm::vec3 heard = session::heard_position(whisper_at(place), view);
    ASSERT_LT(std::abs(wrap_angle(bearing(ears, heard) - bearing(ears, place))), from_degrees(8));
    ASSERT_NEAR(flat_distance(ears, heard), distance, distance / 4);
    told.emplace(heard.x, heard.z);
  }
  EXPECT_LT(told.size(), 250);
}

TEST(Muffling, WhatIsInSightOrIsAFixedPlaceStaysExact) {
  View view = with_players_at({{0, 0, 0}});
  const glm::vec3 place(4.3F, 0, 1.7F);
  EXPECT_EQ(session::heard_position({Ticks(1), "vent_rattle", sim::grinny_entity, place}, view),
            place);
  sim::add_entity(view, sim::grinny_entity, entity_kind::grinny, place);
  EXPECT_EQ(session::heard_position(whisper_at(place), view), place);
}

class Overhearing : public Sessions {
 protected:
  static std::vector<float> places_heard_by(const Client& client) {
    std::vector<float> places;
    for (const pb::ServerMessage& message : client.inbox) {
      for (const pb::Event& event : message.events().events()) {
        if (event.entity() == static_cast<std::uint32_t>(sim::grinny_entity))
          places.push_back(event.x());
      }
    }
    return places;
  }
};

TEST_F(Overhearing, OnlyAnAllSeeingSpectatorIsToldTheExactPlace) {
  modes::RuleFiles foggy = modes::built_in_rule_files("classic");
  const std::string_view clear_air = "sight = 45";
  foggy.level.text.replace(foggy.level.text.find(clear_air), clear_air.size(), "sight = 5");
  registry.emplace(policy, mode_cache.emplace(std::vector{session::make_setup(foggy, {})}),
                   archive);
  pb::Join restricted = seeded("b", 1, false);
  restricted.mutable_spectating()->set_players_view(true);
  const Client& player = joined(seeded("a", 1, false));
  joined(restricted);
  const Client& all_seeing = joined(watching("a"));
  const Client& beside_players = joined(watching("b"));
  pass(17s);
  ASSERT_THAT(places_heard_by(player), testing::Not(testing::IsEmpty()));
  EXPECT_NE(places_heard_by(player), places_heard_by(all_seeing));
  EXPECT_EQ(places_heard_by(player), places_heard_by(beside_players));
  EXPECT_EQ(player.events, all_seeing.events);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
