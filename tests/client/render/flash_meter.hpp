// Counts flashes in a run of frames, as WCAG 2.3.1 defines them.
//
// A general flash is a pair of opposing changes of 0.1 in relative luminance. A red flash is a pair
// of opposing changes of 20 in (R - G - B) * 320, to or from a saturated red. A change counts when
// a quarter of some region, a third as wide and high as the screen, makes it together: here, in the
// same direction within a tenth of a second.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "tests/client/render/shared_renderer.hpp"

namespace nightshift {

class FlashMeter {
 public:
  explicit FlashMeter(int frames_per_second) : frames_per_second_(frames_per_second) {}

  void watch(const render::Image& image) {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const glm::vec3 light = mean_light(image, glm::ivec2(column, row) * cell_side);
        const bool saturated = light.r >= 0.8F * (light.r + light.g + light.b);
        const float luminance = glm::dot(light, {0.2126F, 0.7152F, 0.0722F});
        const float redness = saturated ? (light.r - light.g - light.b) * 320 : 0;
        general_.cells[index(column, row)].follow(luminance / 0.1F, frame_);
        red_.cells[index(column, row)].follow(redness / 20, frame_);
      }
    }
    for (int top = 0; top + region_size.y <= rows; top += 2) {
      for (int left = 0; left + region_size.x <= columns; left += 2) {
        judge(general_, {left, top});
        judge(red_, {left, top});
      }
    }
    ++frame_;
  }

  // The most flashes in any one second so far.
  float flashes() const { return static_cast<float>(most_changes_) / 2; }

 private:
  static constexpr int cell_side = 20;
  static constexpr int columns = test_window.x / cell_side;
  static constexpr int rows = test_window.y / cell_side;
  static constexpr std::size_t cell_count = std::size_t{columns} * rows;
  static constexpr glm::ivec2 region_size{columns / 3, rows / 3};

  // The frames on which something turned from rising to falling, or back.
  struct Changes {
    bool note(bool rose, bool fell, int frame) {
      const int turn = rose && direction <= 0 ? 1 : (fell && direction >= 0 ? -1 : 0);
      if (turn == 0) return false;
      direction = turn;
      frames.push_back(frame);
      return true;
    }
    std::ptrdiff_t after(int frame) const {
      return frames.end() - std::ranges::upper_bound(frames, frame);
    }

    int direction = 0;
    std::vector<int> frames;
  };

  // A cell counts as changing when its level reverses direction and moves by 1 or more.
  struct Cell {
    void follow(float level, int frame) {
      low = frame == 0 ? level : std::min(low, level);
      high = frame == 0 ? level : std::max(high, level);
      if (changes.note(level - low >= 1, high - level >= 1, frame)) low = high = level;
    }

    float low = 0;
    float high = 0;
    Changes changes;
  };

  // Counts one kind of flash. Each region is indexed by its top left cell.
  struct Measure {
    std::vector<Cell> cells = std::vector<Cell>(cell_count);
    std::vector<Changes> regions = std::vector<Changes>(cell_count);
  };

  static std::size_t index(int column, int row) {
    return static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(column);
  }

  glm::vec3 mean_light(const render::Image& image, glm::ivec2 corner) const {
    std::array<float, 3> sum{};
    for (std::ptrdiff_t y = corner.y; y < corner.y + cell_side; ++y) {
      const std::uint8_t* pixel = image.rgb.data() + 3 * (y * image.size.x + corner.x);
      for (int x = 0; x < cell_side; ++x) {
        for (float& channel : sum) channel += linear_[*pixel++];
      }
    }
    return glm::vec3(sum[0], sum[1], sum[2]) / float{cell_side * cell_side};
  }

  void judge(Measure& measure, glm::ivec2 corner) {
    Changes& region = measure.regions[index(corner.x, corner.y)];
    const int second_ago = frame_ - frames_per_second_;
    const int just_now = std::max(frame_ - frames_per_second_ / 10,
                                  region.frames.empty() ? 0 : region.frames.back());
    int risen = 0;
    int fallen = 0;
    std::vector<std::ptrdiff_t> counts;
    for (int row = corner.y; row < corner.y + region_size.y; ++row) {
      for (int column = corner.x; column < corner.x + region_size.x; ++column) {
        const Changes& cell = measure.cells[index(column, row)].changes;
        if (cell.after(just_now) > 0) ++(cell.direction > 0 ? risen : fallen);
        counts.push_back(cell.after(second_ago));
      }
    }
    const int quarter = region_size.x * region_size.y / 4;
    if (!region.note(risen >= quarter, fallen >= quarter, frame_)) return;
    // An edge that sweeps across changes many cells, but each of them only once.
    std::ranges::sort(counts);
    const std::ptrdiff_t in_each = *(counts.end() - quarter);
    most_changes_ = std::max(most_changes_, std::min(region.after(second_ago), in_each));
  }

  static std::array<float, 256> srgb_to_linear() {
    std::array<float, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      const float value = static_cast<float>(byte) / 255;
      table[byte] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
    return table;
  }

  int frames_per_second_;
  int frame_ = 0;
  std::ptrdiff_t most_changes_ = 0;
  std::array<float, 256> linear_ = srgb_to_linear();
  Measure general_;
  Measure red_;
};

}  // namespace nightshift
