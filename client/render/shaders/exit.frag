#include "frame.glsl"
#include "stroke.glsl"

uniform sampler2D noise_map;

in vec2 place;

out vec4 pixel;

const vec2 half_door = vec2(0.95, 1.4);
const vec3 blue = vec3(0.12, 0.5, 0.95);
const vec3 green = vec3(0.2, 0.95, 0.62);

// Negative inside.
float from_box(vec2 point, vec2 half_size) {
  vec2 outside = abs(point) - half_size;
  return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

// The distance to the word EXIT, in letters two units high about the origin.
float from_word(vec2 point) {
  vec2 folded = vec2(point.x, abs(point.y));  // all but the T are the same upside down
  float e = min(from_stroke(folded, vec2(-3.2, 0.0), vec2(-3.2, 1.0)),
                from_stroke(vec2(point.x, min(folded.y, abs(folded.y - 1.0))), vec2(-3.2, 0.0),
                            vec2(-2.1, 0.0)));
  float x = from_stroke(vec2(abs(point.x + 0.65), folded.y), vec2(0.0), vec2(0.65, 1.0));
  float i = from_stroke(folded, vec2(0.9, 0.0), vec2(0.9, 1.0));
  float t = min(from_stroke(folded, vec2(2.5, 0.0), vec2(2.5, 1.0)),
                from_stroke(point, vec2(1.8, 1.0), vec2(3.2, 1.0)));
  return min(min(e, x), min(i, t));
}

// A tube of light with a halo.
float neon(float gap) {
  float halo = 1.0 - smoothstep(0.0, 0.5, gap);
  halo *= halo;
  return 0.9 * (1.0 - smoothstep(0.02, 0.05, gap)) + 0.45 * halo * halo;
}

void main() {
  float outside = from_box(place, half_door);
  float inside = step(outside, 0.0);
  float mist = textureLod(noise_map, place * vec2(0.22, 0.08) - vec2(0.0, drift * 0.05), 0.0).a;
  vec3 sheet = mix(blue, green, smoothstep(0.3, 0.8, mist - 0.1 * place.y)) * (0.08 + 0.75 * mist);

  // Two leaves, each with a push bar.
  vec2 leaf = vec2(abs(place.x) - half_door.x / 2.0, place.y);
  float bar = from_box(leaf + vec2(0.0, 0.3), vec2(0.3, 0.005));
  float fittings = min(abs(place.x) + 0.02, bar + 0.01);
  float word = from_word((place - vec2(0.0, half_door.y + 0.42)) / 0.19) * 0.19;

  vec3 light = inside * (sheet + 0.5 * neon(fittings) * green) +
               neon(abs(outside)) * vec3(0.45, 0.95, 0.95) + neon(word) * vec3(0.35, 1.0, 0.6);
  pixel = vec4(min(light, 1.0), 0.0);
}
