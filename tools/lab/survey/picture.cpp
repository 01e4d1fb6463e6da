#include "tools/lab/survey/picture.hpp"

#include <fmt/core.h>

#include <cctype>
#include <map>
#include <set>

#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "shared/world/building_kinds.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::lab::survey {
namespace {

namespace ink {
constexpr std::uint32_t paper = 0x14161c;
constexpr std::uint32_t sheet = 0x1c1f28;
constexpr std::uint32_t words = 0xe8e6df;
constexpr std::uint32_t faint = 0x8d93a1;
constexpr std::uint32_t nobody = 0x3a3f4b;
constexpr std::uint32_t both = 0x2a6a60;
constexpr std::uint32_t player = 0x4a90d9;
constexpr std::uint32_t grinny = 0x74509c;
constexpr std::uint32_t safe = 0xf2b134;
constexpr std::uint32_t error = 0xff5a52;
constexpr std::uint32_t brink = 0xc9805f;
constexpr std::uint32_t wall = 0xd5d3cb;
constexpr std::uint32_t furniture = 0x8b8f99;
constexpr std::uint32_t door = 0x8fdc9a;
}  // namespace ink

constexpr float least_page_width = 900;
constexpr float page_margin = 32;
constexpr float title_height = 76;
constexpr float legend_width = 210;
constexpr float axis_room = 44;  // left of a sheet, and above it
constexpr float row_height = 26;
constexpr float text_size = 15;
constexpr float pin_radius = 9;
constexpr std::size_t max_faults_listed = 24;
constexpr std::size_t longest_line = 200;

float text_width(std::string_view words, float size) {
  return static_cast<float>(decode_utf8(words).size()) * Raster::character_width * size;
}

// Where the storeys' sheets go on the page.
struct Layout {
  Bounds bounds;
  std::size_t columns = 1;
  float scale = 0;    // pixels to the metre
  glm::vec2 size{0};  // of all the sheets

  Layout(const Level& level, std::size_t storeys) : bounds(bounds_of(level)) {
    bounds = {bounds.north_west - 1.0F, bounds.south_east + 1.0F};
    const glm::vec2 room = storeys > 2 ? glm::vec2(2300, 1400) : glm::vec2(1400, 900);
    for (std::size_t across = 1; across <= storeys; ++across) {
      const std::size_t down = (storeys + across - 1) / across;
      const glm::vec2 fit = (room / glm::vec2(across, down) - axis_room) / bounds.extent();
      if (std::min(fit.x, fit.y) <= scale) continue;
      scale = std::min(fit.x, fit.y);
      columns = across;
      size = glm::vec2(across, down) * pitch();
    }
  }

  glm::vec2 pitch() const { return glm::floor(bounds.extent() * scale + axis_room); }

  glm::vec2 project(std::size_t storey, glm::vec2 point) const {
    const std::size_t row = storey / columns;
    return glm::vec2(page_margin, title_height) + glm::vec2(storey % columns, row) * pitch() +
           axis_room + (point - bounds.north_west) * scale;
  }
};

// A letter or two for each kind of marker, by kind. The builder's `way` markers are left out.
std::map<std::string, std::string> marker_labels(const Level& level) {
  std::map<std::string, std::string> labels{{"player", "P"}, {"grinny", "G"}};
  std::set<std::string> taken{"P", "G"};
  for (const Marker& marker : level.markers) {
    const std::string& kind = marker.kind;
    if (kind == "way" || labels.contains(kind)) continue;
    const std::string initial(1, static_cast<char>(std::toupper(kind.front())));
    std::size_t next = kind.find('_') + 1;  // 0 if the kind is one word
    std::string label = next > 0 ? initial + kind[next] : initial;
    while (!taken.insert(label).second && ++next < kind.size()) label = initial + kind[next];
    labels[kind] = label;
  }
  return labels;
}

void draw_pin(Raster& page, glm::vec2 at, const std::string& kind, const std::string& label) {
  const bool is_start = kind == "player" || kind == "grinny";
  page.disc(at, pin_radius + 1, is_start ? ink::words : ink::faint);
  page.disc(at, pin_radius, kind == "player" ? ink::player : is_start ? ink::grinny : ink::paper);
  page.text(at, label, label.size() > 1 ? 11 : 13, ink::words, 0.5F);
}

void draw_fault_number(Raster& page, glm::vec2 at, const Fault& fault, std::size_t index) {
  page.disc(at, 12, ink::paper);
  page.disc(at, 11, fault.is_error ? ink::error : ink::safe);
  page.text(at, std::to_string(index + 1), index < 99 ? 13 : 9, ink::paper, 0.5F);
}

// Draws one storey.
class Sheet {
 public:
  Sheet(Raster& page, const Layout& layout, const Survey& survey, const Storeys& storeys,
        std::size_t storey)
      : page_(page),
        layout_(layout),
        survey_(survey),
        level_(survey.rules().level),
        storeys_(storeys),
        storey_(storey) {
    for (const Block& block : level_.blocks) {
      if (storeys.relief(block, storey) == Relief::ramp) ramps_.push_back(&block);
    }
  }

  void draw(std::span<const Fault> faults) {
    draw_axes();
    for (const Relief relief : {Relief::floor, Relief::platform, Relief::ramp})
      draw_blocks(relief, ink::nobody);
    draw_territories();
    for (const Block& block : level_.blocks) {
      if (storeys_.relief(block, storey_) == Relief::platform) draw_outline(block);
    }
    for (const Block* ramp : ramps_) draw_slope(*ramp);
    draw_blocks(Relief::furniture, ink::furniture);
    draw_blocks(Relief::door, ink::door);
    draw_blocks(Relief::wall, ink::wall);
    draw_labels();
    for (std::size_t index = 0; index < faults.size() && faults[index].at; ++index) {
      const Fault& fault = faults[index];
      if (storeys_.storey_of(*fault.at) != storey_) continue;
      page_.ring(at(*fault.at), 17, 6, ink::paper);
      page_.ring(at(*fault.at), 17, 3, fault.is_error ? ink::error : ink::safe);
      draw_fault_number(page_, at(*fault.at) + glm::vec2(19, -19), fault, index);
    }
  }

 private:
  glm::vec2 at(glm::vec2 point) const { return layout_.project(storey_, point); }
  glm::vec2 at(glm::vec3 point) const { return at(flat(point)); }

  // A ramp is shown on both of the storeys that it joins.
  bool shows(glm::vec3 feet) const {
    return storeys_.storey_of(feet) == storey_ ||
           std::ranges::any_of(ramps_, [&](const Block* ramp) {
             const glm::vec2 front = heading(ramp->yaw);
             const glm::vec2 offset = flat(feet - ramp->at);
             return feet.y > ramp->at.y && feet.y <= ramp->at.y + ramp->size.y &&
                    std::abs(glm::dot(offset, front)) <= ramp->size.z / 2 &&
                    std::abs(offset.x * front.y - offset.y * front.x) <= ramp->size.x / 2;
           });
  }

  void draw_axes() {
    const glm::vec2 low = layout_.bounds.north_west;
    const glm::vec2 high = layout_.bounds.south_east;
    const float middle = (low.y + high.y) / 2;
    page_.bar(at(glm::vec2(low.x, middle)), at(glm::vec2(high.x, middle)),
              (high.y - low.y) * layout_.scale, ink::sheet);
    if (storeys_.size() > 1) {
      page_.text(at(low) - glm::vec2(0, 30), fmt::format("y = {:g}", storeys_.heights()[storey_]),
                 14, ink::words);
    }
    int gap = 1;
    for (const int wider : {2, 5, 10, 20, 50, 100, 200}) {
      if (static_cast<float>(gap) * layout_.scale < 60) gap = wider;
    }
    for (const int axis : {0, 1}) {
      const int first = static_cast<int>(std::ceil(low[axis] / static_cast<float>(gap))) * gap;
      for (int metres = first; static_cast<float>(metres) < high[axis]; metres += gap) {
        glm::vec2 from = low;
        glm::vec2 to = high;
        from[axis] = to[axis] = static_cast<float>(metres);
        page_.bar(at(from), at(to), 1, 0x2a2e3a);
        page_.text(at(from) - (axis == 0 ? glm::vec2(0, 10) : glm::vec2(6, 0)),
                   std::to_string(metres), 12, ink::faint, axis == 0 ? 0.5F : 1);
      }
    }
  }

  void draw_blocks(Relief relief, std::uint32_t colour) {
    constexpr float thinnest = 1.5F;
    for (const Block& block : level_.blocks) {
      const Relief own = storeys_.relief(block, storey_);
      if ((own == Relief::door && can_fall(block) ? Relief::furniture : own) != relief) continue;
      const glm::vec2 size = glm::max(flat(block.size) * layout_.scale + 0.5F, thinnest);
      const glm::vec2 half = heading(block.yaw) * size.y / 2.0F;
      page_.bar(at(block.at) - half, at(block.at) + half, size.x, colour);
    }
  }

  void draw_outline(const Block& block) {
    const std::array corners = footprint(block);
    for (std::size_t side = 0; side < corners.size(); ++side)
      page_.bar(at(corners[side]), at(corners[(side + 1) % corners.size()]), 1, ink::faint);
  }

  // An arrowhead that points uphill.
  void draw_slope(const Block& ramp) {
    draw_outline(ramp);
    const float size = std::min(std::min(ramp.size.x, ramp.size.z) * layout_.scale / 4, 12.0F);
    const glm::vec2 ahead = heading(ramp.yaw) * size;
    for (const float side : {-1.0F, 1.0F}) {
      page_.bar(at(ramp.at) + ahead, at(ramp.at) + side * glm::vec2(-ahead.y, ahead.x), 2,
                ink::words);
    }
  }

  template <typename Wanted>
  void draw_bodies(std::span<const glm::vec3> places, float radius, std::uint32_t colour,
                   const Wanted& wanted) {
    for (const glm::vec3 feet : places) {
      if (shows(feet) && wanted(feet))
        page_.disc(at(feet), std::max(radius * layout_.scale, 1.0F), colour);
    }
  }

  void draw_territories() {
    constexpr float beside = 0.65F;
    // A little more than the body, since a foothold need not touch the wall beside it.
    const float radius = survey_.rules().tuning.player.radius + 0.1F;
    const PointGrid& player = survey_.player().footholds();
    const PointGrid& grinny = survey_.grinny().footholds();
    const auto all = [](glm::vec3) { return true; };
    const auto is_shared = [&](glm::vec3 feet) { return grinny.any_near(feet, beside, beside); };
    draw_bodies(grinny.points(), radius + 0.15F, ink::grinny,
                [&](glm::vec3 feet) { return !player.any_near(feet, beside, beside); });
    draw_bodies(player.points(), radius, ink::player, std::not_fn(is_shared));
    draw_bodies(player.points(), radius, ink::both, is_shared);
    for (const SafeSpot& spot : survey_.safe_spots())
      draw_bodies(spot.points, radius, ink::safe, all);
    draw_bodies(survey_.player().brinks(), 0.08F, ink::brink, all);
  }

  // The name goes in the clear place that is nearest the room's middle, if there is one.
  void draw_name(const Room& room) {
    constexpr float size = 12;
    const std::string name = plain_text(room.name);
    const glm::vec2 half(text_width(name, size) / 2 + 2, size / 2);
    const glm::vec2 middle = at((room.low + room.high) / 2.0F);
    const glm::vec2 play = flat(room.high - room.low) * layout_.scale / 2.0F - half - 3.0F;
    std::vector<glm::vec2> pins;
    for (const Marker& marker : level_.markers) {
      if (marker.kind != "way" && storeys_.storey_of(marker.at) == storey_)
        pins.push_back(at(marker.at));
    }
    std::optional<glm::vec2> best;
    constexpr int tries = 8;  // each way from the middle
    for (int row = -tries; row <= tries && std::min(play.x, play.y) >= 0; ++row) {
      for (int column = -tries; column <= tries; ++column) {
        const glm::vec2 place = middle + play * glm::vec2(column, row) / float{tries};
        const auto is_in_the_way = [&](glm::vec2 pin) {
          const glm::vec2 gap = glm::abs(pin - place) - pin_radius - half;
          return std::max(gap.x, gap.y) < 0;
        };
        if ((!best || glm::distance(place, middle) < glm::distance(*best, middle)) &&
            std::ranges::none_of(pins, is_in_the_way))
          best = place;
      }
    }
    if (!best) return;
    page_.bar(*best - glm::vec2(half.x, 0), *best + glm::vec2(half.x, 0), size + 3, ink::sheet);
    page_.text(*best, name, size, ink::words, 0.5F);
  }

  void draw_labels() {
    for (const Room& room : level_.rooms) {
      if (storeys_.storey_of(room.low) == storey_ && room.kind != room_kind::ramp) draw_name(room);
    }
    const std::map<std::string, std::string> labels = marker_labels(level_);
    // In reverse, so that the starts, which are usually listed first, are on top.
    for (std::size_t left = level_.markers.size(); left > 0; --left) {
      const Marker& marker = level_.markers[left - 1];
      if (labels.contains(marker.kind) && storeys_.storey_of(marker.at) == storey_)
        draw_pin(page_, at(marker.at), marker.kind, labels.at(marker.kind));
    }
  }

  Raster& page_;
  const Layout& layout_;
  const Survey& survey_;
  const Level& level_;
  const Storeys& storeys_;
  std::size_t storey_;
  std::vector<const Block*> ramps_;
};

constexpr auto swatches =
    std::to_array<std::pair<std::uint32_t, std::string_view>>({{ink::both, "Both can go"},
                                                               {ink::player, "Only the player"},
                                                               {ink::grinny, "Only Grinny"},
                                                               {ink::nobody, "Neither"},
                                                               {ink::safe, "Safe spot"},
                                                               {ink::brink, "Edge to fall from"},
                                                               {ink::wall, "Wall"},
                                                               {ink::furniture, "Furniture"},
                                                               {ink::door, "Door"}});

void draw_legend(Raster& page, glm::vec2 at, const std::map<std::string, std::string>& labels) {
  const glm::vec2 half(pin_radius, 0);
  for (const auto& [colour, meaning] : swatches) {
    page.bar(at - half, at + half, 2 * pin_radius, colour);
    page.text(at + 2.5F * half, meaning, text_size, ink::words);
    at.y += row_height;
  }
  for (const auto& [kind, label] : labels) {
    at.y += row_height;
    draw_pin(page, at, kind, label);
    page.text(at + 2.5F * half, kind, text_size, ink::words);
  }
}

void list_faults(Raster& page, glm::vec2 at, std::span<const Fault> faults) {
  const glm::vec2 indent(22, 0);
  if (faults.empty()) page.text(at + indent, "No faults.", text_size, ink::words);
  for (std::size_t index = 0; index < std::min(faults.size(), max_faults_listed); ++index) {
    const Fault& fault = faults[index];
    if (fault.at) draw_fault_number(page, at, fault, index);
    page.text(at + indent, plain_text(fault.message, longest_line), text_size, ink::words);
    at.y += row_height;
  }
  if (faults.size() > max_faults_listed) {
    page.text(at + indent, fmt::format("And {} more.", faults.size() - max_faults_listed),
              text_size, ink::faint);
  }
}

}  // namespace

Raster draw_level(const LevelReview& review) {
  const Survey& survey = *std::ranges::max_element(review.surveys, {}, [](const Survey& one) {
    return std::pair(one.safe_spots().size(), one.rules().level.blocks.size());
  });
  const Level& level = survey.rules().level;
  const Storeys storeys(level);
  const Layout layout(level, storeys.size());
  const std::map<std::string, std::string> labels = marker_labels(level);
  const auto rows = [](std::size_t count) { return static_cast<float>(count) * row_height; };

  const float legend_height = axis_room + rows(swatches.size() + labels.size() + 1);
  const float list_top = title_height + std::max(layout.size.y, legend_height) + page_margin;
  const float list_height = rows(std::min(review.faults.size(), max_faults_listed) + 1);
  float page_width = std::max(least_page_width, layout.size.x + 2 * page_margin + legend_width);
  for (const Fault& fault : review.faults) {
    const float text = text_width(plain_text(fault.message, longest_line), text_size);
    page_width = std::max(page_width, text + 3 * page_margin);
  }
  Raster page({page_width, list_top + list_height + page_margin / 2}, ink::paper);
  page.text({page_margin, 32}, plain_text(level.name, 56), 24, ink::words);
  page.text({page_margin, 60},
            fmt::format("In {}, with every door open. North is up, x runs across and z runs down, "
                        "in metres.",
                        survey.rules().mode.name),
            14, ink::faint);
  for (std::size_t storey = 0; storey < storeys.size(); ++storey)
    Sheet(page, layout, survey, storeys, storey).draw(review.faults);
  draw_legend(page, {2.5F * page_margin + layout.size.x, title_height + axis_room + pin_radius},
              labels);
  list_faults(page, {page_margin + 12, list_top}, review.faults);
  return page;
}

}  // namespace nightshift::lab::survey
