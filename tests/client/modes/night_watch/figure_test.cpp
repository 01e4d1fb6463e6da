// Tests the cast's and crew's figures: meshes, motion, photographs and traces.
#include <gtest/gtest.h>

#include <glm/common.hpp>

#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/figure/cast/motion.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/motion.hpp"
#include "client/modes/night_watch/figure/crew/photo.hpp"
#include "client/modes/night_watch/figure/models.hpp"
#include "tests/client/figure/mesh_of.hpp"
#include "tests/client/modes/night_watch/faces.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

constexpr double frame_seconds = 1.0 / 60;

float level_floor(vec3 /*feet*/) { return 0; }

float scale_of(const figure::Figure& figure, figure::Bone bone) {
  return glm::length(vec3(figure.bones[bone][0]));
}

float yaw_of(const figure::Figure& figure, figure::Bone bone) {
  return bearing(vec3(0), -vec3(figure.bones[bone][2]));
}

bool is_sound(const figure::FigureMesh& mesh) {
  return !mesh.indices.empty() && std::ranges::max(mesh.indices) < mesh.vertices.size() &&
         std::ranges::all_of(
             mesh.vertices,
             [](const figure::FigureVertex& vertex) {
               return glm::length(vertex.position) < 3 &&
                      std::abs(glm::length(vertex.normal) - 1) < 0.01F &&
                      glm::length(vertex.colour) < 6 &&
                      std::max(vertex.bones[0], vertex.bones[1]) < figure::max_bones;
             });
}

struct Member {
  explicit Member(std::string_view state, Species species = Species::pig)
      : direction{.state = std::string(state), .watched = vec3(0, 1.6F, -3)},
        motion(species, direction, level_floor) {}

  // Gives the figures of each frame to `look`.
  template <typename Look>
  void run(double seconds, const Look& look) {
    for (long i = 0; i < std::lround(seconds / frame_seconds); ++i) {
      direction.whereabouts.seconds += frame_seconds;
      direction.whereabouts.position += velocity * static_cast<float>(frame_seconds);
      motion.advance(direction, level_floor);
      figures.clear();
      motion.add_figures(figures);
      look(figures.front());
    }
  }

  const figure::Figure& run(double seconds) {
    run(seconds, [](const figure::Figure& /*figure*/) {});
    return figures.front();
  }

  figure::cast::Direction direction;
  figure::cast::Motion motion;
  vec3 velocity{0};
  std::vector<figure::Figure> figures;
};

TEST(Clay, AddsCutsAndDyesInOrder) {
  constexpr vec3 red{1, 0, 0};
  constexpr vec3 green{0, 1, 0};
  figure::Clay clay;
  clay.add(figure::paired({{0.3F, 0, 0}, vec3(0.2F)}), red);
  clay.cut({{0.3F, 0, 0.2F}, vec3(0.1F)}, green);
  EXPECT_NEAR(clay.front(-0.3F, 0).z, 0.2F, 0.002F);
  EXPECT_NEAR(clay.front(0.3F, 0).z, 0.1F, 0.002F);
  for (const figure::FigureVertex& vertex : clay.mesh(0.02F).vertices) {
    const float from_hole = glm::distance(vertex.position, {0.3F, 0, 0.2F});
    if (from_hole < 0.102F || from_hole > 0.13F) {
      ASSERT_LT(glm::distance(vertex.colour, from_hole < 0.102F ? green : red), 0.01F);
    }
  }
}

TEST(CastMesh, EachIsWholeTallerThanAManAndWithinItsBudget) {
  for (std::uint32_t look = 0; look < cast_size; ++look) {
    for (const figure::Detail detail : {figure::Detail::distant, figure::Detail::close}) {
      const figure::FigureMesh mesh = mesh_of(&figure::cast_model, detail, look);
      ASSERT_TRUE(is_sound(mesh)) << look;
      EXPECT_LT(mesh.indices.size() / 3, detail == figure::Detail::close ? 20000 : 7000) << look;
      const auto height = [](const figure::FigureVertex& vertex) { return vertex.position.y; };
      EXPECT_NEAR(height(std::ranges::max(mesh.vertices, {}, height)), 2.05F, 0.15F) << look;
    }
  }
}

TEST(FigureMesh, AnyNumberFromAServerGivesOne) {
  for (const figure::FigureKind kind :
       {&figure::cast_model, &figure::crew_model, &figure::traces_model}) {
    EXPECT_TRUE(is_sound(mesh_of(kind, figure::Detail::distant, 0xffffffff, 0xfff1)));
  }
}

TEST(CrewMesh, EveryFeatureGivesAWholeOne) {
  for (const auto& faces : faces_by_feature()) {
    for (const Face& face : faces) {
      ASSERT_TRUE(is_sound(mesh_of(&figure::crew_model, figure::Detail::distant, packed(face))))
          << packed(face);
    }
  }
}

TEST(CastMotion, TheHeartSlowsAsItRunsDownRacesInARageAndStopsInAHusk) {
  const auto beats_in_ten_seconds = [](std::string_view state) {
    int beats = 0;
    bool was_full = true;
    Member(state).run(10.1, [&](const figure::Figure& figure) {
      const bool full = scale_of(figure, figure::cast::bone::heart) > 1.18F;
      beats += full && !was_full ? 1 : 0;
      was_full = full;
    });
    return beats;
  };
  EXPECT_EQ(beats_in_ten_seconds(entity_state::idle), 10);
  EXPECT_EQ(beats_in_ten_seconds(entity_state::run_down), 4);
  EXPECT_EQ(beats_in_ten_seconds(entity_state::raging), 26);
  EXPECT_EQ(beats_in_ten_seconds(entity_state::husk), 0);
}

TEST(CastMotion, AHuskHasNoLightInItAndHangsStill) {
  Member husk(entity_state::husk);
  const figure::Figure before = husk.run(1);
  for (const figure::Bone bone : {figure::cast::bone::flame, figure::cast::bone::eye[0],
                                  figure::cast::bone::glint[1], figure::cast::bone::coal[0]}) {
    EXPECT_LT(scale_of(before, bone), 0.01F);
  }
  EXPECT_EQ(husk.run(2).bones[figure::cast::bone::head], before.bones[figure::cast::bone::head]);
}

TEST(CastMotion, TheEyesFollowAtOnceAndTheHeadTooLate) {
  Member member(entity_state::astray);
  member.direction.watched = {-3, 1.6F, -3};
  EXPECT_NEAR(yaw_of(member.run(0.6), figure::cast::bone::head), 0, 0.01F);
  EXPECT_GT(yaw_of(member.figures.front(), figure::cast::bone::eye[0]), 0.3F);
  EXPECT_NEAR(yaw_of(member.run(1), figure::cast::bone::head), pi / 4, 0.01F);
}

TEST(CastMotion, TheGrinGrowsThroughARagingOneAndGoesAgain) {
  Member member(entity_state::idle);
  member.run(1);
  EXPECT_EQ(member.figures.size(), 1U);
  member.direction.state = entity_state::raging;
  member.run(0.3);
  const float early = scale_of(member.figures.at(1), 0);
  member.run(1);
  EXPECT_EQ(member.figures.at(1).kind, &figure::grin_model);
  EXPECT_GT(scale_of(member.figures.at(1), 0), 2 * early);
  member.direction.state = entity_state::idle;
  member.run(1);
  EXPECT_EQ(member.figures.size(), 1U);
}

TEST(CastMotion, EachStateHasAPostureOfItsOwn) {
  using namespace entity_state;
  const figure::biped::Build build = figure::cast::build_of(figure::cast::mr_buttons);
  std::vector<std::array<vec3, 3>> seen;
  for (const auto state :
       {idle, run_down, hungry, astray, walking, following, tended, raging, husk, prowling}) {
    const figure::Figure figure = Member(state).run(2);
    const std::array points{
        figure::carried(figure.bones[figure::cast::bone::head], {0, 2, -0.3F}),
        figure::carried(figure.bones[figure::cast::bone::hand[0]],
                        figure::on_side(build.arm.tip, 0)),
        figure::carried(figure.bones[figure::cast::bone::hand[1]], build.arm.tip)};
    for (const auto& other : seen) {
      float apart = 0;
      for (std::size_t i = 0; i < points.size(); ++i) apart += glm::distance(points[i], other[i]);
      EXPECT_GT(apart, 0.2F) << state;
    }
    seen.push_back(points);
  }
}

TEST(CastMotion, OneFootIsAlwaysPlantedAsItWalks) {
  Member member(entity_state::walking);
  member.velocity = {0, 0, -1.3F};
  const figure::Limb leg = figure::cast::build_of(figure::cast::mr_buttons).leg;
  figure::Pair<vec3> before{};
  int sliding = 0;
  member.run(5, [&](const figure::Figure& figure) {
    float least = 1;
    for (const std::size_t side : figure::both_sides) {
      const vec3 ankle = figure::carried(figure.bones[figure::cast::bone::foot[side]],
                                         figure::on_side(leg.tip, side));
      least = std::min(least, glm::distance(std::exchange(before[side], ankle), ankle));
    }
    sliding += least > 0.006F ? 1 : 0;
  });
  EXPECT_LT(sliding, 15) << "of 300 frames; both may move on the one in which they change over";
}

TEST(CrewMotion, EachQuirkShowsWithinFiveSecondsAndAnHonestFaceBlinks) {
  namespace bone = figure::crew::bone;
  const auto film = [](std::string_view pose) {
    figure::crew::Motion motion(0, {}, level_floor);
    std::vector<figure::Figure> frames;
    for (int frame = 0; frame < 150; ++frame) {
      motion.advance({.whereabouts = {.seconds = frame / 30.0}, .pose = std::string(pose)},
                     level_floor);
      frames.push_back(motion.figures().front());
    }
    return frames;
  };
  const std::vector<figure::Figure> honest = film("");
  const auto lid = [](const figure::Figure& one) {
    return (glm::inverse(one.bones[bone::head]) * one.bones[bone::lid[0]])[1].z;
  };
  EXPECT_GT(lid(std::ranges::max(honest, {}, lid)) - lid(std::ranges::min(honest, {}, lid)), 0.3F);
  for (const std::string_view quirk : pose_kind::quirks) {
    const std::vector<figure::Figure> odd = film(quirk);
    const vec3 rim = figure::crew::build.eye + vec3(0, 0.02F, 0);
    float furthest = 0;
    for (std::size_t frame = 0; frame < odd.size(); ++frame) {
      for (const figure::Bone part : {bone::eye[1], bone::jaw})
        furthest =
            std::max(furthest, glm::distance(figure::carried(odd[frame].bones[part], rim),
                                             figure::carried(honest[frame].bones[part], rim)));
    }
    EXPECT_GT(furthest, 0.02F) << quirk;
  }
}

TEST(CrewMotion, TheJawMovesOnlyInSpeechAndTheForearmsRiseForTheLamp) {
  const auto after_a_second = [](figure::crew::Direction direction) {
    figure::crew::Motion motion(0, {}, level_floor);
    direction.whereabouts.seconds = 1;
    motion.advance(direction, level_floor);
    return motion.figures().front();
  };
  const auto gape = [](const figure::Figure& figure) {
    const vec3 chin = figure::crew::head_middle + vec3(0, -0.1F, -0.1F);
    return glm::distance(figure::carried(figure.bones[figure::crew::bone::jaw], chin),
                         figure::carried(figure.bones[figure::crew::bone::head], chin));
  };
  const auto wrist_height = [](const figure::Figure& figure) {
    return figure::carried(figure.bones[figure::crew::bone::hand[1]], figure::crew::build.arm.tip)
        .y;
  };
  EXPECT_LT(gape(after_a_second({})), 1e-5);
  EXPECT_GT(gape(after_a_second({.speaking = true})), 0.001F);
  EXPECT_LT(wrist_height(after_a_second({})), 0.9F);
  EXPECT_GT(wrist_height(after_a_second({.examined = true})), 1.35F);
}

TEST(Photo, ShowsEveryValueOfEveryFeatureAndIsTheSameEachTime) {
  EXPECT_EQ(figure::take_photo(plain_face).rgba, figure::take_photo(plain_face).rgba);
  for (const auto& faces : faces_by_feature()) {
    std::vector<figure::Photo> photos;
    for (const Face& face : faces) {
      const figure::Photo photo = figure::take_photo(face);
      ASSERT_EQ(photo.rgba.size(), std::size_t{4} * figure::Photo::width * figure::Photo::height);
      for (const figure::Photo& other : photos) {
        int changed = 0;
        for (std::size_t i = 0; i < photo.rgba.size(); ++i)
          changed += std::abs(photo.rgba[i] - other.rgba[i]) > 20 ? 1 : 0;
        EXPECT_GT(changed, 30) << packed(face);
      }
      photos.push_back(photo);
    }
  }
}

TEST(Traces, EachLiesOnItsOwnPartOfTheBody) {
  constexpr std::array<glm::vec2, 4> heights{
      {{1.52F, 1.73F}, {1.35F, 1.49F}, {1.08F, 1.34F}, {0.85F, 1.07F}}};
  for (std::size_t place = 0; place < heights.size(); ++place) {
    for (const Trace trace :
         {Trace::spatter, Trace::drips, Trace::smudge, Trace::seam, Trace::grip}) {
      Traces traces{};
      traces[place] = trace;
      const figure::FigureMesh mesh =
          mesh_of(&figure::traces_model, figure::Detail::close, packed(plain_face), packed(traces));
      ASSERT_TRUE(is_sound(mesh));
      for (const figure::FigureVertex& vertex : mesh.vertices) {
        ASSERT_EQ(vertex.position.y,
                  std::clamp(vertex.position.y, heights[place].x, heights[place].y))
            << place;
      }
    }
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
