// Tests Funhouse's choices and seats, through the protocol.
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using std::chrono::milliseconds;

class MazeTable : public Sessions {
 protected:
  MazeTable() { mode = funhouse_name; }

  static pb::Join against(const std::string& opponent, std::uint32_t cells = 0) {
    pb::Join join = playing("maze");
    join.mutable_choices()->set_opponent(opponent);
    join.mutable_choices()->set_cells(cells);
    return join;
  }

  static std::vector<std::string> contestants(const Client& client) {
    std::vector<std::string> names;
    for (const pb::Entity& entity : client.snapshot.entities()) {
      if (entity.kind() == entity_kind::contestant) names.push_back(entity.name());
    }
    return names;
  }
};

TEST_F(MazeTable, ABadChoiceIsRefusedWithItsCause) {
  Client& client = connect();
  EXPECT_EQ(client.join(against("ghost")).refusal().reason(),
            "The opponent is one of hunter, lurker, player, idle, careless, careful, camper, and "
            "not 'ghost'.");
  EXPECT_EQ(client.join(against("", 20)).refusal().reason(), "A maze has 19, 37 or 91 cells.");
  EXPECT_EQ(client.list().sessions_size(), 0);
}

TEST_F(MazeTable, AGameAgainstGrinnyOrABotIsForOneAndCanBePaused) {
  for (const char* opponent : {"", "careful"}) {
    Client& player = joined(against(opponent));
    EXPECT_EQ(player.snapshot.stage(), stage_kind::seeking);
    EXPECT_EQ(connect().join(playing("maze")).refusal().code(), pb::Refusal::FULL);
    EXPECT_EQ(player.interact("pause").snapshot().screen(), screen_kind::paused);
    player.leave();
  }
}

TEST_F(MazeTable, ADuelWaitsForItsSecondPlayerWhoNeedNotRepeatTheChoices) {
  pb::Join options = against("player", 19);
  options.set_name("Ann");
  Client& host = joined(options);
  pass(milliseconds(500));
  EXPECT_EQ(host.snapshot.stage(), stage_kind::waiting);
  EXPECT_EQ(host.list().sessions(0).seats(), 2);
  EXPECT_EQ(connect().join(against("", 91)).refusal().reason(),
            "The session 'maze' has a maze of 19 cells.");

  Client& guest = joined(playing("maze"));
  pass(milliseconds(100));
  EXPECT_EQ(guest.snapshot.stage(), stage_kind::seeking);
  EXPECT_EQ(contestants(guest), (std::vector<std::string>{"Ann", "Player 2"}));
  EXPECT_EQ(connect().join(playing("maze")).refusal().code(), pb::Refusal::FULL);
  EXPECT_TRUE(host.interact("pause").has_refusal());
}

TEST_F(MazeTable, WhoeverStaysWinsADuelAndCanWaitForAnother) {
  Client& host = joined(against("player"));
  Client& guest = joined(playing("maze"));
  pass(milliseconds(500));
  host.leave();
  pass(milliseconds(100));
  EXPECT_EQ(guest.snapshot.phase(), pb::PHASE_WON);
  EXPECT_EQ(guest.snapshot.panels(0).lines(0).kind(), verdict_cause::walked_out);
  EXPECT_EQ(guest.results.at(0).phase(), pb::PHASE_LOST);  // the first seat's
  EXPECT_EQ(contestants(guest), (std::vector<std::string>{"Player 1", "Player 2"}));
  for (const pb::Entity& entity : guest.snapshot.entities()) EXPECT_EQ(entity.score(), 0);

  EXPECT_EQ(guest.interact("retry").snapshot().stage(), stage_kind::waiting);
  joined(playing("maze"));
  pass(milliseconds(100));
  EXPECT_EQ(guest.snapshot.stage(), stage_kind::seeking);
}

TEST_F(MazeTable, AFlashThatIsAboutToBeTooOldOvertakesTheInputsBeforeIt) {
  for (const auto& [age, waited] : {std::pair(0U, 4U), std::pair(11U, 1U)}) {
    Client& player = joined(against("lurker"));
    pass(milliseconds(1005));
    const std::uint32_t sent = player.snapshot.tick();
    player.ask([&, shown = sent - age](pb::ClientMessage& request) {
      pb::Inputs& inputs = *request.mutable_inputs();
      inputs.set_first(1);
      for (int count = 0; count < 4; ++count) inputs.add_inputs();
      inputs.mutable_inputs(3)->set_flash(true);
      inputs.mutable_inputs(3)->set_shown(shown);
    });
    pass(milliseconds(200));
    std::vector<std::uint32_t> clicks;
    for (const pb::ServerMessage& message : player.inbox) {
      for (const pb::Event& event : message.events().events()) {
        if (event.kind() == event_kind::flash || event.kind() == event_kind::dry_click)
          clicks.push_back(event.tick() - sent);
      }
    }
    EXPECT_EQ(clicks, std::vector{waited});
    player.leave();
  }
}

TEST_F(MazeTable, ANewcomerToADuelThatIsOverGetsANewOne) {
  for (const bool gather : {false, true}) {
    pb::Join options = against("player");
    options.set_gather(gather);
    Client& host = joined(options);
    Client& quitter = joined(playing("maze"));
    if (gather) host.interact("start");
    pass(milliseconds(100));
    quitter.leave();
    pass(milliseconds(100));
    ASSERT_EQ(host.snapshot.phase(), pb::PHASE_WON);

    Client& newcomer = joined(playing("maze"));
    pass(milliseconds(100));
    for (Client* client : {&host, &newcomer}) {
      EXPECT_EQ(client->snapshot.phase(), pb::PHASE_PLAYING);
      EXPECT_EQ(client->snapshot.take(), 1);
      EXPECT_EQ(client->snapshot.screen(), gather ? screen_kind::lobby : "");
    }
    newcomer.leave();
    host.leave();
  }
}

TEST_F(MazeTable, InALobbyBothPlayersAreListedUntilTheHostStarts) {
  pb::Join options = against("player");
  options.set_gather(true);
  Client& host = joined(options);
  Client& guest = joined(playing("maze"));
  EXPECT_EQ(guest.snapshot.screen(), screen_kind::lobby);
  EXPECT_EQ(std::ranges::count(guest.snapshot.entities(), "player", &pb::Entity::kind), 2);
  host.interact("start");
  EXPECT_EQ(guest.snapshot.stage(), stage_kind::seeking);
  EXPECT_EQ(std::ranges::count(guest.snapshot.entities(), "player", &pb::Entity::kind), 1);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
