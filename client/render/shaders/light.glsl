// How light behaves. It is linear until `to_screen`.

uniform sampler2DShadow shadow_map;

const vec3 bulb_colour = vec3(1.0, 0.78, 0.5);
#define beam_colour mix(bulb_colour, vec3(0.16, 0.03, 0.6), ultraviolet)

// As in passes/shot.cpp.
const float shadow_near = 0.15;
const float shadow_far = 40.0;
const float shadow_spread = 0.8;

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// A flashlight's pattern, by the cosine of the angle from its axis: a hot spot, inside the pool
// that the reflector throws, inside a dim spill.
float beam_pattern(float aim) {
  float spot = saturate((aim - 0.975) / 0.025);
  float pool = saturate((aim - 0.936) / 0.016);
  float spill = saturate((aim - 0.785) / 0.15);
  return 0.52 * spot * spot + 0.42 * pool * pool * (3.0 - 2.0 * pool) + 0.06 * spill * spill;
}

// Gentler than the inverse square, as if the camera set its own exposure.
float beam_falloff(float distance) { return 13.0 / (1.0 + distance * (0.14 + 0.022 * distance)); }

// The share of a beam that a matt surface shows, by the cosine of the angle at which it is struck.
// Rough things throw a grazing light back at its source, which keeps a far floor in sight.
float roughly_facing(float facing) { return saturate(min(0.16 + 0.84 * facing, 8.0 * facing)); }

// From 0 to 1, and different for neighbouring pixels.
float scatter(vec2 pixel) { return fract(dot(pixel, vec2(0.7548777, 0.5698403))); }

// 1 where the first flashlight reaches a point, given in its own axes, and 0 in shadow.
float unshadowed(vec3 in_beam, vec2 nudge) {
  float per_depth = -1.0 / in_beam.z;
  float depth = (1.0 - shadow_near * per_depth) * (shadow_far / (shadow_far - shadow_near));
  vec2 place = in_beam.xy * (per_depth * 0.5 / shadow_spread) + 0.5 + nudge;
  return textureLod(shadow_map, vec3(place, depth), 0.0);
}

// Each pixel looks up the shadow in a slightly different place. The tape smears that into a soft
// edge, for the price of one look-up.
vec2 penumbra(vec2 pixel) {
  float chance = scatter(pixel);
  return (vec2(chance, fract(chance * 7.0)) - 0.5) * 0.005;
}

// The light of one flashlight, without shadows, and the unit vector towards it.
float beam_light(int beam, vec3 point, out vec3 towards) {
  towards = beam_origins[beam].xyz - point;
  float distance = length(towards) + 1e-4;
  towards /= distance;
  float aim = -dot(towards, beam_directions[beam].xyz);
  return beam_origins[beam].w * beam_pattern(aim) * beam_falloff(distance);
}

// All but the first flashlight, on a matt surface.
float other_beams(vec3 point, vec3 normal) {
  float sum = 0.0;
  for (int beam = 1; beam < max_beams; ++beam) {
    vec3 towards;
    float light = beam_light(beam, point, towards);
    sum += light * max(dot(normal, towards), 0.0);
  }
  return sum;
}

// The light that changes slowly across a surface: the fill, the beacon's glow, and what the first
// flashlight throws back off the room.
vec3 soft_light(vec3 point, vec3 normal) {
  vec3 to_beacon = beacon.xyz - point;
  float squared = dot(to_beacon, to_beacon);
  float facing = saturate(dot(normal, to_beacon) * inversesqrt(squared + 0.01));
  vec3 to_bounce = beam_origins[0].xyz + 2.0 * beam_directions[0].xyz - point;
  return fill * (0.85 + 0.25 * normal.y) +
         beacon_light.rgb * ((0.25 + 0.75 * facing) / (2.0 + squared)) +
         beam_colour * (beam_origins[0].w * 0.4 / (9.0 + dot(to_bounce, to_bounce)));
}

// The share of a point's light that the fog lets through to the eye.
float clarity(vec3 point) {
  float left = saturate(1.0 - distance(point, eye) * fog);
  return left * (0.4 + 0.6 * left);
}

// A square root, with a toe that deepens the shadows and a shoulder that spares the highlights.
vec3 to_screen(vec3 light) { return light * inversesqrt(light * (light + 0.85) + 0.0012); }
