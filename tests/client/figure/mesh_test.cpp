#include <gtest/gtest.h>

#include <algorithm>
#include <glm/common.hpp>
#include <map>
#include <numeric>

#include "client/figure/grinny/parts.hpp"
#include "client/figure/grinny/pose.hpp"
#include "client/figure/grinny/skull.hpp"
#include "client/figure/surface_net.hpp"
#include "client/figure/watchman.hpp"
#include "tests/client/figure/mesh_of.hpp"

namespace nightshift::THIS_FILE {
namespace {

struct Bounds {
  glm::vec3 low{1e9F};
  glm::vec3 high{-1e9F};

  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  glm::vec3 size() const { return high - low; }
};

Bounds bounds_on(const figure::FigureMesh& mesh, std::initializer_list<figure::Bone> bones) {
  Bounds bounds;
  for (const figure::FigureVertex& vertex : mesh.vertices) {
    const figure::Bone strongest = vertex.bones[vertex.blend > 0.5F ? 1 : 0];
    if (std::ranges::count(bones, strongest) > 0) bounds.add(vertex.position);
  }
  return bounds;
}

// The bounds of each group of triangles that hang together.
std::vector<Bounds> pieces(const figure::FigureMesh& mesh) {
  std::vector<std::size_t> parent(mesh.vertices.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex];
    return vertex;
  };
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    parent[root(mesh.indices[i])] = root(mesh.indices[i - i % 3]);
  }
  std::map<std::size_t, Bounds> by_root;
  for (std::size_t i = 0; i < parent.size(); ++i) by_root[root(i)].add(mesh.vertices[i].position);
  std::vector<Bounds> found;
  found.reserve(by_root.size());
  for (const auto& piece : by_root) found.push_back(piece.second);
  return found;
}

std::vector<float> tooth_lengths(const figure::FigureMesh& teeth) {
  std::vector<float> lengths;
  for (const Bounds& tooth : pieces(teeth)) lengths.push_back(tooth.size().y);
  std::ranges::sort(lengths);
  return lengths;
}

// Positive if the triangles wind anticlockwise from outside.
float volume(const figure::FigureMesh& mesh) {
  float sum = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
    sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return sum;
}

TEST(SurfaceNet, MeshesABallToItsTrueSizeOnAnEvenOrACoarseningLattice) {
  const figure::Field ball = [](glm::vec3 point) { return glm::length(point) - 0.5F; };
  for (const float coarsening : {0.0F, 1.5F}) {
    const figure::FigureMesh mesh =
        figure::surface_net(ball, {glm::vec3(-0.7F), glm::vec3(0.7F), 0.03F, coarsening});
    EXPECT_NEAR(volume(mesh), 0.5236F, 0.01F);
    EXPECT_EQ(pieces(mesh).size(), 1U);
    for (const figure::FigureVertex& vertex : mesh.vertices) {
      ASSERT_NEAR(ball(vertex.position), 0, 0.001F);
      ASSERT_GT(glm::dot(vertex.normal, vertex.position), 0.49F);
    }
  }
}

TEST(Tube, FacesOutwards) {
  figure::FigureMesh mesh;
  figure::add_bead(mesh, {{0, 0, 0}, 1}, 1, {});
  EXPECT_GT(volume(mesh), 3);
  for (const figure::FigureVertex& vertex : mesh.vertices) {
    ASSERT_GT(glm::dot(vertex.normal, vertex.position), 0.5F);
  }
}

TEST(FigureMesh, IsSoundAndWithinItsBudget) {
  for (const figure::FigureKind kind : {&figure::grinny_model, &figure::watchman_model}) {
    for (const figure::Detail detail : {figure::Detail::distant, figure::Detail::close}) {
      const figure::FigureMesh mesh = mesh_of(kind, detail);
      EXPECT_LT(mesh.indices.size() / 3, detail == figure::Detail::close ? 36'000U : 12'500U);
      EXPECT_LT(std::ranges::max(mesh.indices), mesh.vertices.size());
      for (const figure::FigureVertex& vertex : mesh.vertices) {
        ASSERT_LT(glm::length(vertex.position), 2.6F);
        ASSERT_NEAR(glm::length(vertex.normal), 1, 0.001F);
        ASSERT_LT(std::ranges::max(vertex.bones), figure::max_bones);
        for (const float share : {vertex.colour.r, vertex.colour.g, vertex.colour.b, vertex.blend,
                                  vertex.openness, vertex.gloss, vertex.glow}) {
          ASSERT_TRUE(share >= 0 && share <= 1) << share;
        }
      }
    }
  }
}

class GrinnyMesh : public testing::TestWithParam<figure::Detail> {
 protected:
  const figure::FigureMesh mesh = mesh_of(&figure::grinny_model, GetParam());
};
INSTANTIATE_TEST_SUITE_P(, GrinnyMesh,
                         testing::Values(figure::Detail::distant, figure::Detail::close),
                         [](const auto& test) {
                           return figure::grinny::by_detail(test.param, "Distant", "Close");
                         });

TEST_P(GrinnyMesh, HasAboutThirtyUnevenTeethAndASmallerInnerRow) {
  const std::vector<float> outer = tooth_lengths(figure::grinny::build_outer_teeth(GetParam()));
  const std::vector<float> inner = tooth_lengths(figure::grinny::build_inner_teeth(GetParam()));
  EXPECT_NEAR(static_cast<double>(outer.size()), 30, 2);
  EXPECT_GT(outer.back(), 2 * outer.front());
  EXPECT_GT(inner.size(), 10U);
  EXPECT_LT(inner[inner.size() / 2], 0.8F * outer[outer.size() / 2]);
}

TEST_P(GrinnyMesh, IsHunchedWithAWideHeadHungInFrontOfASmallTorso) {
  const Bounds chest = bounds_on(mesh, {figure::grinny::bone::chest});
  const Bounds jaw = bounds_on(mesh, {figure::grinny::bone::jaw});
  const Bounds pupils =
      bounds_on(mesh, {figure::grinny::bone::pupil[0], figure::grinny::bone::pupil[1]});
  const Bounds pelvis = bounds_on(mesh, {figure::grinny::bone::pelvis});
  EXPECT_NEAR(chest.high.y, 2.2F, 0.05F);
  EXPECT_LT(pupils.high.y, chest.high.y - 0.25F);
  EXPECT_LT(pupils.high.z, pelvis.low.z - 0.5F);
  EXPECT_GT(jaw.size().x, 1.5F * pelvis.size().x);
}

TEST_P(GrinnyMesh, HasArmsThatNearlyReachTheFloorAndSmallFeet) {
  for (const std::size_t side : figure::both_sides) {
    const float fingertips = bounds_on(mesh, {figure::grinny::bone::fingertips[side]}).low.y;
    EXPECT_GT(fingertips, 0);
    EXPECT_LT(fingertips, 0.15F);
    const Bounds foot = bounds_on(mesh, {figure::grinny::bone::foot[side]});
    EXPECT_NEAR(foot.low.y, 0, 0.015F);
    EXPECT_LT(foot.size().z, 0.25F);
  }
}

TEST_P(GrinnyMesh, IsMostlyBlueWithATinyRedGlowDeepInEachSocket) {
  glm::vec3 felt(0);
  for (const figure::FigureVertex& vertex : mesh.vertices) {
    if (vertex.gloss == 0 && vertex.glow == 0) felt += vertex.colour;
    if (vertex.glow < 0.1F) continue;
    ASSERT_GT(vertex.colour.r, 20 * (vertex.colour.g + vertex.colour.b));
    const std::size_t side = vertex.position.x < 0 ? 0 : 1;
    ASSERT_EQ(vertex.bones[0], figure::grinny::bone::pupil[side]);
  }
  EXPECT_GT(felt.b, 1.4F * felt.r);
  for (const std::size_t side : figure::both_sides) {
    EXPECT_NEAR(bounds_on(mesh, {figure::grinny::bone::pupil[side]}).size().x, 0.012F, 0.008F);
    EXPECT_LT(figure::grinny::socket(figure::grinny::face::pupils[side], side), -0.04F);
    EXPECT_LT(figure::grinny::skull(figure::grinny::face::pupils[side]), -0.02F);
  }
}

TEST_P(GrinnyMesh, IsPureBlackInsideItsMawAndSockets) {
  int in_maw = 0;
  int in_sockets = 0;
  for (const figure::FigureVertex& vertex : figure::grinny::build_head(GetParam()).vertices) {
    const glm::vec3 point = vertex.position;
    if (figure::grinny::skull(point) > -0.05F || vertex.glow > 0 || point.y > 0.2F) continue;
    ++(figure::grinny::maw(point) < 0.02F ? in_maw : in_sockets);
    ASSERT_EQ(vertex.colour, glm::vec3(0));
    ASSERT_EQ(vertex.openness, 0);
  }
  EXPECT_GT(in_maw, 100);
  EXPECT_GT(in_sockets, 50);
}

TEST(GrinnyPose, AtRestLeavesTheJointsWhereTheMeshHasThem) {
  const figure::Figure figure = figure::grinny::posed({});
  for (const std::size_t side : figure::both_sides) {
    const glm::vec3 wrist = figure::on_side(figure::grinny::arm.tip, side);
    const glm::vec3 ankle = figure::on_side(figure::grinny::leg.tip, side);
    EXPECT_LT(glm::distance(
                  figure::carried(figure.bones[figure::grinny::bone::forearm[side]], wrist), wrist),
              1e-4);
    EXPECT_LT(glm::distance(figure::carried(figure.bones[figure::grinny::bone::shin[side]], ankle),
                            ankle),
              1e-4);
  }
}

TEST(GrinnyPose, TheJawTakesTheLowerTeethDownAndLeavesTheUpper) {
  const figure::Figure gaping = figure::grinny::posed({.jaw = 1});
  for (const figure::FigureVertex& vertex :
       figure::grinny::build_outer_teeth(figure::Detail::distant).vertices) {
    if (std::abs(vertex.position.x) > 0.1F) continue;
    const glm::vec3 rest = figure::grinny::from_face(vertex.position);
    const glm::vec3 moved =
        glm::mix(figure::carried(gaping.bones[vertex.bones[0]], rest),
                 figure::carried(gaping.bones[vertex.bones[1]], rest), vertex.blend);
    const bool lower = vertex.blend > 0.5F;
    ASSERT_NEAR(rest.y - moved.y, lower ? 0.25F : 0, lower ? 0.1F : 0.001F);
  }
}

TEST(Watchman, HoldsHisFlashlightOutWhereHeLooks) {
  const glm::vec3 level =
      figure::watchman::lens(figure::watchman::posed({.position = {5, 0, 5}, .yaw = 1.5708F}));
  const glm::vec3 raised = figure::watchman::lens(
      figure::watchman::posed({.position = {5, 0, 5}, .yaw = 1.5708F, .pitch = 0.8F}));
  EXPECT_LT(level.x, 4.6F);
  EXPECT_NEAR(level.y, 1.25F, 0.1F);
  EXPECT_GT(raised.y, level.y + 0.3F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
