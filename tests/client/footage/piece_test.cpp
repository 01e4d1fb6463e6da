// Tests the files of footage, and the pieces that the game has.
#include <gmock/gmock.h>

#include "client/audio/voices.hpp"
#include "client/footage/screening.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/footage/piece_file.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/support/manual.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

const std::string head = "label = 'TEST'\nseconds = 4\ncamera = [{ at = 0 }]\n";

std::string refusal_of(const std::string& text) {
  try {
    const footage::Screening checked(footage::read_piece({"piece.toml", text}));
  } catch (const BadInput& error) {
    return error.what();
  }
  return "";
}

std::string words_at(const footage::Piece& piece, double seconds) {
  const footage::Screening screening(piece, to_ticks(seconds));
  std::string words;
  for (const scene::Label& label : screening.overlay(ui::Style({})).labels)
    words += label.text + " ";
  return words;
}

TEST(Footage, AMistakeIsRefusedWithItsLine) {
  const std::string actor = "[[actor]]\nname = 'A'\n";
  for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
           {"set = 'wee_world'", "wee_worlds"},
           {"strike = ['shelv']\nset = 'wee_worlds'", "shelf"},
           {"light = [{ at = 2 }, { at = 1 }]", "no earlier"},
           {"damage = [{ at = 9, seconds = 1 }]", "'at'"},
           {"sound = [{ at = 0, name = 'knockin' }]", "knocking"},
           {"line = [{ at = 0, speaker = 'A', text = \"\\u001b[2J\" }]", "printable"},
           {actor + "figure = 'griny'\npath = [{ at = 0 }]", "grinny"},
       }) {
    EXPECT_THAT(refusal_of(head + rest),
                testing::AllOf(HasSubstr("piece.toml:4"), HasSubstr(cause)));
  }
}

TEST(Footage, AMistakeInAPathIsRefusedWithItsOwnLine) {
  const std::string actor = head + "[[actor]]\nname = 'A'\nfigure = 'grinny'\npath = [{ at = 0, ";
  for (const char* mistake : {"pose = 'wavin' }]", "watch = 'B' }]"}) {
    EXPECT_THAT(refusal_of(actor + mistake), HasSubstr("piece.toml:7: unknown"));
  }
}

TEST(Footage, TheManualsPieceMovesItsActorAndShowsItsWords) {
  const footage::Piece piece =
      footage::read_piece({"manual", manual_example("footage.md", "toml", 0)});
  EXPECT_THAT(words_at(piece, 1), HasSubstr("03:00:01"));
  EXPECT_THAT(words_at(piece, 1), testing::Not(HasSubstr("I waited")));
  EXPECT_THAT(words_at(piece, 5), HasSubstr("I waited up for you."));

  const auto place_at = [&](int second) {
    footage::Screening screening(piece, std::chrono::seconds(second));
    return screening.advance(0, {}).figures.at(0).bones[0][3].z;
  };
  EXPECT_NEAR(place_at(5) - place_at(0), 5, 1);
}

TEST(Footage, EachLineIsSpokenWithinItsSubtitleAndBeforeTheNext) {
  ASSERT_GE(footage::piece_names().size(), 6U);
  for (const std::string& name : footage::piece_names()) {
    const footage::Piece& piece = footage::built_in_piece(name);
    float silent_from = 0;
    for (const footage::Line& line : piece.lines) {
      const audio::Samples sound = audio::spoken(line);
      const float peak = std::ranges::max(sound);
      const auto last = std::find_if(sound.rbegin(), sound.rend(),
                                     [&](float sample) { return sample > peak / 8; });
      const float seconds = static_cast<float>(sound.rend() - last) / audio::sample_rate;
      EXPECT_GT(seconds, 0.3F) << line.text;
      EXPECT_LE(seconds, line.seconds) << line.text;
      EXPECT_LE(silent_from, line.at) << line.text;
      silent_from = line.at + seconds;
    }
    EXPECT_LE(silent_from, piece.seconds) << name;
  }
}

TEST(Footage, TheServerChoosesThePieceAndItsCastAndGivesATranscript) {
  const footage::Showing showing{"inventory", Ticks(90), {{"Snaps", {5, "Mr Buttons"}}}};
  View view;
  view.panels.push_back(footage::panel_of(showing));
  EXPECT_EQ(footage::showing_in(view), showing);
  EXPECT_THAT(view.panels[0].lines,
              testing::Contains(testing::Field(&Line::text, "Guess which one.")));
  const footage::Piece cast = footage::cast_piece(showing);
  EXPECT_EQ(std::ranges::find(cast.actors, "Snaps", &footage::Actor::name)->look, 5U);

  view.panels[0].facts.topic = "from_a_later_release";
  EXPECT_EQ(footage::showing_in(view), std::nullopt);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
