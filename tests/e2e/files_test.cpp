// Tests every kind of file that users write, with editors' encodings and with common mistakes.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

// Each has a 5.0 on its second line that decides the result of its command.
struct Sample {
  std::string file;
  std::string text;
  std::string command;
};

std::vector<Sample> samples() {
  const auto hash_with = [](const std::string& flag) {
    return "nightshift-lab sim --max-ticks 960 --json " + flag + " \"$f\" | grep -o '\"hash.*'";
  };
  return {
      {"tuning.toml", "[player]\nspeed = 5.0\nradius = 0.25\n", hash_with("--tuning")},
      {"level.toml", R"(name = "Yard"
marker = [{ kind = "player", at = [0, 0, 5.0] }, { kind = "grinny", at = [0, 0, -5.5] },
          { kind = "tape", at = [4, 0, -2] }, { kind = "exit", at = [-1, 1.4, 5] }]
block = [{ kind = "floor", at = [0, -1, 0], size = [12, 1, 20.5] }]
sight = 30
)",
       hash_with("--level")},
      {"script.lua",
       "-- Goes east.\nlocal x = 5.0\nreturn { think = function()\n"
       "  return { walk_to = { x = x, z = -13.5 } }\nend }\n",
       hash_with("--bot idle --script")},
      {"inputs.jsonl", "{\"tick\": 0, \"forward\": 0.5}\n{\"tick\": 9, \"yaw\": 5.0}\n",
       hash_with("--inputs")},
      {"scenario.toml",
       "[tuning]\nplayer.speed = 5.0\nplayer.radius = 0.25\n[[input]]\nforward = 0.5\n"
       "[[expect]]\neventually = '''time > 0.5 and\nplayer.speed == 2.5'''\nwithin = 1.5\n",
       "nightshift-lab test \"$f\" | tail -1"},
  };
}

class Files : public testing::Test {
 protected:
  std::string result_of(const Sample& sample, const std::string& text,
                        const std::string& before = "") const {
    const std::string name = "mön fichier " + sample.file;
    here.write(name, text);
    const Finished run = here.run(before + "f='" + name + "'; " + sample.command);
    return run.output + run.errors;
  }

  std::string refusal_of(const std::string& name, const std::string& text) const {
    here.write(name, text);
    const Finished run = here.run("nightshift-lab check " + name);
    EXPECT_EQ(run.status, 2) << name;
    return run.errors;
  }

  Workplace here;
};

TEST_F(Files, MeanTheSameHoweverTheyAreSavedAndInAnyLocale) {
  // The shell cannot find this locale for itself, and says so; the programs that it starts can.
  const std::string german = "export LOCPATH=$PWD LC_ALL=de_DE 2>/dev/null; ";
  ASSERT_EQ(here.run("localedef -i de_DE -f ISO-8859-1 ./de_DE; " + german + "locale decimal_point")
                .output,
            ",\n");
  for (const Sample& sample : samples()) {
    SCOPED_TRACE(sample.file);
    const std::string& text = sample.text;
    const std::string clean = result_of(sample, text);
    EXPECT_THAT(clean, testing::ContainsRegex("^(.hash|1 passed)"));
    EXPECT_NE(result_of(sample, replaced(text, "5.0", "9.0")), clean)
        << "the sample proves nothing";
    EXPECT_EQ(result_of(sample, text, german), clean);
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          "\n" + replaced(text, "\n", "\n \n"), text.substr(0, text.size() - 1),
          replaced(text, "5.0", "5")}) {
      EXPECT_EQ(result_of(sample, variant), clean) << variant;
    }
  }
}

TEST_F(Files, ABadNumberIsRefusedWithItsLineWhateverEndsTheLines) {
  for (const Sample& sample : samples()) {
    // To Lua, most of these are good code.
    const auto slips = sample.file.ends_with(".lua")
                           ? std::vector{"5.0.0"}
                           : std::vector{"4,5", "nan", "NaN", "1e99", "\"5\"", "true"};
    for (const char* slip : slips) {
      const std::string text = replaced(replaced(sample.text, "5.0", slip), "\n", "\r\n");
      EXPECT_THAT(refusal_of(sample.file, text), testing::StartsWith(sample.file + ":2: ")) << slip;
    }
  }
}

TEST_F(Files, OnePastALimitIsRefused) {
  const std::string deep(500'000, '{');
  EXPECT_THAT(refusal_of("a.toml", "a = " + deep), HasSubstr(":1: the limit for nesting is 16"));
  EXPECT_THAT(refusal_of("a.lua", "return " + deep), AllOf(HasSubstr("a.lua:"), HasSubstr("nest")));
  EXPECT_THAT(refusal_of("a.jsonl", deep), HasSubstr(":1: the limit for a line is 1024 bytes"));

  // An endless file shows that the refusal does not wait for the end.
  for (const auto& [arguments, limit] :
       std::vector<std::pair<std::string, std::string>>{{"check", "1024"},
                                                        {"test", "1024"},
                                                        {"sim --tuning", "1024"},
                                                        {"sim --level", "1024"},
                                                        {"sim --script", "1024"},
                                                        {"sim --inputs", "32768"},
                                                        {"replay info", "131072"}}) {
    const Finished run = here.run("nightshift-lab " + arguments + " /dev/zero");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr("the limit for this file is " + limit + " KiB"));
  }
}

TEST_F(Files, ALevelPastALimitIsRefused) {
  const auto level_of = [](int count, const std::string& block) {
    std::string text = "name = 'x'\nsight = 9\n";
    while (count-- > 0) text += "[[block]]\nsize = [1, 1, 1]\n" + block + "\n";
    return text;
  };
  const std::string wall = "kind = 'wall'\nat = [0, 0, 0]\n";
  EXPECT_THAT(refusal_of("l.toml", level_of(4097, wall)), HasSubstr("limit is 4096 of 'block'"));
  EXPECT_THAT(refusal_of("l.toml", level_of(513, wall + "door = true")), HasSubstr("512 doors"));
  EXPECT_THAT(refusal_of("l.toml", level_of(1, wall + "text = '" + std::string(257, 'a') + "'")),
              HasSubstr("the limit for 'text' is 256 bytes"));
  EXPECT_THAT(refusal_of("l.toml", level_of(1, "at = [201, 0, 0]")), HasSubstr("-200 to 200"));
}

TEST_F(Files, ANameFromAFileIsPrintedAsPlainText) {
  const std::string level = replaced(samples()[1].text, "Yard", R"(<b>\n\u001B[2J🎈)");
  here.write("level.toml", level);
  EXPECT_THAT(
      here.run("nightshift-lab sim --level level.toml --record r; nightshift-lab replay info r")
          .output,
      HasSubstr("<b>??[2J🎈\n"));
  here.write("a\x1B[2J.toml", R"("\u001B[2J\n" = 1)");
  EXPECT_THAT(here.run("nightshift-lab check a*.toml").errors,
              testing::StartsWith("a?[2J.toml:1: unknown key '?[2J?'"));
}

TEST_F(Files, ASessionsNameIsPlainTextInTheLogAndNeverAPath) {
  RunningServer server({"--replays", here.path("kept/replays")});
  const auto play_in = [&](const std::string& name) {
    return run_to_end("nightshift-lab",
                      {"bot", "--connect", to_string(server.address), "--lockstep", "--max-ticks",
                       "5", "--record", here.path("own"), "--session", name});
  };
  const std::string longest = "../<b>{}%n" + std::string(18, 'a') + "🎈";
  EXPECT_EQ(play_in(longest).status, 0);
  for (const std::string& name : {"a" + longest, std::string("a\nb"), std::string("\x1B[2J")}) {
    const Finished refused = play_in(name);
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.errors, HasSubstr("up to 32 bytes of printable text"));
  }
  server.process.signal(SIGTERM);
  ASSERT_EQ(server.process.wait(test_patience), 0);
  EXPECT_THAT(server.log(), AllOf(HasSubstr("'" + longest + "'"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(here.run("find kept -type f").output,
              testing::MatchesRegex("kept/replays/[-0-9TZ_]+.nstape\n"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
