// Tests how the cast and the crew look through the tape effect, and Night Watch's flashes.
#include <gtest/gtest.h>

#include <functional>

#include "shared/modes/night_watch/kinds.hpp"
#include "tests/client/modes/night_watch/faces.hpp"
#include "tests/client/render/flash_meter.hpp"
#include "tests/client/render/frame_states.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

// A bare room with a lamp of each kind, which is quick to load and to draw.
const Briefing& cell() {
  static const Briefing briefing{
      .mode = std::string(night_watch_name),
      .level =
          {.sight = 25,
           .blocks = {{.kind = "floor", .at = {0, -1, 4}, .size = {8, 1, 16}},
                      {.kind = "wall", .at = {0, 0, -1.5F}, .size = {8, 3, 0.2F}, .yaw = pi}},
           .lamps =
               {{.kind = "bulb", .at = {0, 2.6F, 1}, .colour = {2, 1.8F, 1.3F}, .flicker = 0.6F},
                {.kind = "emergency", .at = {1, 2.6F, 0.5F}, .colour = {2.5F, 0.1F, 0.05F}}}},
      .player = {.eye_height = 1.6F, .speed = 4.5F}};
  return briefing;
}

// It stands at the origin, as the second entity.
client::FrameState facing(std::string_view kind, std::uint32_t look, float distance) {
  client::FrameState frame_state = encounter({0, 0, distance}, 0, 0, {0, 0, 0}, 0);
  frame_state.view.stage = stage_kind::round;
  Entity& entity = frame_state.view.entities[1];
  entity.kind = kind;
  entity.state = entity_state::idle;
  entity.look = look;
  return frame_state;
}

scene::Scene scene_of(const client::FrameState& frame_state) {
  return scene::SceneBuilder().play(0, cell(), frame_state, {}, {});
}

client::FrameState at_the_booth(const Face& face) {
  client::FrameState frame_state = facing(entity_kind::crew, packed(face), 1.3F);
  frame_state.view.screen = screen_kind::inspection;
  frame_state.view.panels = {{.kind = "papers", .subject = frame_state.view.entities[1].id}};
  return frame_state;
}

int pixels_changed(const render::Image& one, const render::Image& other, float by) {
  const auto changed = [&](glm::ivec2 at) {
    return glm::distance(colour_at(one, at), colour_at(other, at)) > by ? 1.0F : 0.0F;
  };
  return static_cast<int>(mean_over({}, changed) * test_window.x * test_window.y);
}

void expect_all_differ(const std::vector<render::Image>& images, float by, int pixels) {
  for (std::size_t i = 0; i < images.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      EXPECT_GT(pixels_changed(images[i], images[j], by), pixels) << i << " and " << j;
  }
}

TEST(CrewOnTape, AChangeOfAnyOneFeatureShowsAtTheBooth) {
  // One pose for all, so that only the face can differ.
  scene::Scene scene = scene_of(at_the_booth(plain_face));
  for (const auto& faces : faces_by_feature()) {
    SCOPED_TRACE(packed(faces.back()));
    std::vector<render::Image> images;
    for (const Face& face : faces) {
      scene.figures.at(0).look = packed(face);
      images.push_back(shoot(cell().level, scene));
    }
    expect_all_differ(images, 20, 25);
  }
}

TEST(CrewOnTape, EachTraceHasItsOwnShapeInEachPlaceAndShowsOnlyUnderUltraviolet) {
  client::FrameState frame_state = at_the_booth(plain_face);
  const auto with = [&](std::uint32_t traces) {
    frame_state.view.entities[1].traces = traces;
    return shoot(cell().level, scene_of(frame_state));
  };
  EXPECT_EQ(pixels_changed(with(0x5432), with(0), 0), 0);
  frame_state.view.entities[0].ultraviolet = true;
  for (unsigned place = 0; place < 4; ++place) {
    SCOPED_TRACE(place);
    std::vector<render::Image> images;
    for (std::uint32_t trace = 0; trace <= static_cast<std::uint32_t>(Trace::grip); ++trace) {
      images.push_back(with(trace << (4 * place)));
    }
    expect_all_differ(images, 50, 150);
  }
}

TEST(CastOnTape, EachHasItsOwnColourAtTenMetres) {
  std::vector<vec3> colours;
  for (std::uint32_t look = 0; look < cast_size; ++look) {
    const scene::Scene scene = scene_of(facing(entity_kind::cast, look, 10));
    const vec3 colour =
        mean_colour(shoot(cell().level, scene), patch_at(scene.camera, {0, 1.05F, 0}, 18));
    for (const vec3 other : colours) EXPECT_GT(glm::distance(colour, other), 10) << look;
    colours.push_back(colour);
  }
}

TEST(CastOnTape, AHeartShowsInTheDarkUnlessItHasStopped) {
  const auto red_of = [](std::string_view state) {
    client::FrameState frame_state = facing(entity_kind::cast, 0, 5);
    frame_state.view.entities[0].beam = false;
    frame_state.view.entities[1].state = state;
    scene::Scene scene = scene_of(frame_state);
    scene.lamps = {0, 0};
    return mean_colour(shoot(cell().level, scene, clean_tape),
                       patch_at(scene.camera, {0, 1.13F, 0.25F}, 8))
        .r;
  };
  EXPECT_GT(red_of(entity_state::idle), red_of(entity_state::husk) + 50);
}

float flashes_in(client::FrameState frame_state, double seconds,
                 const std::function<void(View&, int)>& script) {
  constexpr int frame_rate = 30;
  scene::SceneBuilder stage;
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < static_cast<int>(seconds * frame_rate); ++frame) {
    script(frame_state.view, frame);
    const scene::Scene& scene = stage.play(1.0 / frame_rate, cell(), frame_state, {}, {});
    meter.watch(shoot(cell().level, scene, {.quality = render::Quality::low, .brightness = 2}));
    frame_state.cut = false;
    frame_state.seconds += 1.0 / frame_rate;
  }
  return meter.flashes();
}

TEST(NightFlashing, ARageWithAFailingGeneratorStaysWithinTheLimit) {
  const auto rage = [](View& view, int frame) {
    view.stage = stage_kind::rage;
    view.entities[1].state = entity_state::raging;
    view.gauges = {{"power", frame / 3 % 2}, {"sanity", 1}};
  };
  EXPECT_LE(flashes_in(facing(entity_kind::cast, 5, 1), 2.5, rage), 3);
}

TEST(NightFlashing, MashingTheUvLampStaysWithinTheLimit) {
  const auto mash = [](View& view, int frame) {
    view.entities[0].ultraviolet = frame / 3 % 2 == 0;
    view.entities[1].traces = view.entities[0].ultraviolet ? 0x3333 : 0;
  };
  EXPECT_LE(flashes_in(at_the_booth({}), 2, mash), 3);
}

TEST(NightFlashing, MashingThroughTheCamerasStaysWithinTheLimit) {
  const auto mash = [](View& view, int frame) {
    Entity& camera = view.entities[1];
    const bool away = frame / 3 % 2 == 0;
    camera.position = {away ? 1 : 0, 2, 1};
    camera.yaw = away ? pi : 0;
    view.screen = screen_kind::computer;
    view.panels = {{.kind = "cctv", .subject = camera.id}};
  };
  EXPECT_LE(flashes_in(facing(entity_kind::camera, 0, 3), 2, mash), 3);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
