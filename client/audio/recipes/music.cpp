// Sound recipes for the music. It is all in A minor, soured by the semitone and tritone above A.
#include <array>
#include <utility>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"
#include "client/scene/death_beats.hpp"

namespace nightshift::audio::recipe {
namespace {

// One bar of a waltz, in note numbers; 0 is a rest.
struct Bar {
  std::array<int, 3> tune;
  std::array<int, 3> bass;
};

// The tune begins as a playground call, takes two wrong turns, and stops one note before the tonic.
constexpr auto waltz = std::to_array<Bar>({
    {{88, 0, 84}, {57, 64, 0}},
    {{88, 0, 84}, {57, 64, 0}},
    {{89, 88, 86}, {62, 69, 0}},
    {{83, 0, 0}, {64, 68, 71}},
    {{86, 0, 83}, {56, 64, 0}},
    {{86, 0, 83}, {56, 64, 0}},
    {{88, 87, 83}, {59, 65, 0}},
    {{84, 0, 0}, {57, 64, 69}},
    {{88, 0, 84}, {57, 64, 0}},
    {{93, 0, 92}, {53, 60, 0}},
    {{89, 88, 86}, {62, 69, 0}},
    {{82, 0, 0}, {58, 65, 64}},
    {{81, 84, 88}, {57, 64, 0}},
    {{87, 0, 83}, {59, 65, 0}},
    {{80, 0, 0}, {52, 0, 65}},
    {{0, 0, 0}, {0, 0, 0}},
});

// Each tooth of the comb has rusted out of tune by its own amount, up to a third of a semitone.
Samples rusted_tooth(int note) {
  Random rust{static_cast<std::uint64_t>(note)};
  return tine(note_hz(static_cast<float>(note) + 0.33F * white(rust)), 2.4F);
}

}  // namespace

// Basses that beat against each other, under a resonance that moves like a slow moan.
Samples drone(Take& take) {
  StringSection basses(take.random, {33, 33.15F, 45, 46, 51}, 0.004F);
  Oscillator sub;
  Drift swell(take.random, 0.3F);
  Drift moan(take.random, 0.35F);
  Filter body;
  Filter mouth;
  return render_loop(13, [&](float) {
    const float strings = basses();
    body.tune(270 + 110 * swell(), 1.2F);
    mouth.tune(560 + 220 * moan(), 7);
    return body.low(strings) + 1.1F * mouth.band(strings) + 0.13F * sub.sine(55);
  });
}

// A cluster of violas that slide through each other, and bowed glass above them.
Samples dread(Take& take) {
  StringSection violas(take.random, {57, 63, 64, 69.5F, 70, 75}, 0.022F);
  Filter wood(850, 1.1F);
  Filter top(2600);
  Oscillator glass;
  Oscillator rim;
  Drift bow(take.random, 0.45F);
  Drift slide(take.random, 0.3F);
  return render_loop(11, [&](float) {
    const float pressure = std::max(bow(), 0.0F);
    const float hz = note_hz(93) * (1 + 0.02F * slide());
    const float harmonics = glass.sine(hz) + rim.sine(hz * 1.052F);
    return top.low(wood.band(violas())) + 0.04F * pressure * harmonics;
  });
}

// Drums and scrap metal in a limping seven-beat bar, under violins that climb for ever.
Samples chase(Take& take) {
  constexpr float pulse = 0.2F;
  constexpr std::array<float, 7> accents{1, 0.3F, 0.75F, 0.3F, 0.9F, 0.3F, 0.45F};
  constexpr std::size_t pulses = 6 * accents.size();
  constexpr float seconds = pulse * pulses;

  const Samples drum = thump(55, 0.4F);
  Samples mix;
  for (std::size_t i = 0; i < pulses; ++i) {
    const float at = pulse * static_cast<float>(i);
    const float accent = accents[i % accents.size()];
    add(mix, drum, 0.55F * accent, at);
    add(mix, burst(take.random, 420, 1.5F, 0.16F), 0.45F * accent, at);
    if (i % accents.size() == 0) add(mix, clang(take.random, 155, 1.5F), 0.5F, at);
  }

  // Each climb fades out as the next, half a loop later, fades in below it.
  const Curve climb{{0, 1}, {seconds, 1.41F}};
  const Curve swell{{0, 0}, {seconds * 0.6F, 1}, {seconds, 0}};
  for (const float at : {0.0F, seconds / 2}) {
    StringSection violins(take.random, {81, 82, 87.4F}, 0.012F);
    Oscillator tremolo{take.random.unit()};
    Filter bridge(2100, 1.2F);
    const auto bowing = [&](float t) {
      return bridge.band(violins(climb(t))) * (1 + 0.6F * tremolo.sine(10)) * swell(t);
    };
    add(mix, render(seconds, bowing), 0.36F, at);
  }
  return wrapped(mix, seconds);
}

Samples heartbeat(Take& take) {
  Samples mix;
  add(mix, thump(52, 0.26F), 1);
  add(mix, burst(take.random, 230, 2, 0.13F), 0.7F);
  add(mix, thump(64, 0.19F), 0.7F, 0.19F);
  add(mix, burst(take.random, 290, 2, 0.1F), 0.55F, 0.19F);
  return low_passed(mix, 520);
}

Samples music_box(Take& take) {
  constexpr float beat = 0.44F;
  Samples mix;
  float at = 0.05F;
  for (const Bar& bar : waltz) {
    for (std::size_t i = 0; i < bar.tune.size(); ++i) {
      const float late = take.random.between(0.0F, 0.045F);
      const float force = take.random.between(0.7F, 1.0F);
      if (bar.tune[i] != 0) add(mix, rusted_tooth(bar.tune[i] - 12), force, at + late);
      if (bar.bass[i] != 0) add(mix, rusted_tooth(bar.bass[i]), 0.4F * force, at);
      add(mix, click(take.random, 1900), 0.035F, at + beat / 2);  // the ratchet
      at += beat;
    }
  }
  return wrapped(warbled(mix, take.random, 0.014F), beat * 3 * waltz.size());
}

// The music box, running down, in a room with the door shut.
Samples far_music_box(Take& take) {
  const Samples slow = varispeed(music_box(take), {{0, 0.84F}});
  Samples muffled =
      shaped(slow, {{0, 0}, {0.02F, 1}, {duration(slow) - 0.1F, 1}, {duration(slow), 0}});
  return low_passed(std::move(muffled), 1500);
}

// The only major chord in the game.
Samples dawn(Take& take) {
  StringSection strings(take.random, {45, 52, 57, 61, 64, 71}, 0.002F);
  Filter mute(750);
  Filter softer(1400);
  return render_loop(8, [&](float) { return softer.low(mute.low(strings())); });
}

// A blow on the lowest strings of a piano, and a chord that sags like a tape losing power.
Samples woke_sting(Take& take) {
  constexpr float seconds = 4.5F;
  StringSection brass(take.random, {33, 39, 45, 46, 52, 58}, 0.006F);
  const Curve sag{{0.8F, 1}, {seconds, 0.78F}};
  const Curve opening{{0, 200}, {0.15F, 1500}, {1.2F, 520}, {seconds, 160}};
  Filter bell;
  const Samples chord = render(seconds, [&](float t) {
    bell.tune(opening(t), 1.6F);
    return bell.low(saturate(3 * brass(sag(t))));
  });
  Samples mix;
  add(mix, shaped(chord, {{0, 0}, {0.05F, 1}, {1.2F, 0.45F}, {seconds, 0}}), 1);
  add(mix, thump(41, 1.6F), 0.7F);
  add(mix, clang(take.random, 110, 4), 0.8F);
  return mix;
}

// One stab, then a gap in which only the turning neck is heard. The scream fills the gap.
Samples caught_sting(Take& take) {
  constexpr float seconds = 1;
  constexpr float turn = scene::beat::righting;
  StringSection violins(take.random, {57, 70, 75, 81, 82, 87, 88, 93.5F}, 0.03F);
  const Curve rip{{0, 0.9F}, {0.05F, 1}, {seconds, 0.93F}};
  const Samples stab = render(seconds, [&](float t) { return violins(rip(t)); });
  Samples mix;
  add(mix, shaped(stab, {{0, 1}, {0.22F, 0.8F}, {0.45F, 0.06F}, {seconds, 0}}), 1.2F);
  add(mix, thump(44, 0.9F), 0.6F);
  add(mix, clang(take.random, 190, 1.2F), 0.7F);
  add(mix, burst(take.random, 2400, 0.6F, 0.4F), 0.7F);
  add(mix, creak(take.random, 480, {{0, 12}, {0.3F, 30}, {0.65F, 75}}), 0.35F, turn - 0.25F);
  for (const float at : {turn, turn + 0.11F, turn + 0.16F, turn + 0.26F}) {
    add(mix, click(take.random, take.random.between(700.0F, 1300.0F)), 0.5F, at);
  }
  return overdriven(mix, 2.2F);
}

}  // namespace nightshift::audio::recipe
