#include "tools/python/core/task.hpp"

#include <gmock/gmock.h>

#include "shared/text/bad_input.hpp"

namespace nightshift::gym::THIS_FILE {
namespace {

TEST(Task, TakesASiteADifficultyAndTheLessonAsPythonWritesThem) {
  const Task task({.mode = "overtime",
                   .choices = {{"site", "showroom"}, {"difficulty", "easy"}, {"lesson", "True"}}});
  EXPECT_EQ(task.setup->files.variant, (modes::Variant{"showroom", "easy"}));
  EXPECT_TRUE(task.choices.value().lesson);
  EXPECT_FALSE(Task({.mode = "overtime", .choices = {{"lesson", "False"}}}).choices.value().lesson);
  EXPECT_THAT([] { return Task({.mode = "overtime", .choices = {{"lesson", "no"}}}); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("must be True or False")));
}

}  // namespace
}  // namespace nightshift::gym::THIS_FILE
