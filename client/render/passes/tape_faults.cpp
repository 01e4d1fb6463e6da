#include "client/render/passes/tape_faults.hpp"

#include <algorithm>
#include <cmath>

#include "client/render/paint/noise.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {
namespace {

constexpr double frames_per_second = 30;
// Wide tears move bright areas about, so they change slowly to avoid flashing. Only thin tears may
// change quickly.
constexpr double tears_per_second = 0.8;
constexpr float pixel = 1.0F / 640;
constexpr float head_switch_height = 0.026F;  // the last lines of a field

enum class Fault : std::uint8_t {
  wobble,
  sway,
  band,
  band_height,
  kink,
  tear,
  sliver,
  smear,
  jitter
};

// From -1 to 1, the same for the same arguments.
float hashed(Fault fault, std::int64_t step) {
  return random_stream(static_cast<std::uint64_t>(step), static_cast<std::uint64_t>(fault))
      .between(-1.0F, 1.0F);
}

// Interpolates smoothly between the values of `hashed` at whole numbers.
float wandering(Fault fault, double position) {
  const double step = std::floor(position);
  const auto whole = static_cast<std::int64_t>(step);
  return std::lerp(hashed(fault, whole), hashed(fault, whole + 1),
                   ramp(0, 1, static_cast<float>(position - step)));
}

// A stripe of the picture that is disturbed.
struct Band {
  float middle = 0;
  float half_height = 1;
  float strength = 0;

  float at(float height) const {
    return strength * ramp(half_height, 0, std::abs(height - middle));
  }
};

// The heads stray off their track now and then, and more often as the threat grows. The stripe of
// noise that this makes crawls down the picture.
Band tracking_band(float threat, double clock) {
  const float strayed = ramp(0.62F, 0.95F, wandering(Fault::band, clock * 0.45) + threat * 1.35F);
  const float crawl = static_cast<float>(std::fmod(clock * 0.11, 1.0));
  return {1.05F - 1.1F * crawl + 0.02F * wandering(Fault::band_height, clock * 3),
          0.022F + 0.035F * threat, strayed * (0.5F + 0.5F * threat)};
}

// A crease in the tape, which bends the picture for a few frames.
Band crease(float threat, double clock) {
  const auto slot = static_cast<std::int64_t>(clock * 5);
  const bool creased = hashed(Fault::kink, slot) > 0.94F - 0.4F * threat;
  return {0.5F + 0.5F * hashed(Fault::band_height, slot), 0.07F,
          creased ? hashed(Fault::sway, slot) : 0};
}

}  // namespace

std::uint64_t tape_frame(double clock) {
  return static_cast<std::uint64_t>(std::max(clock, 0.0) * frames_per_second);
}

std::vector<Scanline> scanlines(const scene::TapeWear& wear, float strength, double clock,
                                int count) {
  const float threat = wear.threat;
  const std::uint64_t frame = tape_frame(clock);
  const double time = static_cast<double>(frame) / frames_per_second;
  const Band band = tracking_band(threat, time);
  const Band bend = crease(threat, time);
  Random random = random_stream(frame, static_cast<std::uint64_t>(Fault::jitter));
  const float dropout_chance =
      strength * (0.4F + 3.5F * threat * threat + 25 * wear.glitch) / static_cast<float>(count);

  std::vector<Scanline> lines(static_cast<std::size_t>(count));
  float height = 0;
  for (Scanline& line : lines) {
    const float jitter = random.between(-1.0F, 1.0F);
    const float tracking = band.at(height);
    const float head_switch = ramp(head_switch_height, 0, height);
    const double slab = std::floor(time * tears_per_second) * 31.7 + height * 9;
    const float tear = hashed(Fault::tear, static_cast<std::int64_t>(slab));

    const float wobble = wandering(Fault::wobble, time * 23 + height * 45) * (0.6F + 2 * threat) +
                         wandering(Fault::sway, time * 1.3 + height * 2) * (0.6F + 3 * threat) +
                         jitter * (0.16F + 0.6F * threat);
    const float slips = tracking * (6 + 9 * jitter) + bend.at(height) * (9 + 22 * threat) +
                        head_switch * (26 + 9 * jitter);
    const double sliver = static_cast<double>(frame) * 131.3 + height * 90;
    const float slip = hashed(Fault::sliver, static_cast<std::int64_t>(sliver));
    const float torn = (std::abs(slip) > 0.9F ? 110 * slip : 0) + 75 * tear * std::abs(tear) +
                       26 * wandering(Fault::tear, slab * 3) + 14 * jitter;
    // Each line keeps its own offset through a smear, so that nothing flickers.
    const float smeared = 200 * hashed(Fault::smear, &line - lines.data());
    line.shift = strength * pixel * (wobble + slips + wear.glitch * torn + wear.smear * smeared);

    // A glitch wipes the picture in slabs, and all of it at its peak, even on a perfect tape.
    const float wiped =
        ramp(0.45F, 0.96F, wear.glitch + 0.9F * tear * strength * wear.glitch * (1 - wear.glitch));
    line.snow = std::max(wiped, strength * (0.3F * (head_switch + tracking) + 0.4F * wear.glitch));
    line.sparkle = strength * std::min(tracking * random.unit() + 0.45F * head_switch +
                                           wear.glitch * std::max(tear, 0.0F) * random.unit(),
                                       1.0F);
    const float place = random.unit();
    if (random.unit() < dropout_chance) line.dropout = place;
    height += 1 / static_cast<float>(count);
  }
  return lines;
}

}  // namespace nightshift::render
