#include <gmock/gmock.h>

#include "client/scene/name_tags.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

// The viewer stands at the origin and faces north, where another player is.
struct Meeting {
  explicit Meeting(glm::vec3 other) {
    scene.entities = {{.id = EntityId{1}, .kind = "player", .state = "alive"},
                      {.id = EntityId{2}, .kind = "player", .state = "alive", .position = other}};
  }

  std::vector<scene::NameTag> tags() const { return scene::NameTags(briefing).update(1, scene); }

  Briefing briefing{.player = {.height = 1.8F}};
  scene::Scene scene{.camera = {.eye = {0, 2, 0}, .fov = pi / 2},
                     .beams = {{.origin = {0, 1.5F, 0}}}};
};

TEST(NameTags, HangOverTheHeadOfAnotherPlayerOnly) {
  const std::vector<scene::NameTag> tags = Meeting({1, 0, -5}).tags();
  ASSERT_THAT(tags, SizeIs(1));
  EXPECT_EQ(tags[0].player, EntityId{2});
  EXPECT_NEAR(tags[0].at.x, 0.1F, 1e-4);
  EXPECT_NEAR(tags[0].at.y, 0, 1e-4);
}

TEST(NameTags, NeedThePlayerNearLitAndInPlainSight) {
  EXPECT_THAT(Meeting({0, 0, -12}).tags(), IsEmpty());
  EXPECT_THAT(Meeting({0, 0, 2}).tags(), IsEmpty());

  Meeting aside({4, 0, -5});
  EXPECT_THAT(aside.tags(), IsEmpty());
  aside.scene.entities[1].beam = true;
  EXPECT_THAT(aside.tags(), SizeIs(1));

  Meeting hidden({0, 0, -5});
  hidden.briefing.level.blocks = {{.at = {0, 0, -3}, .size = {2, 3, 1}}};
  EXPECT_THAT(hidden.tags(), IsEmpty());
  hidden.scene.camera.cutaway = true;
  EXPECT_THAT(hidden.tags(), Contains(testing::Field(&scene::NameTag::player, EntityId{2})));
}

TEST(NameTags, OutlastAFlicker) {
  Meeting meeting({0, 0, -5});
  scene::NameTags tags(meeting.briefing);
  tags.update(1, meeting.scene);
  meeting.scene.beams.clear();
  EXPECT_GT(tags.update(0.1, meeting.scene).at(0).strength, 0.5F);
  EXPECT_THAT(tags.update(1, meeting.scene), IsEmpty());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
