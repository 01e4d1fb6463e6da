// Tests that what a duellist is sent does not depend on a rival whom their light has not found.
#include "server/modes/funhouse/bot/bot.hpp"
#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/views.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/server/session/sessions.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

// The rival's input on each tick, given the yaw from where they began to where the viewer stands.
using Conduct = std::function<Input(int tick, float towards)>;

class MazeBytes : public Sessions {
 protected:
  struct Sent {
    std::string bytes;  // all that the first player was sent
    std::vector<std::string> events;
    bool saw_rival = false;
    glm::vec3 rival_went{0};
  };

  // The viewer never moves. It runs by the clock, as a game between people does.
  Sent duel(int doors_apart, const std::string& tuning, int ticks, const Conduct& conduct) {
    mode = funhouse_name;
    pb::Join terms = seeded("duel", 5, false);
    terms.mutable_choices()->set_opponent("player");
    terms.add_tuning()->set_text("maze.layout.middle_spawn = " + std::to_string(doors_apart));
    terms.add_tuning()->set_text(tuning);
    Client& viewer = joined(terms);
    Client& rival = joined(terms);
    pass(std::chrono::milliseconds(50));
    const glm::vec3 began = position_of(rival);
    const float towards = bearing(began, position_of(viewer));
    for (int tick = 0; tick < ticks; tick += 3) {
      rival.ask([&](pb::ClientMessage& request) {
        request.mutable_inputs()->set_first(static_cast<std::uint32_t>(tick) + 1);
        for (int next = tick; next < tick + 3; ++next)
          net::to_proto(conduct(next, towards), *request.mutable_inputs()->add_inputs());
      });
      pass(std::chrono::milliseconds(50));
    }
    Sent sent{viewer.bytes(), viewer.events, false, position_of(rival) - began};
    for (const pb::ServerMessage& message : viewer.inbox) {
      const pb::Snapshot& snapshot = message.snapshot();
      for (const pb::Entity& entity : snapshot.entities())
        sent.saw_rival |= entity.id() == 2 && snapshot.stage() == stage_kind::seeking;
    }
    rival.leave();
    viewer.leave();
    return sent;
  }

  static glm::vec3 position_of(const Client& client) {
    View view;
    net::from_proto(client.snapshot, view);
    return find_entity(view, view.self->entity)->position;
  }

  static bool heard(const Sent& sent, std::string_view kind) {
    return std::ranges::count(sent.events, kind) > 0;
  }

  static Input stands(int /*tick*/, float towards) { return {.yaw = towards}; }

  // Creeps through the door, and from just inside it does something else.
  static Conduct enters_and(const Conduct& then) {
    return [then](int tick, float towards) {
      return tick < 190 ? Input{.forward = 0.5F, .yaw = towards, .use = true} : then(tick, towards);
    };
  }
};

TEST_F(MazeBytes, ARivalOutOfEarshotLeavesNoTrace) {
  const std::string tuning = "maze.layout.door_share = 1";
  const Sent still = duel(6, tuning, 420, stands);
  const Sent busy = duel(6, tuning, 420, [](int tick, float towards) {
    const float yaw = std::round(towards / (pi / 3)) * (pi / 3) + (tick < 150 ? 0 : float(tick));
    return Input{.forward = tick < 150 ? 1.0F : 0, .yaw = yaw, .shove = tick % 20 == 0};
  });
  EXPECT_GT(glm::length(busy.rival_went), 3);
  EXPECT_TRUE(still.bytes == busy.bytes);
}

TEST_F(MazeBytes, OfOneNextDoorThereIsOnlyWhichDoor) {
  const Sent still = duel(1, "", 420, stands);
  const Sent pacing = duel(1, "", 420, [](int tick, float towards) {
    return Input{.forward = 0.5F, .yaw = towards + float(tick) / 50, .pitch = 0.4F};
  });
  EXPECT_TRUE(heard(still, event_kind::whine));
  EXPECT_GT(glm::length(pacing.rival_went), 0.5);
  EXPECT_TRUE(still.bytes == pacing.bytes);

  const Sent hurrying = duel(1, "", 420, [](int tick, float /*towards*/) {
    return Input{.forward = 1, .yaw = float(tick) / 25};
  });
  EXPECT_TRUE(heard(hurrying, event_kind::footfall));
  EXPECT_FALSE(hurrying.saw_rival);
}

TEST_F(MazeBytes, OfOneInTheSameDarkCellThereIsOnlyARoughDirection) {
  const Conduct waits = enters_and(stands);
  const Conduct closes_in = enters_and([](int tick, float towards) {
    return Input{.forward = tick < 230 ? 0.3F : 0, .yaw = towards};
  });
  const std::string dark = "maze.lamp.life = 0.1";
  const Sent far = duel(1, dark, 480, waits);
  const Sent near = duel(1, dark, 480, closes_in);
  EXPECT_GT(glm::length(far.rival_went), hex_grid::apothem);
  EXPECT_GT(glm::distance(far.rival_went, near.rival_went), 0.4);
  EXPECT_FALSE(far.saw_rival);
  EXPECT_TRUE(far.bytes == near.bytes);

  // With a light, the same two games can be told apart.
  const Sent lit = duel(1, "", 480, waits);
  EXPECT_TRUE(lit.saw_rival);
  EXPECT_FALSE(lit.bytes == duel(1, "", 480, closes_in).bytes);
}

std::string bytes_of_view(const sim::Rules& rules, const sim::State& state) {
  View view;
  sim::fill_view(rules, state, sim::Seat{0}, view);
  pb::Snapshot snapshot;
  net::to_proto(view, snapshot);
  return snapshot.SerializeAsString();
}

// Puts everyone else somewhere else, in another state.
sim::State with_the_others_changed(sim::State state) {
  funhouse::Round& round = std::any_cast<funhouse::MazeState&>(state.mode_state.value).round;
  state.players[1].body = state.grinny.body = {.position = {3, 0, 1}, .velocity = {1, 0, 1}};
  round.cells[1] = round.cells[2] = 1;
  round.seekers[1] = {.bulb = !round.seekers[1].bulb};
  round.grinny_held += Ticks(1000);
  round.hint.reset();
  return state;
}

void expect_only_rough(const Event& event, glm::vec3 listener) {
  const auto is_its_sill = [&](const hex_grid::Side& side) {
    return hex_grid::doorways()[side.door].sill == event.position;
  };
  if (event.position == glm::vec3(0) ||
      std::ranges::any_of(hex_grid::cells()[hex_grid::cell_at(listener)].sides, is_its_sill))
    return;
  EXPECT_NEAR(flat_distance(listener, event.position), 1.5, 0.001) << event.kind;
  EXPECT_NEAR(std::remainder(bearing(listener, event.position), from_degrees(30)), 0, 0.001);
}

TEST(MazeSecrecy, ThroughWholeGamesNoViewDependsOnAnUnlitBody) {
  const auto setup = session::load_setup(funhouse_name, {});
  const std::array seats{sim::Seat{0}};
  int sounds = 0;
  for (std::uint64_t seed = 0; seed < seeds_to_try(4); ++seed) {
    const sim::Command begin =
        sim::command::Begin{{.opponent = seed % 2 == 0 ? "hunter" : "careless", .cells = 19}};
    session::Game game(setup, seed, seats, {}, {&begin, 1});
    funhouse::Duellist bot("careful", seed);
    const funhouse::MazeState& own = *funhouse::maze_of(game.state());
    View view;
    for (sim::Events events; !own.round.verdict;) {
      sim::fill_view(game.rules(), game.state(), sim::Seat{0}, view);
      const funhouse::Seeker& seeker = own.round.seekers[0];
      const bool seen = find_entity(view, EntityId{2}) || find_entity(view, sim::grinny_entity);
      ASSERT_FALSE(seen && seeker.lamp.brightness == 0 && view.tick >= seeker.flashed + flash_time);
      if (!seen && view.tick.count() % 8 == 0) {
        ASSERT_TRUE(bytes_of_view(game.rules(), game.state()) ==
                    bytes_of_view(game.rules(), with_the_others_changed(game.state())));
      }
      sim::keep_heard(EntityId{1}, events);
      for (const Event& event : events) {
        if (event.entity == EntityId{1}) continue;
        EXPECT_EQ(event.entity, EntityId::none) << event.kind;
        if (event.kind == event_kind::door_shoved || event.kind == event_kind::door_slapped)
          continue;  // made before the listener's step of that tick
        expect_only_rough(event, game.state().players[0].body.position);
        ++sounds;
      }
      game.apply(sim::command::Steer{sim::Seat{0}, bot.play(view, events)});
      events.clear();
      game.advance(events);
    }
  }
  EXPECT_GT(sounds, 20);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
