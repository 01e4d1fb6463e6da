#include "client/render/paint/prints.hpp"

#include <stb_rect_pack.h>

#include <bit>
#include <future>
#include <glm/common.hpp>
#include <thread>

#include "client/render/paint/cartoons.hpp"
#include "client/render/paint/fittings.hpp"
#include "client/render/paint/galaxy.hpp"
#include "client/render/paint/marks.hpp"
#include "client/render/paint/scenery.hpp"
#include "client/render/paint/signage.hpp"
#include "shared/levels/drawn_kinds.hpp"

namespace nightshift::render {
namespace {

constexpr int atlas_side = 2048;
constexpr std::size_t many_prints = 160;  // with more, the atlas may be twice as tall
constexpr int gutter = 4;  // clear pixels round each print, so that mipmaps do not mix neighbours
constexpr float longest_side = 1024;

struct Kind {
  std::string_view name;
  void (*painter)(Easel&);
  float detail;  // pixels to the metre
};

constexpr std::array kinds{
    Kind{"backdrop", paint_backdrop, 85},
    Kind{"banner", paint_banner, 100},
    Kind{"cassette", paint_cassette, 500},
    Kind{"chalkboard", paint_chalkboard, 120},
    Kind{"claw_marks", paint_claw_marks, 110},
    Kind{"clock", paint_clock, 220},
    Kind{"confetti", paint_confetti, 100},
    Kind{"dials", paint_dials, 300},
    Kind{"display", paint_display, 300},
    Kind{"drag_marks", paint_drag_marks, 50},
    Kind{"drawing", paint_drawing, 220},
    Kind{"game", paint_game, 160},
    Kind{"glass", paint_glass, 130},
    Kind{"grille", paint_grille, 100},
    Kind{"handprints", paint_handprints, 110},
    Kind{"hazard", paint_hazard, 80},
    Kind{"height_chart", paint_height_chart, 90},
    Kind{"lettering", paint_lettering, 260},
    Kind{"logo", paint_logo, 100},
    Kind{"marker", paint_marker_pen, 260},
    Kind{"missing", paint_missing_notice, 220},
    Kind{"monitor", paint_monitor, 260},
    Kind{"mural", paint_mural, 90},
    Kind{"neon", paint_neon, 110},
    Kind{"notice", paint_notice, 220},
    Kind{"pinboard", paint_pinboard, 170},
    Kind{"plate", paint_plate, 170},
    Kind{"portrait", paint_portrait, 100},
    Kind{"poster", paint_poster, 150},
    Kind{"scrawl", paint_scrawl, 80},
    Kind{"screen", paint_screen, 400},
    Kind{"shutter", paint_shutter, 80},
    Kind{"sigil", paint_sigil, 200},
    Kind{"sign", paint_sign, 150},
    Kind{"spill", paint_spill, 90},
    Kind{"stain", paint_stain, 45},
    Kind{"stencil", paint_stencil, 90},
};
static_assert(levels::has_just_these(kinds, levels::print_kinds));

const Kind& kind_of(const Print& print) {
  return kinds.at(
      static_cast<std::size_t>(std::ranges::find(kinds, print.kind, &Kind::name) - kinds.begin()));
}

// Lowers the resolution until every print fits. Any that still do not fit are left unpacked.
std::vector<stbrp_rect> pack(const std::vector<Print>& prints) {
  std::vector<stbrp_rect> boxes(prints.size());
  std::vector<stbrp_node> nodes(atlas_side);
  const int height = prints.size() > many_prints ? 2 * atlas_side : atlas_side;
  float scale = 1;
  for (int attempt = 0; attempt < 24; ++attempt, scale *= 0.8F) {
    for (std::size_t i = 0; i < prints.size(); ++i) {
      const glm::vec2 wanted = glm::min(prints[i].size * kind_of(prints[i]).detail, longest_side);
      const glm::ivec2 pixels = glm::ivec2(glm::max(wanted * scale, 2.0F)) + 2 * gutter;
      boxes[i] = {.w = pixels.x, .h = pixels.y};
    }
    stbrp_context packer{};
    stbrp_init_target(&packer, atlas_side, height, nodes.data(), atlas_side);
    if (stbrp_pack_rects(&packer, boxes.data(), static_cast<int>(boxes.size())) != 0) break;
  }
  return boxes;
}

// Paints every `stride`th print from `first` into the atlas's pixels.
void paint_share(const std::vector<Print>& prints, const std::vector<stbrp_rect>& boxes,
                 std::size_t first, std::size_t stride, const Noise& noise, std::uint32_t* atlas) {
  const Typeface playful("playful.otf");
  const Typeface typewriter("typewriter.otf");
  for (std::size_t i = first; i < prints.size(); i += stride) {
    const stbrp_rect& box = boxes[i];
    if (box.was_packed == 0) continue;
    Canvas canvas(glm::ivec2(box.w, box.h) - 2 * gutter, prints[i].size);
    Easel easel{canvas, prints[i], noise, playful, typewriter, Random{prints[i].seed}};
    kind_of(prints[i]).painter(easel);

    const std::ptrdiff_t width = canvas.pixels().x;
    for (std::ptrdiff_t row = 0; row < canvas.pixels().y; ++row) {
      std::copy_n(canvas.data() + row * width, width,
                  atlas + (box.y + gutter + row) * atlas_side + box.x + gutter);
    }
  }
}

}  // namespace

bool is_print_kind(std::string_view kind) {
  return std::ranges::find(kinds, kind, &Kind::name) != kinds.end();
}

Atlas paint_atlas(const std::vector<Print>& prints, const Noise& noise) {
  const std::vector<stbrp_rect> boxes = pack(prints);
  int used = 1;
  for (const stbrp_rect& box : boxes)
    used = std::max(used, box.was_packed != 0 ? box.y + box.h : 0);
  const glm::ivec2 pixels{atlas_side, std::bit_ceil(static_cast<unsigned>(used))};
  Atlas atlas{Canvas(pixels, {1, 1})};
  for (const stbrp_rect& box : boxes) {
    const Atlas::Place place{glm::vec2(box.x + gutter, box.y + gutter) / glm::vec2(pixels),
                             glm::vec2(box.w - 2 * gutter, box.h - 2 * gutter) / glm::vec2(pixels)};
    atlas.places.push_back(box.was_packed != 0 ? place : Atlas::Place{});
  }

  // The game's clock is already running while a level loads, so paint on up to eight cores.
  const std::size_t shares = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::vector<std::future<void>> painters(shares);
  for (std::size_t share = 0; share < shares; ++share) {
    painters[share] =
        std::async(std::launch::async, paint_share, std::cref(prints), std::cref(boxes), share,
                   shares, std::cref(noise), atlas.canvas.data());
  }
  for (std::future<void>& painter : painters) painter.get();
  return atlas;
}

}  // namespace nightshift::render
