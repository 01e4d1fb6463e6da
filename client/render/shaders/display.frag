#include "stroke.glsl"

in vec2 place;
flat in ivec4 lit;
flat in vec2 way;
flat in vec3 light;

out vec4 pixel;

// Each segment but the middle one runs from one of these to the next.
const vec2 joints[7] = vec2[](vec2(-1, 1), vec2(1, 1), vec2(1, 0), vec2(1, -1), vec2(-1, -1),
                              vec2(-1, 0), vec2(-1, 1));
const vec2 half_digit = vec2(0.26, 0.55);

float from_digits() {
  float cell = clamp(floor(place.x), -2.0, 1.0);
  int bits = lit[int(cell) + 2];
  vec2 point = vec2(place.x - cell - 0.5 - 0.1 * place.y, place.y);
  float middle = from_stroke(point, joints[5] * half_digit, joints[2] * half_digit);
  float gap = (bits & 64) != 0 ? middle : 9.0;
  for (int i = 0; i < 6; ++i) {
    float from = from_stroke(point, joints[i] * half_digit, joints[i + 1] * half_digit);
    gap = min(gap, (bits >> i & 1) != 0 ? from : 9.0);
  }
  return gap;
}

float from_arrow() {
  vec2 point = place + vec2(1.0, 0.0);
  point = vec2(dot(point, way), abs(dot(point, vec2(-way.y, way.x))));
  vec2 tip = vec2(0.62, 0.0);
  float gap = min(from_stroke(point, -tip, tip), from_stroke(point, vec2(0.1, 0.48), tip));
  return way == vec2(0.0) ? 9.0 : gap - 0.04;
}

void main() {
  float gap = min(from_digits(), from_arrow());
  float stroke = 1.0 - smoothstep(0.07, 0.12, gap);
  float halo = 1.0 - smoothstep(0.0, 0.4, gap);
  pixel = vec4(light * (0.1 + 0.2 * halo + 0.7 * stroke) + 0.35 * stroke, 1.0);
}
