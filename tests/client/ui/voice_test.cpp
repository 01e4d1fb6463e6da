// Tests what the player does and sees of voice: the talk key, the signs, muting and the options.
#include <gmock/gmock.h>

#include "client/figure/player_colour.hpp"
#include "client/ui/mutes.hpp"
#include "client/ui/settings_text.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Use = audio::MicrophoneUse;

struct SharedGame : UiDriver {
  SharedGame() : UiDriver(Source::playing) {
    context.join_address = "localhost:19970";
    context.speech = &speech;
  }

  Use use_with(Key key) {
    devices.set(key, true);
    frame();
    const Use use = interface.microphone_use();
    devices.set(key, false);
    frame();
    return use;
  }

  audio::SpeechStatus speech{.carried = true};
};

TEST(TalkKey, WorksInPlayInTheLobbyAndAtTheEndingButNotAlone) {
  SharedGame game;
  EXPECT_EQ(game.use_with(Key::v), Use::talk);
  EXPECT_EQ(game.use_with(Key::pad_down), Use::talk);
  EXPECT_EQ(game.interface.microphone_use(), Use::ready);
  game.frame_state.view.screen = "lobby";
  EXPECT_EQ(game.use_with(Key::v), Use::talk);
  EXPECT_EQ(game.use_with(Key::pad_down), Use::ready) << "here it moves the selection";
  game.end(Phase::lost);
  EXPECT_EQ(game.use_with(Key::v), Use::talk);
  game.context.join_address.clear();
  EXPECT_EQ(game.use_with(Key::v), Use::none);
}

TEST(TalkKey, IsOnlyALetterWhileThePlayerTypes) {
  SharedGame game;
  game.seat("Ann");
  game.frame_state.chatter.carried = true;
  game.tap({Key::t});
  EXPECT_EQ(game.use_with(Key::v), Use::held_back);
  game.tap({Key::escape});
  EXPECT_EQ(game.use_with(Key::v), Use::talk);
}

TEST(TalkKey, SaysOnceHowToTurnTheMicrophoneOn) {
  SharedGame game;
  game.tap({Key::v});
  EXPECT_THAT(game.text(), HasSubstr("OPTIONS, VOICE"));
  game.frame(10);
  game.tap({Key::v});
  EXPECT_THAT(game.text(), Not(HasSubstr("OPTIONS, VOICE")));
  game.speech.carried = false;
  game.tap({Key::v});
  EXPECT_THAT(game.text(), HasSubstr("Voice is off"));
}

TEST(SpeechSigns, NameWhoeverIsSpeakingInTheirColour) {
  SharedGame game;
  const EntityId ann = game.seat("Ann").id;
  game.seat("Ben");
  game.speech.speakers = {{watchman, 0.5F}, {ann, 0.5F}};
  game.frame();
  EXPECT_EQ(game.label("Ann").colour, figure::player_colour(ann));
  EXPECT_THAT(game.lines(), Contains("YOU"));
  EXPECT_THAT(game.lines(), Not(Contains("Ben")));
  expect_readable(game);

  const std::size_t untagged = game.overlay().plates.size();
  const auto tag_plates = [&](EntityId player) {
    game.interface.observe(game.context, game.scene, {{player}});
    return game.overlay().plates.size() - untagged;
  };
  EXPECT_GT(tag_plates(ann), tag_plates(game.frame_state.view.entities.back().id));
}

TEST(Mutes, FollowAPlayerToAnotherSeatAndDoNotPassToWhoeverTakesTheOldOne) {
  SharedGame game;
  const EntityId first = game.seat("Ann").id;
  const EntityId second = game.seat("Ben").id;
  View& view = game.frame_state.view;
  Mutes mutes;
  mutes.update(view, first);
  EXPECT_THAT(mutes.players(), ElementsAre(first));
  std::swap(view.entities[1].name, view.entities[2].name);
  mutes.update(view, EntityId::none);
  EXPECT_THAT(mutes.players(), ElementsAre(second));
  mutes.update(view, second);
  EXPECT_THAT(mutes.players(), ElementsAre());
}

TEST(VoiceOptions, ChooseADeviceTestItAndSayWhyItDoesNotWork) {
  audio::SpeechStatus speech{.problem = "No microphone was found.",
                             .devices = {"Headset", std::string(200, 'W')}};
  UiDriver driver;
  driver.context.speech = &speech;
  driver.click("OPTIONS");
  EXPECT_EQ(driver.interface.microphone_use(), Use::none);
  driver.click("VOICE");
  EXPECT_EQ(driver.interface.microphone_use(), Use::meter);
  EXPECT_THAT(driver.text(), HasSubstr("microphone is off"));
  driver.click("MICROPHONE");
  EXPECT_THAT(driver.lines(), Contains(speech.problem));

  driver.click("DEVICE");
  EXPECT_EQ(driver.settings.microphone.device, "Headset");
  driver.click("DEVICE");
  expect_readable(driver);
  EXPECT_EQ(sound_settings({"file", format_settings(driver.settings)}), driver.settings);
  driver.click("DEVICE");
  EXPECT_EQ(driver.settings.microphone.device, "");

  driver.click("HEAR YOURSELF");
  EXPECT_EQ(driver.interface.microphone_use(), Use::test);
  driver.click("SOUND");
  EXPECT_EQ(driver.interface.microphone_use(), Use::none);
  driver.click("VOICE");
  EXPECT_EQ(driver.interface.microphone_use(), Use::meter);
}

TEST(VoiceOptions, AnOlderFileKeepsTheKeysThatTalkChatAndPointWouldTake) {
  TextFile file{"settings.toml",
                "version = 4\n[keys]\nflashlight = ['V']\nuse = ['T', 'Q']\nmap = ['PadDown']\n"};
  const Settings before = sound_settings(file);
  EXPECT_TRUE(before.bindings.does(Key::v, Action::flashlight));
  EXPECT_EQ(before.bindings.keys(Action::use), (KeyPair{Key::t, Key::q}));
  EXPECT_EQ(before.bindings.first_key(Action::talk), Key::none);
  EXPECT_EQ(before.bindings.first_key(Action::chat), Key::none);
  EXPECT_FALSE(before.bindings.does(Key::q, Action::pin));

  Settings after = before;
  after.captions = true;
  EXPECT_THAT(with_changes(file, before, after), HasSubstr("version = 4"));
  for (const auto change :
       {+[](Settings& settings) { settings.microphone.on = true; },
        +[](Settings& settings) { settings.microphone.device = "A \"USB\" one"; },
        +[](Settings& settings) { settings.bindings.bind(Action::talk, 0, Key::pad_rb); }}) {
    after = before;
    change(after);
    const std::string text = with_changes(file, before, after);
    EXPECT_THAT(text, HasSubstr("version = 5"));
    EXPECT_EQ(sound_settings({"file", text}), after);
  }
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
