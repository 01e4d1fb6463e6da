// Tests that the settings which each release wrote, or would accept, still work.
#include <gmock/gmock.h>

#include <sstream>

#include "client/ui/option_text.hpp"
#include "client/ui/settings_text.hpp"
#include "tests/compat/releases.hpp"

namespace nightshift::THIS_FILE {
namespace {

// Each is like "[sound]music = 0.5". A comment is no part of it.
std::vector<std::string> values_in(const std::string& settings) {
  std::vector<std::string> values;
  std::istringstream lines(settings);
  for (std::string line, table; std::getline(lines, line);) {
    line.erase(std::min(line.find('#'), line.size()));
    line.erase(line.find_last_not_of(' ') + 1);
    if (line.starts_with('[')) {
      table = line;
    } else if (!line.empty() && !table.empty()) {
      values.push_back(table + line);
    }
  }
  return values;
}

TEST(ReleasedSettings, KeepEveryValueWhenTheyAreWrittenAgain) {
  for (const std::string& release : releases()) {
    const TextFile file = read_text_file(release + "/settings.toml");
    const ui::ParsedSettings parsed = ui::parse_settings(file);
    EXPECT_EQ(parsed.problem, "");
    EXPECT_THAT(values_in(ui::format_settings(parsed.settings)),
                testing::IsSupersetOf(values_in(file.text)));
  }
}

TEST(ReleasedSettings, CanHaveAnyValueOrKeyThatWasAllowed) {
  for (const std::string& release : releases()) {
    std::istringstream lines(read_text_file(release + "/options.txt").text);
    ui::Settings settings;
    for (std::string name, value; std::getline(lines, name, '=') && std::getline(lines, value);) {
      if (name == "key") {
        EXPECT_TRUE(platform::key_named(value)) << value;
      } else {
        EXPECT_NO_THROW(ui::set_option(settings, name, value, release));
      }
    }
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
