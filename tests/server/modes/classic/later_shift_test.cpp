// Tests the rules of Classic's shifts 2 to 6, and how a session moves from one shift to another.
#include "server/modes/classic/rules/later_shift.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <set>

#include "server/modes/rule_files.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"
#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;

constexpr sim::Seat solo{0};

// A game with no script, so Grinny stands still unless a test drives it.
struct Shift {
  explicit Shift(std::uint32_t number, std::uint64_t seed = 0, const std::string& tuning = "")
      : rules(rules_with(tuning)), state(sim::start(rules, seed)) {
    apply(sim::command::Join{solo});
    apply(sim::command::Begin{{.shift = number}});
  }

  static sim::Rules rules_with(const std::string& tuning) {
    modes::RuleFiles files = modes::built_in_rule_files("classic");
    files.tuning.push_back({"test", tuning});
    return modes::parse_rules(files);
  }

  void apply(const sim::Command& command) { sim::apply(rules, state, command); }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sim::step(rules, state, {}, events);
  }
  void place(glm::vec3 player, float yaw, glm::vec3 grinny) {
    apply(sim::command::PlacePlayer{solo, player, yaw});
    apply(sim::command::PlaceGrinny{grinny, bearing(grinny, player)});
  }
  View view() const {
    View seen;
    sim::fill_view(rules, state, std::nullopt, seen);
    return seen;
  }
  glm::vec3 tape() const { return classic::later_shift(state)->tapes.back(); }
  void take_tape() {
    state.players[0].body.position = tape();
    run(1);
  }

  sim::Rules rules;
  sim::State state;
  sim::Events events;
};

TEST(LaterShifts, TheFirstShiftIsTheSameWhetherOrNotItIsAskedFor) {
  Shift asked(1);
  sim::State plain = sim::start(asked.rules, 0);
  sim::apply(asked.rules, plain, sim::command::Join{solo});
  EXPECT_EQ(sim::state_hash(asked.state), sim::state_hash(plain));
  EXPECT_TRUE(asked.view().gauges.empty());
  EXPECT_EQ(shift_of(Shift(4).view()), 4U);
}

TEST(LaterShifts, TheSeedHidesEachTapeFarFromThePlayerAndNeverInOnePlaceTwice) {
  std::set<std::pair<float, float>> first_places;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Shift shift(2, seed, "shifts.2.grace = 600");
    first_places.emplace(shift.tape().x, shift.tape().z);
    std::set<std::pair<float, float>> places;
    while (!shift.state.progress.exit_open) {
      ASSERT_EQ(std::ranges::count(shift.view().entities, entity_kind::tape, &Entity::kind), 1);
      EXPECT_GE(glm::distance(shift.tape(), shift.state.players[0].body.position), 14);
      places.emplace(shift.tape().x, shift.tape().z);
      shift.take_tape();
    }
    EXPECT_EQ(places.size(), 6U);
    EXPECT_EQ(std::ranges::count(shift.events, event_kind::tape_appeared, &Event::kind), 5);
  }
  EXPECT_GT(first_places.size(), 4U);
}

TEST(LaterShifts, GrinnyOftenStartsOutOfViewAndNeverNear) {
  int out_of_view = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Shift shift(3, seed);
    const glm::vec3 player = shift.state.players[0].body.position;
    EXPECT_GE(flat_distance(player, shift.state.grinny.body.position), 10);
    out_of_view +=
        std::abs(bearing(player, shift.state.grinny.body.position)) > from_degrees(40) ? 1 : 0;
  }
  EXPECT_GT(out_of_view, 8);
}

TEST(LaterShifts, EachTapeKillsTheNearestLampThatIsLeft) {
  Shift shift(2, 3, "shifts.2.grace = 600");
  const glm::vec3 first = shift.tape();
  shift.take_tape();
  const glm::vec3 blown = find_kind(shift.events, event_kind::lamp_blew)->position;
  for (const Lamp& lamp : shift.rules.level.lamps)
    EXPECT_GE(glm::distance(lamp.at, first), glm::distance(blown, first));
  for (int tapes = 1; tapes < 6; ++tapes) {
    EXPECT_EQ(std::popcount(classic::later_shift(shift.state)->dead_lamps), tapes);
    shift.take_tape();
  }
  EXPECT_EQ(reading_of(shift.view(), gauge_kind::dead_lamps), 0b111111);
}

TEST(LaterShifts, GrinnyWakesSoonerEachTimeAndOutrunsOnlyAPlayerWhoLooksAway) {
  Ticks last_grace = std::chrono::seconds(15);
  for (std::uint32_t number = 2; number <= classic_shifts; ++number) {
    Shift shift(
        number, 0,
        "shifts." + std::to_string(number) +
            ".flicker = {gap_min = 99, gap_max = 99}\nflicker = {gap_min = 99, gap_max = 99}");
    while (shift.state.grinny.state == sim::GrinnyState::dormant) shift.run(1);
    EXPECT_LT(shift.state.tick, std::exchange(last_grace, shift.state.tick));
    shift.place({3, 0, 8}, 0, {3, 0, -2});
    shift.run(1);
    EXPECT_LT(shift.state.grinny.top_speed, shift.rules.tuning.player.speed / 3);
    shift.place({3, 0, 8}, pi, {3, 0, -2});
    shift.run(1);
    EXPECT_GT(shift.state.grinny.top_speed, shift.rules.tuning.player.speed);
  }
}

TEST(LaterShifts, TheDeathDependsOnThePlaceAndTheDirectionAndComesASecondAfterTheGrowl) {
  struct Case {
    glm::vec3 player;
    float yaw;
    DeathKind death;
  };
  for (const auto& [player, yaw, death] :
       {Case{{3, 0, -1}, 0, DeathKind::stare}, Case{{3, 0, -1}, pi, DeathKind::behind},
        Case{{3, 0, -1}, pi / 2, DeathKind::floored}, Case{{0, 0, 1}, 0, DeathKind::lifted},
        Case{{5, 0, 7.5F}, 0, DeathKind::sunk}}) {
    Shift shift(3, 0, "shifts.3.grace = 0");
    shift.place(player, yaw, player - glm::vec3(0, 0, 1.2F));
    shift.run(120);
    EXPECT_GE(find_kind(shift.events, event_kind::caught)->tick -
                  find_kind(shift.events, event_kind::growl)->tick,
              std::chrono::seconds(1));
    EXPECT_EQ(shift.view().entities.front().look, static_cast<std::uint32_t>(death));
  }
}

class ShiftSessions : public Sessions {
 protected:
  static std::vector<std::string> shifts_offered(const Client& client) {
    std::vector<std::string> options;
    for (const pb::Interaction& offer : client.snapshot.interactions()) {
      if (offer.kind() == interaction_kind::shift) options.push_back(offer.option());
    }
    return options;
  }

  static int shift_shown(const Client& client) {
    return client.snapshot.gauges().empty() ? 1 : client.snapshot.gauges(0).value();
  }

  static pb::ServerMessage choose(Client& client, const std::string& shift) {
    return client.ask([&](pb::ClientMessage& request) {
      request.mutable_interact()->set_kind(std::string(interaction_kind::shift));
      request.mutable_interact()->set_option(shift);
    });
  }

  static pb::Join on_shift(std::uint32_t shift) {
    pb::Join join = seeded("a", 1);
    join.mutable_choices()->set_shift(shift);
    return join;
  }
};

TEST_F(ShiftSessions, AnEscapeOffersOnlyTheNextShiftAndARetryStaysOnIt) {
  pb::Join join = on_shift(0);
  join.add_tuning()->set_text("reach = { tape = 100, exit = 100 }");
  Client& client = joined(join);
  EXPECT_TRUE(choose(client, "2").has_refusal());
  std::set<std::string> footage;
  for (int shift = 1; shift < 6; ++shift) {
    EXPECT_TRUE(client.snapshot.panels().empty());
    finish(client, 10);
    ASSERT_EQ(client.snapshot.panels_size(), 1);
    EXPECT_TRUE(footage.insert(client.snapshot.panels(0).facts().topic()).second)
        << "each earns its own";
    EXPECT_THAT(shifts_offered(client), ElementsAre(std::to_string(shift + 1)));
    EXPECT_TRUE(choose(client, std::to_string(shift + 2)).has_refusal());
    choose(client, std::to_string(shift + 1));
    EXPECT_EQ(shift_shown(client), shift + 1);
    EXPECT_EQ(client.snapshot.tick(), 0U);
  }
  finish(client, 10);
  EXPECT_THAT(shifts_offered(client), ElementsAre());
  client.interact("retry");
  EXPECT_EQ(shift_shown(client), 6);
}

TEST_F(ShiftSessions, ADeathOffersNoOtherShift) {
  Client& client = joined(on_shift(3));
  finish(client, 600);
  EXPECT_EQ(client.snapshot.phase(), pb::PHASE_LOST);
  EXPECT_THAT(shifts_offered(client), ElementsAre());
}

TEST_F(ShiftSessions, OnlyTheHostChoosesTheShiftInTheLobby) {
  pb::Join join = playing("a");
  join.set_gather(true);
  Client& host = joined(join);
  Client& guest = joined(join);
  EXPECT_THAT(shifts_offered(host), ElementsAre("2", "3", "4", "5", "6"));
  EXPECT_TRUE(choose(guest, "4").has_refusal());
  choose(host, "4");
  EXPECT_EQ(guest.snapshot.screen(), "lobby");
  EXPECT_EQ(shift_shown(guest), 4);
  EXPECT_TRUE(guest.snapshot.entities(0).host());
  host.interact("start");
  EXPECT_EQ(guest.snapshot.screen(), "");
  EXPECT_EQ(shift_shown(guest), 4);
}

TEST_F(ShiftSessions, AShiftThatIsNotThereOrIsNotTheSessionsIsRefused) {
  EXPECT_EQ(connect().join(on_shift(7)).refusal().reason(), "There is no shift 7 in classic.");
  joined(on_shift(3));
  EXPECT_EQ(connect().join(on_shift(2)).refusal().reason(), "The session 'a' is on shift 3.");
  joined(on_shift(0));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
