#include <gmock/gmock.h>

#include "client/ui/option_text.hpp"
#include "client/ui/options.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/world/random.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using State = ParsedSettings::State;
using testing::HasSubstr;
using testing::ThrowsMessage;

ParsedSettings parse(const std::string& text) { return parse_settings({"settings.toml", text}); }

TEST(SettingsText, EveryValueOfEveryOptionSurvivesTheFile) {
  for (const Option& option : all_options()) {
    Settings settings;
    const auto value = [&](int step) {
      return option.range.low + static_cast<float>(step) * option.range.step;
    };
    for (int step = 0; value(step) <= option.range.high; ++step) {
      set_near(option, settings, value(step));
      ASSERT_EQ(parse(format_settings(settings)).settings, settings) << option.name;
    }
  }
}

TEST(SettingsText, EveryKeyThatCanBeBoundSurvivesTheFile) {
  for (const std::string& name : platform::key_names()) {
    if (!can_bind(*platform::key_named(name))) continue;
    Settings settings;
    settings.bindings.bind(Action::back, 0, platform::Key::none);
    settings.bindings.bind(Action::back, 1, *platform::key_named(name));
    ASSERT_EQ(parse(format_settings(settings)).settings, settings) << name;
  }
}

TEST(SettingsText, KeepsDefaultsForWhatIsLeftOut) {
  const ParsedSettings parsed = parse(R"(version = 4
    [controls]
    sensitivity = 2
    [keys]
    flashlight = ["e"]
    [picture]
    quality = "LOW"
    shape = "wide"
    frame_cap = 144.0
    [comfort]
    no_flash = true
    [sound]
    volume = 0.25)");
  Settings expected{.mouse_sensitivity = 2,
                    .frame_cap = 144,
                    .picture = {.quality = render::Quality::low, .wide = true},
                    .comfort = {.no_flash = true},
                    .sound = {.master = 0.25F}};
  expected.bindings.bind(Action::use, 0, platform::Key::none);
  expected.bindings.bind(Action::flashlight, 0, platform::Key::e);
  expected.bindings.bind(Action::flashlight, 1, platform::Key::none);
  EXPECT_EQ(parsed.state, State::sound);
  EXPECT_EQ(parsed.settings, expected);
}

TEST(SettingsText, AnyChangeOfKeysSurvivesAnEditOfAFileThatListsFew) {
  Random random{7};
  const std::vector<std::string> names = platform::key_names();
  TextFile file{"settings.toml", "keys = { flashlight = ['E'] } # few\n"};
  for (int change = 0; change < 200; ++change) {
    const Settings before = sound_settings(file);
    Settings after = before;
    const platform::Key key = *platform::key_named(names[random.below(names.size())]);
    after.bindings.bind(actions[random.below(actions.size())].action, random.below(2),
                        can_bind(key) ? key : platform::Key::none);
    file.text = with_changes(file, before, after);
    ASSERT_EQ(sound_settings(file), after) << file.text;
  }
  EXPECT_THAT(file.text, testing::EndsWith("} # few\n"));
}

TEST(SettingsText, ASlipInAnEditIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"[picture]\nbrightnes = 1", "settings.toml:2: unknown key 'brightnes'; did you mean 'brig"},
      {"[picture]\nfield_of_view = 111", ":2: 'field_of_view' must be a number from 60 to 110"},
      {"[picture]\nquality = 'ultra'", R"(:2: 'quality' must be one of "low", "medium", "high")"},
      {"[sound]\nvolume = nan", ":2: 'volume' must be a number"},
      {"[funhouse]\nopponent = 'lurkr'", ":2: The opponent is one of hunter, lurker,"},
      {"[funhouse]\nopponent = 'player'", ":2: this is the opponent of a solo game"},
      {"[funhouse]\ncells = 20", ":2: A maze has 19, 37 or 91 cells."},
      {"[keys]\nback = ['Spcae']", ":2: unknown key 'Spcae'; did you mean 'Space'?"},
      {"[keys]\nback = ['Escape']", ":2: 'Escape' is kept for the menus"},
      {"[keys]\nback = ['X', 'Y', 'Z']", ":2: an action has two keys at most"},
      {"[keys]\nback = ['X']\nleft = ['x']", ":3: 'X' is already the key for 'back'"}};
  for (const auto& slip : slips) {
    EXPECT_THAT([&] { parse(slip.first); }, ThrowsMessage<BadInput>(HasSubstr(slip.second)));
  }
}

TEST(SettingsText, TellsDamageFromALaterVersion) {
  EXPECT_EQ(parse("").state, State::damaged);
  EXPECT_EQ(parse("# NIGHT SHIFT wri").state, State::damaged);
  EXPECT_EQ(parse(std::string(64, '\0')).state, State::damaged);
  EXPECT_EQ(parse("version = 1\n[sound]\nvolume =").state, State::damaged);
  EXPECT_EQ(parse("version = 6").state, State::newer);
  EXPECT_EQ(parse("version = 6\n[smell]\nstrength = 1").state, State::newer);
}

TEST(SettingsText, AnOptionIsSetFromAWordOrRefusedWithTheCause) {
  Settings settings;
  set_option(settings, "captions", "On", "--set");
  set_option(settings, "vhs", "0", "--set");
  EXPECT_EQ(settings, (Settings{.picture = {.vhs = 0}, .captions = true}));
  for (const char* value : {"0,5", "nan", "2", "", "0.5x"}) {
    EXPECT_THAT([&] { set_option(settings, "vhs", value, "NIGHTSHIFT_VHS"); },
                ThrowsMessage<BadInput>(HasSubstr("NIGHTSHIFT_VHS: 'vhs' must be a number")));
  }
  EXPECT_THAT([&] { set_option(settings, "qualty", "low", "--set"); },
              ThrowsMessage<BadInput>(HasSubstr("did you mean 'quality'?")));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
