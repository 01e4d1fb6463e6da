uniform sampler2D surface_map;     // the film, from the top down
uniform sampler2D reflection_map;  // its alpha is 1 on a figure
uniform sampler2D noise_map;

in vec2 place;
flat in vec3 strengths;
flat in float roll;
flat in float noise_start;

out vec4 pixel;

const vec3 glass_tint = vec3(0.8, 0.95, 1.0);
const vec3 unlit_glass = vec3(0.015, 0.02, 0.02);

void main() {
  vec2 squared = place * place;
  float off_centre = squared.x + squared.y;

  // Two bars of noise roll with the tape, and drag the lines near them aside.
  vec2 on_tube = place * (0.97 + 0.045 * off_centre);
  float bar = max(1.0 - 16.0 * abs(fract(on_tube.y + roll) - 0.5), 0.0);
  float noise = textureLod(noise_map, on_tube * vec2(0.05, 0.3) + noise_start, 0.0).r;
  vec2 uv = 0.5 + on_tube * vec2(0.5, -0.5) + vec2(0.04 * bar * bar, 0.0);
  vec3 film = mix(textureLod(surface_map, uv, 0.0).rgb, vec3(1.3 * noise - 0.2), 0.7 * bar);

  // The bulge enlarges the middle of the reflection. A lit figure blots out the film, and the
  // viewer's silhouette only dims it.
  vec2 on_glass = place * vec2(-0.5, 0.5) * (0.72 + 0.17 * off_centre);
  vec4 room = strengths.y * textureLod(reflection_map, 0.5 + on_glass, 0.0);
  float blot = room.a * min(0.55 + 2.0 * room.b, 1.0);
  vec3 colour = (film + 0.03) * (strengths.x * (1.0 - blot)) + room.rgb * glass_tint;

  vec2 edge = squared * squared;
  edge *= edge;
  float tube = clamp((1.0 - edge.x * edge.x - edge.y * edge.y) * 3.0, 0.0, 1.0);
  pixel = vec4(mix(unlit_glass, colour * (1.0 - 0.12 * off_centre), tube * strengths.z), 1.0 - room.a);
}
