// What a member of the crew looks like, by daylight and under ultraviolet.
//
// Each appearance is sent as one packed number. Replays store those numbers, so add new values only
// at the end of an enum.
#pragma once

#include <array>
#include <cstdint>

namespace nightshift::inline world {

enum class Skin : std::uint8_t { pale, pink, olive, tan, brown, dark };
enum class Jaw : std::uint8_t { oval, round, square, narrow };
enum class Nose : std::uint8_t { small, broad, hooked, pointed };
enum class Hair : std::uint8_t { bald, cropped, parted, curly, bob, flowing, bun, receding };
enum class HairColour : std::uint8_t { black, brown, blond, red, grey, white };
enum class Beard : std::uint8_t { none, moustache, goatee, full };
enum class Glasses : std::uint8_t { none, round, square };
enum class Blemish : std::uint8_t { none, mole_left, mole_right, scar_left, scar_right, freckles };
enum class Overalls : std::uint8_t { blue, green, orange, grey, white, maroon };

struct Face {
  Skin skin{};
  Jaw jaw{};
  Nose nose{};
  Hair hair{};
  HairColour hair_colour{};
  Beard beard{};
  Glasses glasses{};
  Blemish blemish{};    // left and right are the crew member's, not the viewer's
  Overalls overalls{};  // a colour for each department
  bool feminine = false;

  bool operator==(const Face&) const = default;
};

// Packs each feature into three bits, with the first feature in the lowest bits.
constexpr std::uint32_t packed(const Face& face) {
  const auto pack = [](auto... features) {
    std::uint32_t bits = 0;
    unsigned shift = 0;
    ((bits |= static_cast<std::uint32_t>(features) << shift, shift += 3), ...);
    return bits;
  };
  return pack(face.skin, face.jaw, face.nose, face.hair, face.hair_colour, face.beard, face.glasses,
              face.blemish, face.overalls, face.feminine);
}

// Accepts any number. A feature value that this version does not know becomes the first of its
// enum.
constexpr Face unpack_face(std::uint32_t bits) {
  const auto take = [&](auto last) {
    const std::uint32_t value = bits & 7U;
    bits >>= 3U;
    return static_cast<decltype(last)>(value <= static_cast<std::uint32_t>(last) ? value : 0);
  };
  return {
      take(Skin::dark),        take(Jaw::narrow), take(Nose::pointed),   take(Hair::receding),
      take(HairColour::white), take(Beard::full), take(Glasses::square), take(Blemish::freckles),
      take(Overalls::maroon),  take(true)};
}

enum class Trace : std::uint8_t {
  none,
  spatter,  // paint: a spray of round dots
  drips,    // solvent: runs that go downwards
  smudge,   // paint or solvent: a wipe, with the marks of four fingers
  seam,     // a line of stitches
  grip,     // the print of a hand with three very long fingers
};

// On the face, the neck, the chest and the forearms.
using Traces = std::array<Trace, 4>;

// Packs each trace into four bits, with the first trace in the lowest bits.
constexpr std::uint32_t packed(const Traces& traces) {
  std::uint32_t bits = 0;
  for (std::size_t place = 0; place < traces.size(); ++place)
    bits |= static_cast<std::uint32_t>(traces[place]) << (4 * place);
  return bits;
}

constexpr Traces unpack_traces(std::uint32_t bits) {
  Traces traces{};
  for (Trace& trace : traces) {
    if ((bits & 15U) <= static_cast<std::uint32_t>(Trace::grip))
      trace = static_cast<Trace>(bits & 15U);
    bits >>= 4U;
  }
  return traces;
}

}  // namespace nightshift::inline world
