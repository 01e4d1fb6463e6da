#include <gmock/gmock.h>

#include "proto/replay.pb.h"
#include "server/session/archive.hpp"
#include "server/session/resimulate.hpp"
#include "server/sim/state_hash.hpp"
#include "shared/replay/replay_format.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/recorded_game.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/replay_report.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;
using Chunks = std::vector<pb::ReplayChunk>;

const std::string& whole() {
  static const std::string bytes = record_a_loss();
  return bytes;
}

replay::Replay edited(const std::function<void(Chunks&)>& edit) {
  std::string_view rest = whole();
  replay::take_signature(rest);
  Chunks chunks;
  while (!rest.empty()) replay::take_chunk(rest, chunks.emplace_back());
  edit(chunks);
  std::string bytes = replay::replay_signature();
  for (const pb::ReplayChunk& chunk : chunks) bytes += replay::pack_chunk(chunk);
  return {"edited", bytes};
}

std::string error_opening(const std::string& bytes) {
  return error_from([&] { return replay::Replay("r", bytes).length(); });
}

TEST(Replay, StartsWithItsSignatureAndThenAZstdFrame) {
  using namespace std::string_view_literals;
  EXPECT_EQ(whole().substr(0, 24),
            "\x50\x2A\x4D\x18\x0C\0\0\0NSTAPE\r\n\x01\0\0\0\x28\xB5\x2F\xFD"sv);
}

TEST(Replay, HoldsEveryTickAndEventAndVerifies) {
  replay::Replay replay("r", whole());
  EXPECT_EQ(replay.damage(), "");
  EXPECT_EQ(replay.frame(replay.length()).snapshot().phase(), pb::PHASE_LOST);
  EXPECT_EQ(replay.frame(Ticks(0)).snapshot().entities(0).z(), 8);
  EXPECT_EQ(find_kind(replay.events(), event_kind::grinny_woke)->tick, Ticks(900));
  EXPECT_TRUE(lab::verify(replay, false).passed);
}

TEST(Replay, ReproducesJoinsLeavesPausesLateInputsAndTuning) {
  const std::vector<TextFile> tuning{{"quick.toml", "grinny.grace = 1"}};
  std::string bytes;
  const sim::Seat first{0};
  session::Game game(session::retuned(*session::load_setup("classic", {}), tuning), 1, {&first, 1},
                     [&](const session::ReplayPiece& piece) { bytes += piece(); });
  const std::vector<std::vector<sim::Command>> script{
      {sim::command::Pause{true}, sim::command::Pause{false}},
      {sim::command::Join{sim::Seat{2}}},
      {sim::command::Steer{sim::Seat{2}, {.strafe = 1}}},
      {sim::command::Wait{sim::Seat{2}}},
      {sim::command::Leave{first}}};
  sim::Events events;
  for (const std::vector<sim::Command>& commands : script) {
    for (const sim::Command& command : commands) game.apply(command);
    for (int tick = 0; tick < 24; ++tick) game.advance(events);
  }
  game.stop_recording();
  replay::Replay replay("r", bytes);
  std::uint64_t hash = 0;
  EXPECT_EQ(
      session::resimulate(replay, [&](const sim::Rules&,
                                      const sim::State& state) { hash = sim::state_hash(state); }),
      std::nullopt);
  EXPECT_EQ(hash, sim::state_hash(game.state()));
}

TEST(Replay, CutAtAnyByteItPlaysToTheLastWholeChunk) {
  Ticks reached{-1};
  for (std::size_t size = 0; size < whole().size();
       size += size < 64 || whole().size() - size < 16 ? 1 : 97) {
    const std::string cut = whole().substr(0, size);
    if (reached < Ticks(0) && error_opening(cut) != "no error") continue;
    replay::Replay replay("r", cut);
    ASSERT_GE(replay.length(), reached);
    reached = replay.length();
    ASSERT_EQ(replay.damage(), "The recording stops at tick " + std::to_string(reached.count()) +
                                   ": the file is cut short.");
    ASSERT_EQ(replay.frame(reached).snapshot().tick(), reached.count());
  }
  EXPECT_GE(reached, replay::Replay("r", whole()).length() - Ticks(120));
}

TEST(Replay, DamagedInTheMiddleItStopsThereAndSaysSo) {
  std::string bytes = whole();
  bytes[bytes.size() * 3 / 4] ^= 1;
  replay::Replay replay("r", bytes);
  EXPECT_GT(replay.length(), Ticks(100));
  EXPECT_THAT(replay.damage(), HasSubstr("a chunk is damaged"));
  EXPECT_THAT(lab::describe(replay, true).text, HasSubstr(R"("complete":false)"));
  EXPECT_THAT(lab::verify(replay, true).text, HasSubstr(R"("result":"incomplete")"));
  EXPECT_EQ(edited([](Chunks& chunks) { chunks.erase(chunks.begin() + 3); }).damage(),
            "The recording stops at tick 239: a chunk is missing.");
}

TEST(Replay, AForgedSnapshotIsFoundWhenItIsReachedAndItsChunkPlaysBlank) {
  replay::Replay replay = edited([](Chunks& chunks) {
    chunks[2].mutable_frames(10)->mutable_snapshot()->mutable_entities(0)->set_x(std::nanf(""));
  });
  EXPECT_EQ(replay.frame(Ticks(130)).snapshot().entities_size(), 0);
  EXPECT_THAT(replay.damage(), HasSubstr("blank from tick 120 to 239"));
  EXPECT_GT(replay.frame(Ticks(240)).snapshot().entities_size(), 0);
}

TEST(Replay, WhatCannotBePlayedIsRefusedWithTheCause) {
  EXPECT_EQ(error_opening("hello"), "r: this is not a NIGHT SHIFT replay");
  std::string newer = whole();
  newer[16] = 2;
  EXPECT_EQ(error_opening(newer),
            "r: its format is version 2, and this program reads up to version 1");
  for (const std::size_t size : {replay::max_chunk_bytes / 2, replay::max_chunk_bytes * 4}) {
    pb::ReplayChunk bomb;
    bomb.mutable_header()->mutable_level()->mutable_text()->resize(size, ' ');
    EXPECT_EQ(error_opening(replay::replay_signature() + replay::pack_chunk(bomb)),
              "r: a chunk inflates past the limit");
  }
}

TEST(Verify, NamesTheFirstTickThatDiffers) {
  const std::vector<void (*)(pb::ReplayFrame&)> forgeries{
      [](pb::ReplayFrame& frame) { frame.add_commands()->mutable_steer()->set_strafe(1); },
      [](pb::ReplayFrame& frame) { frame.add_commands()->set_seat(9); },
      [](pb::ReplayFrame& frame) { frame.set_hash(frame.hash() + 1); },
      [](pb::ReplayFrame& frame) { frame.mutable_snapshot()->mutable_entities(1)->set_x(3); },
      [](pb::ReplayFrame& frame) { frame.add_events()->set_kind("whisper"); },
  };
  for (const auto forge : forgeries) {
    replay::Replay replay = edited([&](Chunks& chunks) { forge(*chunks[2].mutable_frames(10)); });
    const lab::ReplayReport report = lab::verify(replay, false);
    EXPECT_FALSE(report.passed);
    EXPECT_EQ(report.text, "It first differs from the rules at tick 130.\n");
  }
}

TEST(Verify, SaysWhenTheRulesAreOlderAndTheReplayStillPlays) {
  replay::Replay replay = edited([](Chunks& chunks) {
    chunks[0].mutable_header()->set_rules_version(sim::rules_version - 1);
    chunks[0].mutable_header()->mutable_tuning(0)->set_text("a_key_that_is_no_more = 1");
  });
  EXPECT_THAT(lab::verify(replay, false).text, HasSubstr("are older than this program's"));
  EXPECT_EQ(replay.frame(replay.length()).snapshot().screen(), "signal_lost");
}

TEST(Verify, GivesAKeyThatIsNewerThanTheReplayItsBuiltInValue) {
  replay::Replay replay = edited([](Chunks& chunks) {
    std::string& tuning = *chunks[0].mutable_header()->mutable_tuning(0)->mutable_text();
    tuning.insert(tuning.find("catch_distance"), "# ");
  });
  EXPECT_TRUE(lab::verify(replay, false).passed);
}

TEST(Verify, SaysWhyASealedReplayCannotBeChecked) {
  replay::Replay replay =
      edited([](Chunks& chunks) { chunks[0].mutable_header()->set_sealed(true); });
  EXPECT_FALSE(lab::verify(replay, false).passed);
  EXPECT_THAT(lab::verify(replay, false).text, HasSubstr("of a campaign"));
  EXPECT_THAT(lab::describe(replay, true).text, HasSubstr(R"("seed":null)"));
}

TEST(Archive, ARecordingThatCannotBeWrittenIsReportedAndHarmsNothing) {
  const ScratchFolder folder;
  std::string problem;
  {
    session::Archive archive({.folder = folder.path("replays")},
                             [](const std::function<void()>& task) { task(); });
    std::filesystem::remove(folder.path("replays"));
    const auto recording = session::Archive::begin();
    archive.append(recording, [] { return std::string("bytes"); });
    archive.read(recording, 0, 9,
                 [&](const session::Archive::Excerpt& excerpt) { problem = excerpt.problem; });
  }
  EXPECT_EQ(problem, "The server could not write the replay: No such file or directory.");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
