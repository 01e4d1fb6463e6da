#include <gtest/gtest.h>

#include <cmath>

#include "proto/protocol.pb.h"
#include "server/sim/views.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/net/wire/views.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::string_literals;

std::vector<std::string> frames_in(std::string_view bytes, std::size_t piece) {
  net::FrameReader reader(net::max_client_frame);
  std::vector<std::string> frames;
  while (!bytes.empty()) {
    const std::span<char> space = reader.space();
    const std::size_t count = bytes.copy(space.data(), std::min(piece, space.size()));
    bytes.remove_prefix(count);
    reader.received(count);
    while (const auto frame = reader.next()) frames.emplace_back(*frame);
  }
  return frames;
}

TEST(Framing, AHelloIsExactlyTheseBytes) {
  pb::ClientMessage message;
  message.mutable_hello()->set_version(1);
  std::string bytes;
  net::append_frame(message, bytes);
  EXPECT_EQ(bytes, "\x04\x12\x02\x08\x01");
}

TEST(Framing, FramesSurviveBeingSplitAnywhere) {
  const std::string largest(net::max_client_frame, 'x');
  const std::string bytes = "\x02hi\x00\x80\x80\x04"s + largest + "\x01!";
  for (const std::size_t piece : {1U, 3U, 1000U, 100'000U}) {
    EXPECT_EQ(frames_in(bytes, piece), (std::vector<std::string>{"hi", "", largest, "!"}));
  }
}

TEST(Framing, TooLongALengthIsRefusedBeforeItsBodyComes) {
  EXPECT_THROW(frames_in("\x81\x80\x04", 1), net::FrameTooLarge);
  EXPECT_THROW(frames_in(std::string(12, '\x80'), 1), net::FrameTooLarge);
}

TEST(Wire, AReusedMessageKeepsNothingOfTheLastFrame) {
  pb::ServerMessage crowd;
  crowd.set_id(7);
  crowd.mutable_snapshot()->add_entities()->set_kind("grinny");
  crowd.mutable_snapshot()->add_entities()->set_x(1);
  pb::ServerMessage alone;
  alone.mutable_snapshot()->add_entities()->set_id(1);
  pb::ServerMessage left;
  left.mutable_left()->set_reason("bye");
  const std::string unknown_body("\xA2\x06\x00", 3);

  pb::ServerMessage reused;
  for (const std::string& frame :
       {alone.SerializeAsString(), left.SerializeAsString(), unknown_body}) {
    ASSERT_TRUE(net::parse_server_frame(crowd.SerializeAsString(), reused));
    ASSERT_TRUE(net::parse_server_frame(frame, reused));
    EXPECT_EQ(reused.SerializeAsString(), frame);
  }
}

TEST(Wire, AViewComesBackAsItWent) {
  const Entity entity{EntityId(9), "player", "caught", Ticks(3), Ticks(213), {0.1F, 0.2F, 0.3F},
                      1,           -1,       0.4F,     7,        true,       true,
                      0.5F,        0.0F,     true,     0.25F};
  View view{2,        Ticks(99),         Phase::caught,
            true,     "paused",          Self{EntityId(9), {1, 2, 3}, 40, 2, EntityId(71)},
            {entity}, {{"tapes", 1, 6}}, {{"retry", EntityId(4)}}};
  view.open_doors.set(0).set(max_doors - 1);
  view.maze_doors.set(3).set(8).set(max_doors - 1);
  view.entities[0].score = 2;
  view.mind = {{Ticks(5),
                2,
                {1, 2, 3},
                0.5F,
                true,
                {{EntityId(1), {4, 5, 6}, 1, true}},
                {{"steps", {7, 8, 9}, Ticks(4)}},
                {{{3, 2, 1}, true}},
                Hint{{6, 5, 4}, 9, Ticks(3)},
                {{2, 0, 4}}},
               {"hungry", {{9, 8, 7}}},
               "lull",
               0.75F};
  pb::Snapshot snapshot;
  View copy;
  for (const View& sent : {view, View{}}) {
    net::to_proto(sent, snapshot);
    net::from_proto(snapshot, copy);
    EXPECT_EQ(copy, sent);
  }
}

TEST(Wire, FactsComeBackAsTheyWentAndLeaveNothingInAReusedMessage) {
  const Facts facts{"due",  "fuse",  "Bridge",     0,  {0, 5}, -2, "Ida",
                    "4417", "Paint", "2000-03-31", "a"};
  const auto view_with = [](const Facts& told) {
    return View{.self = Self{.facts = told},
                .objectives = {{.facts = told}},
                .interactions = {{.facts = told}},
                .panels = {{.lines = {{.facts = told, .chosen = true}}, .facts = told}}};
  };
  pb::Snapshot snapshot;
  pb::Event event;
  View copy;
  for (const Facts& sent : {facts, Facts{.storey = -1}, Facts{}}) {
    net::to_proto(view_with(sent), snapshot);
    net::from_proto(snapshot, copy);
    EXPECT_EQ(copy, view_with(sent));
    net::to_proto(Event{.facts = sent}, event);
    EXPECT_EQ(net::from_proto(event).facts, sent);
  }
}

TEST(Wire, WhatTheFirstReleaseSaidOnlyInWordsIsGivenItsFacts) {
  pb::Snapshot snapshot;
  net::to_proto(
      View{.panels = {{.kind = "crew_list",
                       .lines = {{"person", "Ida", "4417 | Paint | 2000-03-31 | Inside"}}},
                      {.kind = "mail",
                       .lines = {{"letter", "Roy", "Keys"},
                                 {"letter", "Roy", "Bays"},
                                 {"field", "Subject", "Bays"}}}}},
      snapshot);
  View view;
  net::from_proto(snapshot, view);
  EXPECT_EQ(view.panels[0].lines[0].facts, (Facts{.topic = "inside",
                                                  .person = "Ida",
                                                  .number = "4417",
                                                  .department = "Paint",
                                                  .date = "2000-03-31"}));
  EXPECT_FALSE(view.panels[1].lines[0].chosen);
  EXPECT_TRUE(view.panels[1].lines[1].chosen);
  const auto facts_of = [](const Event& old) {
    pb::Event event;
    net::to_proto(old, event);
    return net::from_proto(event).facts;
  };
  EXPECT_EQ(facts_of({.kind = "item_taken", .text = "fuse"}), Facts{.item = "fuse"});
  EXPECT_EQ(facts_of({.kind = "verdict", .text = "shut_in"}), Facts{.topic = "shut_in"});
  EXPECT_EQ(facts_of({.kind = "spoke", .text = "Evening."}), Facts());
}

TEST(Wire, ABriefingComesBackAsItWent) {
  const Block odd{"gate", {8, 0, -2}, {1, 2, 3}, 0.5F, true, false, true, "STAFF"};
  const Briefing briefing = sim::briefing_of(rules_of("overtime", "", {odd}));
  pb::Briefing message;
  net::to_proto(briefing, message);
  EXPECT_EQ(net::from_proto(message), briefing);
  message.mutable_level()->mutable_zones(0)->set_radius(1e5F);
  EXPECT_THROW(net::from_proto(message), net::BadMessage);
}

TEST(Wire, ASnapshotWithNonsenseInItIsRefused) {
  View view;
  pb::Snapshot not_a_number;
  not_a_number.add_entities()->set_x(NAN);
  EXPECT_THROW(net::from_proto(not_a_number, view), net::BadMessage);
  pb::Snapshot no_such_door;
  no_such_door.add_open_doors(max_doors);
  EXPECT_THROW(net::from_proto(no_such_door, view), net::BadMessage);
  pb::Snapshot too_many_doors;
  too_many_doors.set_maze_doors(std::string(max_doors / 8 + 1, '\1'));
  EXPECT_THROW(net::from_proto(too_many_doors, view), net::BadMessage);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
