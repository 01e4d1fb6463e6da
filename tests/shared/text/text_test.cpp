#include <gmock/gmock.h>

#include "shared/text/address.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/toml_edit.hpp"
#include "shared/text/toml_reader.hpp"
#include "shared/text/unicode.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

float speed_in(const TextFile& file) {
  float speed = 0;
  TomlTable::read(file, [&](TomlTable& top) {
    top.table("player", [&](TomlTable& player) { player.get("speed", speed, 0, 12); });
  });
  return speed;
}

std::string error_in(const std::string& text) {
  return error_from([&] { speed_in({"a.toml", text}); });
}

TEST(Toml, OrdinaryFilesJustWork) {
  const ScratchFolder folder;
  for (const char* text : {"[player]\nspeed = 5.0\n", "\xEF\xBB\xBF[player]\r\n\r\nspeed = 5"}) {
    EXPECT_EQ(speed_in(read_text_file(folder.write("tuning.toml", text))), 5);
  }
}

TEST(Toml, EachMistakeIsNamedWithItsLine) {
  EXPECT_EQ(error_in("[player]\nsped = 4"), "a.toml:2: unknown key 'sped'; did you mean 'speed'?");
  EXPECT_EQ(error_in("\n[playr]"), "a.toml:2: unknown key 'playr'; did you mean 'player'?");
  for (const char* value : {"nan", "inf", "13", "true"}) {
    EXPECT_EQ(error_in(std::string("[player]\nspeed = ") + value),
              "a.toml:2: 'speed' must be a number from 0 to 12");
  }
  EXPECT_THAT(error_in("[player]\nspeed = 4,5"),
              testing::AllOf(HasSubstr("a.toml:2:"), HasSubstr("as in 4.5")));
  EXPECT_THAT(error_in("player.speed = '4'"), HasSubstr("from 0 to 12, with no quotes"));
  EXPECT_THAT(error_in("player.speed\u00A0= 4"), HasSubstr("no-break space"));
  for (const char* text : {"a = \u201Cwest\u201D", "a = west", "a = north", "a = idle", "a = True"})
    EXPECT_THAT(error_in(text), HasSubstr("text goes in straight quotes"));
  EXPECT_EQ(error_in("player = 1"), "a.toml:1: 'player' must be a table, as in [player]");
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Toml, DeepNestingIsRefused) {
  for (const std::string& deep :
       {repeated("a.", 100'000) + "a = 1", "[" + repeated("'=,'.", 100'000) + "a]",
        "a = " + repeated("[", 100'000), "a = " + repeated("{ a = ", 17),
        R"(a = { b = """\""""", c = '\', )" + repeated("d.", 100'000)}) {
    EXPECT_EQ(error_in("# It's deep.\n" + deep), "a.toml:2: the limit for nesting is 16 levels");
  }
}

TEST(Toml, DotsAndBracketsInCommentsTextAndNumbersAreNotNesting) {
  const std::string noise = repeated(".[{", 300);
  const std::string text = "# " + noise + "\na = '" + noise + "'\nb = \"\"\"\n\\\"" + noise +
                           "\"\"\"\nc = [" + repeated("[1.5], ", 300) + "]\nd = \"\"\n";
  EXPECT_THAT(TomlTable::keys_in({"a.toml", text}), testing::ElementsAre("a", "b", "c", "d"));
}

TEST(TextFile, SaysWhyAFileCannotBeUsed) {
  const ScratchFolder folder;
  const auto error_at = [](const std::string& path) {
    return error_from([&] { read_text_file(path); });
  };
  EXPECT_THAT(error_at(folder.path("none")), HasSubstr("none: cannot be read: No such file"));
  EXPECT_THAT(error_at(folder.path()), HasSubstr("Is a directory"));
  EXPECT_THAT(error_at("/dev/zero"), HasSubstr("the limit for this file is 1024 KiB"));
  EXPECT_THAT(error_at(folder.write("wide", "\xFF\xFE[")), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(error_at(folder.write("raw", {"a\n\0", 3})),
              HasSubstr("raw:2: this is not UTF-8 text"));
}

TEST(PlainText, KeepsCharactersAndDisarmsControls) {
  EXPECT_EQ(plain_text("Zoë 🎈"), "Zoë 🎈");
  EXPECT_EQ(plain_text("a\nb\x1B[2J\xC2\x9B"), "a?b?[2J?");
  EXPECT_EQ(plain_text("\xFF\xC0\x80\xF0\x9F"), "?????");
  EXPECT_EQ(plain_text("\uFFFF"), "?") << "XML forbids it";
  EXPECT_EQ(plain_text("ab🎈", 5), "ab") << "it is cut between characters";
}

TEST(PlainText, ALimitHoldsForTheComposedForm) {
  EXPECT_TRUE(is_plain("Zoe\u0308", 4));
  EXPECT_FALSE(is_plain("Zoe\u0308", 3));
  EXPECT_FALSE(is_plain("a\n", 9));
}

TEST(Unicode, TrimsEveryKindOfBlankAndNothingElse) {
  EXPECT_EQ(trimmed("\uFEFF\u00A0 \ta b\u3000\r\n"), "a b");
  EXPECT_EQ(trimmed(" \u200B"), "");
  EXPECT_EQ(trimmed("\xFF "), "\xFF");
}

TEST(TomlEdit, ChangesOneValueInEachFormOfTable) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"[t] # é\nk = 'é' # old\nb = 2", "[t] # é\nk = 7 # old\nb = 2\n"},
           {"[t]\nk = [\n  1,\n] # list\n", "[t]\nk = 7 # list\n"},
           {"  [ t ] # é\nb = 2\n", "  [ t ] # é\nk = 7\nb = 2\n"},
           {"t = { b = 'é', k = false }\n", "t = { b = 'é', k = 7 }\n"},
           {"t = { b = 2 }\n", "t = { k = 7, b = 2 }\n"},
           {"t = {}\n", "t = { k = 7 }\n"},
           {"# top\nt.b = 2\n[u]\n", "# top\nt.k = 7\nt.b = 2\n[u]\n"},
           {"[u]\nk = 1", "[u]\nk = 1\n\n[t]\nk = 7\n"}}) {
    std::string text = before;
    set_toml_value(text, "t", "k", "7");
    EXPECT_EQ(text, after);
  }
}

TEST(UnknownWord, ListsTheChoicesWhenNoneIsClose) {
  EXPECT_EQ(unknown_word("key", "speed", {"player", "seen"}),
            "unknown key 'speed'; did you mean 'seen'? The choices are player, seen");
}

TEST(Address, ReadsNamesAndBothKindsOfNumber) {
  EXPECT_EQ(parse_address("localhost:0"), (Address{"localhost", 0}));
  EXPECT_EQ(parse_address("127.0.0.1"), (Address{"127.0.0.1", 19970}));
  EXPECT_EQ(parse_address("[::1]:80"), (Address{"::1", 80}));
  EXPECT_EQ(to_string(Address{"::1", 80}), "[::1]:80");
  for (const char* text :
       {"", "80", ":80", "a:", "a:65536", "a:-1", "a:8x", "::1", "[::1", "[::1]80"}) {
    EXPECT_THAT(error_from([&] { parse_address(text); }), HasSubstr("is not HOST:PORT")) << text;
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
