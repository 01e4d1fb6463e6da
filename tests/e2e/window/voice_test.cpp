// Tests voice in the real window, with a file as its microphone, through a real server.
#include <gmock/gmock.h>

#include "client/audio/speech/codec.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(Voice, TheTalkKeySendsTheMicrophoneToAFriendAndTheFriendsAnswerLightsASign) {
  WindowDriver driver;
  driver.start_server("grinny.grace = 600");
  const std::string buzz = std::string(200, '\x10') + std::string(200, '\0');
  driver.begin_shift({"--speech", driver.home.write("buzz.raw", buzz), "--set", "microphone=true"});
  client::LiveGame game(
      {.server = parse_address(driver.address()), .session = "main", .name = "Ben"});
  const std::shared_ptr<client::SpeechLine> line = game.speech_line();
  const auto await = [&](const std::string& what, const std::function<bool()>& done) {
    driver.await(what, [&] {
      game.update(0.015, {});
      return done();
    });
  };
  await("a second seat", [&] { return line->is_open(); });
  driver.let_pass(Ticks(15));
  EXPECT_THAT(line->take(), testing::IsEmpty());

  driver.display.hold(platform::Key::v);
  audio::Decoder decoder;
  client::HeardSpeech heard;
  await("the buzz", [&] {
    for (const client::HeardSpeech& packet : line->take()) {
      heard = packet;
      if (audio::meter_level(decoder.decode(packet.opus)) > 0.4F) return true;
    }
    return false;
  });
  driver.display.release(platform::Key::v);
  EXPECT_TRUE(heard.at.has_value());

  // The second seat's row is level with the middle of the picture, and its colour is yellow.
  const ui::Rect sign = ui::Rect::around({607.5F, 240}, {13, 4});
  std::uint32_t number = 0;
  await("Ben's sign", [&] {
    line->send(number++, heard.opus);
    const glm::vec3 colour = driver.colour(sign);
    return colour.g > 70 && colour.g > 2 * colour.b;
  });
  driver.keep_picture("speaking");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
