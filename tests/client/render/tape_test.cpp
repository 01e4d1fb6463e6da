// Tests what the tape effect does to the picture, and to the text over it.
#include <gtest/gtest.h>

#include "client/modes/night_watch/figure/crew/photo.hpp"
#include "tests/client/render/frame_states.hpp"
#include "tests/client/render/shared_renderer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

const Briefing& classic() {
  static const Briefing briefing = classic_briefing();
  return briefing;
}

scene::Scene face_to_face() { return staged(classic(), encounter({3, 0, 0}, 0, 0, {3, 0, -3}, 0)); }

// Where a signal that falls from left to right makes its fall, in pixels.
struct Edge {
  float middle = 0;
  float width = 0;
};

template <typename Signal>
Edge find_edge(const render::Image& image, Signal signal) {
  constexpr int from = 290;
  constexpr int to = 350;
  const auto column = [&](int x) { return signal(mean_colour(image, {{x, 200}, {1, 80}})); };
  Edge edge{.middle = from};
  for (int x = from; x < to; ++x) {
    const float high = (column(x) - column(to)) / (column(from) - column(to));
    edge.middle += std::clamp(high, 0.0F, 1.0F);
    if (high > 0.2F && high < 0.8F) ++edge.width;
  }
  return edge;
}

TEST(Tape, BlursColourMoreThanBrightnessAndPlaysItLate) {
  // A board on the left is in reach of orange lamps, and a farther one behind it is not. The
  // cutaway's fill light keeps that one from black, which has no room for colour.
  const Level level{.sight = 45,
                    .blocks = {{.at = {-2, -2, -1.2F}, .size = {4, 4, 0.02F}},
                               {.at = {0, -9, -8}, .size = {18, 18, 0.02F}}},
                    .lamps = std::vector<Lamp>(4, {.at = {0, 3, 5.5F}, .colour = {100, 30, 0}})};
  const scene::Scene scene{.room = true, .camera = {.cutaway = true}};
  const auto orange = [](vec3 colour) { return glm::dot(colour, {0.596F, -0.274F, -0.322F}); };

  const render::Image worn = shoot(level, scene);
  EXPECT_GE(find_edge(worn, orange).width, find_edge(worn, brightness).width + 2);
  EXPECT_GT(find_edge(worn, orange).middle, find_edge(worn, brightness).middle + 0.7F);
  const render::Image clean = shoot(level, scene, clean_tape);
  EXPECT_LE(find_edge(clean, orange).width, 1);
  EXPECT_NEAR(find_edge(clean, orange).middle, 320, 0.5F);
}

// How much a still scene changes from one moment to the next.
float unrest(float threat, float strength) {
  scene::Scene scene = face_to_face();
  scene.wear.threat = threat;
  const render::Image first = shoot(classic().level, scene, {.vhs = strength});
  scene.clock += 0.5;
  return mean_difference(first, shoot(classic().level, scene, {.vhs = strength}));
}

TEST(Tape, DistortionGrowsWithTheThreat) {
  EXPECT_GT(unrest(0, 1), 1);
  EXPECT_GT(unrest(0.5F, 1), 1.3F * unrest(0, 1));
  EXPECT_GT(unrest(1, 1), 1.2F * unrest(0.5F, 1));
}

TEST(Tape, ItsFaultsCanBeTurnedDownToNothing) {
  EXPECT_LT(unrest(1, 0.5F), 0.75F * unrest(1, 1));
  EXPECT_EQ(unrest(1, 0), 0);
}

TEST(Tape, AFullGlitchHidesGrinnyAtAnyStrength) {
  scene::Scene with = face_to_face();
  scene::Scene without = with;
  without.figures.clear();
  const Patch face = patch_at(with.camera, {3, 1.7F, -2.7F}, 80);
  const auto contrast = [&](float glitch, float strength) {
    with.wear.glitch = without.wear.glitch = glitch;
    return mean_difference(shoot(classic().level, with, {.vhs = strength}),
                           shoot(classic().level, without, {.vhs = strength}), face);
  };
  EXPECT_GT(contrast(0.4F, 1), 20);
  EXPECT_LT(contrast(1, 1), 0.5F);
  EXPECT_LT(contrast(1, 0), 0.5F);
}

TEST(Tape, ASmearDissolvesGrinnyAndKeepsTheBrightness) {
  scene::Scene scene = face_to_face();
  const Patch face = patch_at(scene.camera, {3, 1.7F, -2.7F}, 80);
  const render::Image plain = shoot(classic().level, scene);
  scene.wear.smear = 1;
  const render::Image smeared = shoot(classic().level, scene);
  EXPECT_LT(mean_brightness(smeared, face), 0.8F * mean_brightness(plain, face));
  EXPECT_NEAR(mean_brightness(smeared), mean_brightness(plain), 2);
}

TEST(Tape, StaticIsGreyAndRestlessButSteadyOnAverage) {
  scene::Scene scene{.wear = {.snow = 1, .fade = 0.45F}};
  const render::Image first = shoot({}, scene);
  for (int frame = 1; frame <= 10; ++frame) {
    scene.clock = frame * 0.21;
    const render::Image image = shoot({}, scene);
    EXPECT_GT(mean_difference(image, first), 30);
    EXPECT_NEAR(mean_brightness(image), mean_brightness(first), 1.5F);
    EXPECT_NEAR(mean_colour(image).r, mean_colour(image).b, 1);
  }
}

TEST(Tape, FadesToBlack) {
  scene::Scene scene = face_to_face();
  scene.wear.fade = 1;
  EXPECT_EQ(mean_brightness(shoot(classic().level, scene)), 0);
}

TEST(Picture, TheSameSceneGivesTheSameFrameWhateverCameBefore) {
  scene::Scene scene = staged(classic(), encounter({5, 0, 8.8F}, 0, -0.4F, {5, 0, 6.5F}, 0.8F));
  const render::Image first = shoot(classic().level, scene, {}, busy_hud());
  shoot(classic().level, face_to_face(), {.quality = render::Quality::high, .wide = true});
  EXPECT_TRUE(shoot(classic().level, scene, {}, busy_hud()).rgb == first.rgb);
}

TEST(Picture, BrightnessRaisesThePictureAndNotTheOverlay) {
  const scene::Overlay overlay{.plates = {{{0, 0}, {40, 40}, {0.2F, 0.2F, 0.2F, 1}}}};
  const render::Image usual = shoot(classic().level, face_to_face(), {}, overlay);
  const render::Image raised =
      shoot(classic().level, face_to_face(), {.brightness = 1.6F}, overlay);
  EXPECT_GT(mean_brightness(raised), 1.5F * mean_brightness(usual));
  EXPECT_EQ(mean_difference(raised, usual, {{0, 0}, {40, 40}}), 0);
}

TEST(Picture, LiesBetweenBlackBars) {
  EXPECT_EQ(render::picture_area({1280, 720}, false).at, glm::ivec2(160, 0));
  EXPECT_EQ(render::picture_area({1280, 720}, true).size, glm::ivec2(1280, 720));
  const scene::Scene snow{.wear = {.snow = 1}};
  shoot({}, snow);
  const render::Image wide = shoot({}, snow, {.wide = true});
  EXPECT_EQ(mean_brightness(wide, {{0, 0}, {640, 60}}), 0);
  EXPECT_GT(mean_brightness(wide, {{0, 60}, {640, 360}}), 100);
  EXPECT_EQ(mean_brightness(wide, {{0, 420}, {640, 60}}), 0);
}

TEST(Picture, IsSavedAsAPngOrTheErrorNamesTheFile) {
  const ScratchFolder folder;
  const render::Image image{{1, 1}, {1, 2, 3}};
  render::save_png(image, folder.path("frame.png"));
  EXPECT_TRUE(folder.read("frame.png").starts_with("\x89PNG"));
  try {
    render::save_png(image, folder.path("frame.png/frame.png"));
    ADD_FAILURE() << "it did not throw";
  } catch (const std::runtime_error& error) {
    EXPECT_NE(std::string(error.what()).find("frame.png/frame.png"), std::string::npos);
  }
}

render::Image lettered(const std::string& text, scene::Align align = scene::Align::left) {
  return shoot({}, {}, clean_tape, {.labels = {{text, {320, 240}, 40, glm::vec4(1), align}}});
}

TEST(Overlay, SmallDarkRedTextStaysReadableOnTheWorstTape) {
  scene::Label label{"TAPES: 3 / 6 The tape ends", {200, 240}, 14, glm::vec4(1)};
  const render::Image shape = shoot({}, {}, clean_tape, {.labels = {label}});
  label.colour = {0.62F, 0.08F, 0.06F, 1};
  const Patch line{{200, 232}, {220, 18}};

  scene::Scene scene = face_to_face();
  for (const scene::TapeWear wear :
       {scene::TapeWear{.threat = 1, .glitch = 1}, {.threat = 1, .snow = 1}}) {
    scene.wear = wear;
    const render::Image image =
        shoot(classic().level, scene, {.quality = render::Quality::low}, {.labels = {label}});
    // The share of the pixels that are of a certain kind on a clean tape, and are red on this one.
    const auto red_share = [&](auto is_of_kind) {
      const glm::vec2 counts = mean_over(line, [&](glm::ivec2 at) {
        const vec3 colour = colour_at(image, at);
        return is_of_kind(colour_at(shape, at).g) ? glm::vec2(colour.r > colour.g + 50, 1)
                                                  : glm::vec2(0);
      });
      return counts.x / counts.y;
    };
    EXPECT_GT(red_share([](float ink) { return ink > 170; }), 0.8F);
    EXPECT_LT(red_share([](float ink) { return ink < 30; }), 0.06F);
  }
}

TEST(Overlay, TextHasADarkEdgeAgainstStatic) {
  const scene::Scene snow{.wear = {.snow = 1}};
  const scene::Overlay overlay{.labels = {{"■", {308, 240}, 40, glm::vec4(1)}}};
  const Patch just_above{{314, 228}, {12, 2}};
  EXPECT_LT(mean_brightness(shoot({}, snow, {}, overlay), just_above),
            0.6F * mean_brightness(shoot({}, snow), just_above));
}

TEST(Overlay, DrawsItsOwnCharactersAndABoxForAnyOther) {
  const render::Image box = lettered("漢");
  EXPECT_GT(mean_brightness(box), 0);
  EXPECT_EQ(mean_difference(lettered("\xff"), box), 0);
  std::vector<render::Image> seen{box, lettered(" ")};
  for (const char* character : {"é", "°", "’", "—", "…", "●", "▶", "◀", "▲", "▼", "■", "↑"}) {
    const render::Image image = lettered(character);
    for (const render::Image& other : seen) EXPECT_FALSE(image.rgb == other.rgb) << character;
    seen.push_back(image);
  }
}

TEST(Overlay, AlignsByCharactersAndNotBytes) {
  EXPECT_TRUE(lettered("é—●■", scene::Align::centre).rgb ==
              lettered("  é—●■  ", scene::Align::centre).rgb);
  const Patch left{{0, 0}, {320, 480}};
  const Patch right{{320, 0}, {320, 480}};
  EXPECT_EQ(mean_brightness(lettered("■", scene::Align::right), right), 0);
  EXPECT_EQ(mean_brightness(lettered("■", scene::Align::left), left), 0);
}

TEST(Overlay, ATurnedLabelRunsUpThePicture) {
  const scene::Label line{.text = "■■■■■■", .at = {320, 240}, .size = 40, .turn = pi / 2};
  const render::Image image = shoot({}, {}, clean_tape, {.labels = {line}});
  EXPECT_GT(mean_brightness(image, {{315, 110}, {10, 100}}), 100);
  EXPECT_LT(mean_brightness(image, {{350, 235}, {100, 10}}), 2);
}

TEST(Overlay, APortraitIsTheFacesOwnPhotograph) {
  constexpr glm::ivec2 size{figure::Photo::width, figure::Photo::height};
  const Face face{.skin = Skin::pink, .overalls = Overalls::orange};
  const render::Image image =
      shoot({}, {}, clean_tape,
            {.portraits = {{{0, 0}, size, packed(Face{}), figure::photo_of},
                           {{200, 0}, size, packed(face), figure::photo_of}}});
  const figure::Photo photo = figure::take_photo(face);
  const float difference = mean_over({{0, 0}, size}, [&](glm::ivec2 at) {
    const std::uint8_t* pixel = photo.rgba.data() + 4 * (std::ptrdiff_t{at.y} * size.x + at.x);
    return glm::distance(colour_at(image, at + glm::ivec2(200, 0)),
                         vec3(pixel[0], pixel[1], pixel[2]));
  });
  EXPECT_LT(difference, 3);
}

TEST(Overlay, AnOutlinedPlateIsHollow) {
  const render::Image image =
      shoot({}, {}, clean_tape, {.plates = {{{100, 50}, {80, 40}, {1, 0, 0, 1}, 2}}});
  EXPECT_EQ(colour_at(image, {101, 70}), vec3(255, 0, 0));
  EXPECT_EQ(colour_at(image, {140, 89}), vec3(255, 0, 0));
  EXPECT_LT(mean_colour(image, {{102, 52}, {76, 36}}).r, 2);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
