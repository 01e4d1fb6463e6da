// Tests a bot's script against the rules: what it is told, and what its plans do.
#include "server/bots/lua/lua_bot.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "server/bots/skills/perception.hpp"
#include "server/session/game.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// A game in which a script with this body for `think` has the first seat.
class Played {
 public:
  explicit Played(const std::string& think, const std::string& mode = "classic")
      : setup_(session::load_setup(mode, {})),
        plan_(sim::briefing_of(setup_->rules)),
        script_(ai::compile_script(
            {"bot.lua", "return { api = 2, think = function(senses) " + think + " end }"})),
        game_(setup_, 0, std::span(sim::all_seats).first(1)),
        driver_(make_bot(), sim::Seat{0}) {}

  std::unique_ptr<bots::Bot> make_bot() {
    return std::make_unique<bots::LuaBot>(
        script_, plan_, setup_->rules.tuning.numbers, 0,
        [this](const std::string& line) {
          const std::size_t start = line.find(' ') + 1;
          printed.push_back(line.substr(start, line.rfind(" (tick ") - start));
        },
        informant);
  }

  const sim::Player& after(int ticks) {
    for (sim::Events events; ticks > 0 && !has_ended(game_.state().phase); --ticks) {
      driver_.play(game_);
      events.clear();
      game_.advance(events);
      driver_.hear(events);
    }
    return game_.state().players[0];
  }

  std::vector<std::string> printed;
  bots::LuaBot::Informant informant;

 private:
  std::shared_ptr<const session::Setup> setup_;
  lab::FloorPlan plan_;
  ai::CompiledScript script_;
  session::Game game_;
  bots::Driver driver_;
};

TEST(LuaBot, ThinksTenTimesASecondAndWithNoPlanStandsStill) {
  Played game("print(senses.tick)");
  const Body start = game.after(0).body;
  EXPECT_EQ(game.after(19).body, start);
  EXPECT_THAT(game.printed, ElementsAre("0", "6", "12", "18"));
}

TEST(LuaBot, FindsItsWayRoundWallsWhicheverWayItFaces) {
  const glm::vec3 corner(-11, 0, -15);
  for (const std::string face : {"nil", "{ x = 11, z = 15 }", "senses.tick / 20"}) {
    Played game("return { walk_to = { x = -11, z = -15 }, face = " + face + " }");
    EXPECT_LT(flat_distance(game.after(600).body.position, corner), 0.4) << face;
  }
}

TEST(LuaBot, WalksAtItsPaceAndWorksTheSwitch) {
  Played game("return { walk_to = { x = 0, z = 0 }, pace = 0.5, light = false, pitch = -0.5 }");
  const sim::Player& player = game.after(30);
  EXPECT_NEAR(glm::length(player.body.velocity), 2.25, 0.01);
  EXPECT_FLOAT_EQ(player.body.pitch, -0.5);
  EXPECT_FALSE(player.flashlight.on);
}

TEST(LuaBot, ThrowsAndHoldsItsBreath) {
  const Input thrown = Played("return { throw_ball = true }", "overtime").after(2).input;
  const Input held = Played("return { hold_breath = true }", "overtime").after(2).input;
  EXPECT_TRUE(thrown.throw_ball && !thrown.hold_breath);
  EXPECT_TRUE(held.hold_breath && !held.throw_ball);
}

TEST(LuaBot, GoesRoundFurnitureUntilItSeesItFallenAndRoundADoorThatItFindsLocked) {
  Played game(R"(
    local shelf = world.furniture()[1]
    print(world.path_length({ x = shelf.x, z = shelf.z - 1 }, { x = shelf.x, z = shelf.z + 1 }) < 3))",
              "overtime");
  const std::unique_ptr<bots::Bot> bot = game.make_bot();
  const EntityId me{1};
  View view{.self = Self{.entity = me}, .entities = {{.id = me}}};
  const auto think = [&] {
    view.tick += bots::decision_period;
    bot->play(view, {});
  };
  think();
  view.open_doors.set(0);
  think();
  view.open_doors.reset();
  think();
  view.entities.push_back({.id = door_entity(0), .kind = "door", .state = "locked"});
  think();
  EXPECT_THAT(game.printed, ElementsAre("false", "true", "true", "false"));
}

TEST(LuaBot, TurnsNoFasterThanAPerson) {
  Played game("return { face = 3 }");
  EXPECT_NEAR(game.after(6).body.yaw, bots::fastest_turn / 10, 1e-4);
  EXPECT_NEAR(game.after(30).body.yaw, 3, 1e-4);
}

TEST(LuaBot, SeesGrinnyOnlyInItsBeamAndOtherwiseHearsIt) {
  const std::string report = R"(
    for _, thing in ipairs(senses.entities) do print('sees ' .. thing.kind) end
    for _, event in ipairs(senses.events) do print('hears ' .. event.kind) end )";
  Played lit(report + "return { walk_to = { x = 0, z = 0 }, face = 0 }");
  lit.after(200);
  EXPECT_THAT(lit.printed, Contains("sees grinny"));

  Played dark(report + "return { walk_to = { x = 0, z = 0 }, face = 0, light = false }");
  dark.after(900);
  EXPECT_THAT(dark.printed, Not(Contains("sees grinny")));
  dark.after(600);
  EXPECT_THAT(dark.printed, Contains("hears footsteps"));
  EXPECT_EQ(std::ranges::count(dark.printed, "hears grinny_woke"), 1);
}

TEST(LuaBot, KnowsTheFloorPlanAndTheRulesButNotWhereTheTapesAre) {
  Played game(R"(
    local ahead, behind = { x = 0, z = senses.me.z - 5 }, { x = 0, z = senses.me.z + 2 }
    print(#world.markers('tape') + #world.markers('haunt') + #world.markers('grinny'))
    print(#world.markers('lookout') > 20)
    print(world.in_beam(ahead) and not world.in_beam(behind))
    print(math.floor(world.path_length(senses.me, ahead) + 0.5))
    print(world.rule('player.speed'))
    print(world.can_stand(nearest(ahead, world.markers('obstacle')))))");
  game.after(1);
  EXPECT_THAT(game.printed, ElementsAre("0", "true", "true", "5", "4.5", "false"));
}

TEST(LuaBot, AWrongPlanIsAnErrorThatNamesTheLineAndTheCause) {
  for (const auto& [plan, cause] : std::map<std::string, std::string>{
           {"{ walkto = senses.me }", "walk_to"},
           {"{ teleport = 1 }", "unknown bot's plan key 'teleport'"},
           {"{ face = 0 / 0 }", "face must be a number"},
           {"{ face = 'north' }", "face must be a table with x and z"},
           {"{ light = 0 }", "light must be true or false, not 0"},
           {"{ interact = 1 }", "interact must be an index of senses.interactions"},
           {"7", "think must return a table or nil"}}) {
    Played game("\nreturn " + plan);
    EXPECT_THAT([&] { game.after(1); }, testing::ThrowsMessage<bots::BotFailed>(testing::AllOf(
                                            HasSubstr("bot.lua:2: "), HasSubstr(cause))));
  }
}

// Lua that defines `classes`, each with its fields' types as the annotations write them.
std::string annotated_classes() {
  std::istringstream lines(
      read_text_file(NIGHTSHIFT_SOURCE "/server/content/scripts/meta/bot.lua").text);
  std::ostringstream lua;
  lua << "local classes, class = { Point = { x = 'number', y = 'number', z = 'number' } }\n";
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char letter) { return letter == ':' || letter == '?'; });
    std::string tag;
    std::string name;
    std::string type;
    std::istringstream(line) >> tag >> name >> type;
    if (tag == "---@field") lua << "class." << name << " = '" << type << "'\n";
    if (tag != "---@class") continue;
    lua << "class = {} classes." << name << " = class for key, kind in pairs(classes['" << type
        << "'] or {}) do class[key] = kind end\n";
  }
  return lua.str();
}

TEST(LuaBot, IsToldExactlyWhatTheAnnotationsSay) {
  const Facts facts{"a", "b", "c", 1, {2}, 3, "d", "e", "f", "g", "h"};
  const EntityId me{1};
  const View view{.self = Self{.entity = me, .usable = me, .facts = facts},
                  .entities = {{.id = me}, {.id = EntityId(9)}},
                  .objectives = {{.target = me, .facts = facts}},
                  .interactions = {{.target = me, .facts = facts}},
                  .open_doors = 1,
                  .gauges = {{"money", 5}},
                  .panels = {{.subject = me, .lines = {{.facts = facts}}, .facts = facts}}};
  const Event event{.entity = me, .facts = facts};
  Played game(annotated_classes() + R"(
    local function compare(path, value, expected)
      if expected:sub(-2) == '[]' then
        compare(path .. '[1]', value[1], expected:sub(1, -3))
      elseif classes[expected] then
        for key, inner in pairs(classes[expected]) do compare(path .. '.' .. key, value[key], inner) end
        for key in pairs(value) do
          if not classes[expected][key] then print(path .. '.' .. key .. ' is not annotated') end
        end
      elseif type(value) ~= expected:match('%a+') and math.type(value or '') ~= expected then
        print(path .. ' is not a ' .. expected)
      end
    end
    compare('senses', senses, 'BotSenses')
    print(senses.gauges.money .. ' ' .. #world.markers('door')))",
              "funhouse");
  game.informant = [] { return Entity{.id = EntityId(9)}; };
  game.make_bot()->play(view, {&event, 1});
  EXPECT_THAT(game.printed, ElementsAre("5 240"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
