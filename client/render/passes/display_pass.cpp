#include "client/render/passes/display_pass.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <string_view>

#include "client/render/room/furniture.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr vec3 usual_machine{1.8F, 1.2F, 1};
constexpr float proud = 0.012F;  // metres in front of the clock that the display covers
constexpr float overlap = 1.14F;

// Bits 0 to 5 run clockwise from the top, and bit 6 is the middle.
float segments_of(char character) {
  constexpr std::string_view known = "0123456789AFILOdn";
  constexpr std::array<std::uint8_t, known.size()> segments{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D,
                                                            0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x71,
                                                            0x06, 0x38, 0x3F, 0x5E, 0x54};
  const std::size_t index = known.find(character);
  return index == std::string_view::npos ? 0.0F : static_cast<float>(segments[index]);
}

// From afar a display is drawn as a star in the fog. Close up the star would hide the text.
void add_star(std::vector<SpriteVertex>& sprites, const Shot& shot, const scene::Display& display,
              vec3 middle) {
  const float distance = glm::distance(middle, shot.frame.eye);
  // The star is drawn well in front of the display, or the wall beside it would clip it.
  const vec3 at = middle + (shot.frame.eye - middle) * (1.5F / std::max(distance, 1.5F));
  const float pixel = pixel_width(shot, at) * shot.frame.lens.w / 480;
  const float strength = display.glow * ramp(3, 9, distance);
  add_sprite(sprites, at, 52 * pixel * display.glow, vec4(display.colour * 0.7F * strength, 0));
  add_sprite(sprites, at, 7 * pixel,
             vec4(glm::mix(display.colour, vec3(1), 0.3F), 0.5F) * strength);
}

// Specks of the display's light drift off in the direction of its arrow.
void add_trail(std::vector<SpriteVertex>& sprites, const Shot& shot, const scene::Display& display,
               vec3 from, vec3 target) {
  constexpr int specks = 60;
  constexpr float longest = 5;
  constexpr float speed = 0.22F;  // lengths a second
  const vec3 way = target + vec3(0, 0.6F, 0) - from;
  const vec3 course = way * (longest / std::max(glm::length(way), longest));
  Random random{3};
  for (int speck = 0; speck < specks; ++speck) {
    const float along = glm::fract(random.unit() + speed * shot.frame.drift);
    const vec3 stray = vec3{random.unit(), random.unit(), random.unit()} - 0.5F;
    const vec3 at = from + course * along + stray * (0.1F + 0.3F * along);
    const float light = display.glow * ramp(0, 0.08F, along) * ramp(1, 0.6F, along) *
                        ramp(0.3F, 0.9F, glm::distance(at, shot.frame.eye));
    add_sprite(sprites, at, std::max(0.02F, 2 * pixel_width(shot, at)),
               vec4(display.colour, 0.3F) * light);
  }
}

}  // namespace

void DisplayPass::load(const Level& level) {
  machines_.clear();
  std::ranges::copy_if(level.blocks, std::back_inserter(machines_),
                       [](const Block& block) { return block.kind == "tape_player"; });
}

// A level may have a tape player's marker and no block to go with it.
Block DisplayPass::machine_of(const scene::Display& display) const {
  const auto gap = [&](const Block& block) {
    return glm::distance(block.at + view_direction(block.yaw, 0) * block.size.z / 2.0F,
                         display.machine);
  };
  const auto nearest = std::ranges::min_element(machines_, {}, gap);
  if (nearest != machines_.end() && gap(*nearest) < 1) return *nearest;
  return {.at = display.machine - view_direction(display.yaw, 0) * usual_machine.z / 2.0F,
          .size = usual_machine,
          .yaw = display.yaw};
}

std::vector<SpriteVertex> DisplayPass::draw(const Shot& shot) {
  std::vector<SpriteVertex> sprites;
  for (const scene::Display& display : shot.scene->displays) {
    const Block machine = machine_of(display);
    const DisplayPlace place = display_place(machine.size);
    const vec3 front = view_direction(machine.yaw, 0);
    const vec3 right = view_direction(machine.yaw + pi / 2, 0);
    const vec3 middle = machine.at + right * place.middle.x + vec3(0, place.middle.y, 0) +
                        front * (place.middle.z + proud);
    add_star(sprites, shot, display, middle);

    // The arrow reads like a signpost's: down means back past whoever faces the display.
    glm::vec2 arrow{0};
    if (display.target) {
      const vec3 way = view_direction(bearing(display.machine, *display.target), 0);
      arrow = {glm::dot(way, right), -glm::dot(way, front)};
      add_trail(sprites, shot, display, middle + front * 0.15F, *display.target);
    }
    vec4 segments{0};
    for (int cell = 0; cell < std::min(static_cast<int>(display.text.size()), 4); ++cell) {
      segments[cell] = segments_of(display.text[static_cast<std::size_t>(cell)]);
    }
    std::vector<SpriteVertex> quad;
    add_sprite(quad, middle, overlap * place.size.y / 2, vec4(display.colour, 1));
    program_.use();
    program_.set("across", right * (overlap * place.size.x / 2));
    program_.set("segments", std::span(&segments, 1));
    program_.set("arrow", arrow);
    mesh_.draw_quads(quad);
  }
  return sprites;
}

}  // namespace nightshift::render
