// Tests when the microphone is open, and when what it hears is sent.
#include <gmock/gmock.h>

#include "shared/text/bad_input.hpp"
#include "tests/client/audio/speech/call.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

using testing::HasSubstr;
using Use = MicrophoneUse;

// An intercom with one microphone, which hums as loudly as the test says.
struct Desk {
  struct Plugged final : Microphone {
    explicit Plugged(Desk& owner) : desk(owner) { ++desk.open; }
    Plugged(const Plugged&) = delete;
    Plugged& operator=(const Plugged&) = delete;
    ~Plugged() override { --desk.open; }

    std::optional<SpeechFrame> read(double now) override {
      if (std::exchange(read_at, now) == now) return std::nullopt;
      SpeechFrame frame{};
      float angle = 0;
      for (std::int16_t& sample : frame)
        sample = to_sample(desk.offset + desk.hum * std::sin(angle += 0.03F));
      return frame;
    }
    bool is_connected() const override { return desk.plugged; }

    Desk& desk;
    double read_at = -1;
  };

  // Returns how many packets were sent in that time.
  std::size_t run(Use use, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      intercom.update(frame_seconds, {.line = line, .view = &view, .use = use}, options);
      intercom.pump(now += frame_seconds);
    }
    return std::exchange(line->sent, {}).size();
  }

  bool plugged = true;
  int open = 0;
  int tries = 0;
  float hum = 5000;
  float offset = 0;
  double now = 0;
  View view{.self = Self{.entity = ann}};
  MicrophoneOptions options{.on = true};
  std::shared_ptr<FakeLine> line = std::make_shared<FakeLine>();
  Intercom intercom{{.open = [this](const std::string& name) -> std::unique_ptr<Microphone> {
                       ++tries;
                       if (!plugged || name == "Gone") return nullptr;
                       return std::make_unique<Plugged>(*this);
                     },
                     .list = [] { return std::vector<std::string>{"Headset"}; }}};
};

TEST(Microphone, StaysClosedUntilThePlayerTurnsItOn) {
  Desk desk;
  desk.options = {};
  for (const Use use : {Use::ready, Use::talk, Use::meter, Use::test})
    EXPECT_EQ(desk.run(use, 5), 0U);
  EXPECT_EQ(desk.tries, 0);
}

TEST(Microphone, IsClosedWheneverItIsNotNeeded) {
  Desk desk;
  const auto open_during = [&](Use use) {
    desk.run(use, 1);
    return desk.open;
  };
  EXPECT_EQ(open_during(Use::ready), 1);
  EXPECT_EQ(open_during(Use::none), 0);
  desk.line->open = false;
  EXPECT_EQ(open_during(Use::talk), 0) << "the host has turned voice off";
  EXPECT_EQ(open_during(Use::meter), 1);
  EXPECT_THAT(desk.intercom.status().devices, testing::ElementsAre("Headset"));
  desk.options.on = false;
  EXPECT_EQ(open_during(Use::meter), 0);
}

TEST(Microphone, ByDefaultSendsOnlyWhileTheKeyIsDownAndShowsThat) {
  Desk desk;
  EXPECT_EQ(desk.run(Use::ready, 20), 0U);
  EXPECT_EQ(desk.run(Use::talk, 20), 20U);
  ASSERT_EQ(desk.intercom.status().speakers.size(), 1U);
  EXPECT_EQ(desk.intercom.status().speakers[0].player, ann);
  EXPECT_EQ(desk.run(Use::ready, 30), 5U) << "the end of the last word";
  EXPECT_THAT(desk.intercom.status().speakers, testing::IsEmpty());
}

TEST(Microphone, LeftOpenItSendsNothingInSilenceOrWhileThePlayerTypes) {
  Desk desk;
  desk.options.talk_mode = TalkMode::open;
  EXPECT_EQ(desk.run(Use::ready, 20), 20U);
  EXPECT_EQ(desk.run(Use::held_back, 20), 0U);
  EXPECT_EQ(desk.run(Use::meter, 20), 0U);
  desk.hum = 300;
  desk.offset = 4000;
  EXPECT_EQ(desk.run(Use::ready, 50), 0U);
  desk.options.gain = 4;
  EXPECT_EQ(desk.run(Use::ready, 20), 20U);
  desk.options.threshold = 0.8F;
  EXPECT_LT(desk.run(Use::ready, 50), 20U);
}

TEST(Microphone, UnpluggedItSaysSoAndIsTriedAgainOnlyWhenAskedFor) {
  Desk desk;
  desk.run(Use::ready, 5);
  desk.plugged = false;
  desk.run(Use::ready, 500);
  EXPECT_THAT(desk.intercom.status().problem, HasSubstr("unplugged"));
  EXPECT_EQ(desk.open, 0);
  EXPECT_EQ(desk.tries, 1);
  desk.plugged = true;
  EXPECT_EQ(desk.run(Use::talk, 5), 5U);
  EXPECT_EQ(desk.intercom.status().problem, "");
}

TEST(Microphone, NoOtherStandsInForTheChosenOne) {
  Desk desk;
  desk.options.device = "Gone";
  EXPECT_EQ(desk.run(Use::talk, 5), 0U);
  EXPECT_THAT(desk.intercom.status().problem, HasSubstr("chosen microphone is missing"));
  desk.plugged = false;
  desk.options.device = "";
  desk.run(Use::meter, 1);
  EXPECT_EQ(desk.intercom.status().problem, "No microphone was found.");
}

TEST(Microphone, AFileWithNoSoundIsRefused) {
  ScratchFolder folder;
  EXPECT_THROW(read_recording(folder.write("empty.raw", "x")), BadInput);
  EXPECT_EQ(read_recording(folder.write("two.raw", "\x01\x02\xff\xff")), (Pcm{513, -1}));
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
