uniform sampler2D surface_map;
uniform sampler2D noise_map;

in vec2 place;
flat in float narrowing;
flat in float progress;

out vec4 pixel;

const vec3 card = vec3(0.84, 0.82, 0.76);
const vec3 undeveloped = vec3(0.4, 0.44, 0.43);
const vec3 deepest = vec3(0.035, 0.05, 0.07);
const vec2 card_middle = vec2(0.0, -0.11);
const vec2 card_half = vec2(1.1, 1.21);

float within(vec2 point, vec2 half_size) {
  vec2 inside = clamp((half_size - abs(point)) * 110.0 + 0.5, 0.0, 1.0);
  return inside.x * inside.y;
}

void main() {
  // Two taps, since the print is half the size of its exposure.
  vec2 uv = 0.5 + 0.5 * place * vec2(narrowing, 1.0);
  vec3 exposed = 0.5 * (textureLod(surface_map, uv + 0.0008, 0.0).rgb +
                        textureLod(surface_map, uv - 0.0008, 0.0).rgb);
  float clouds = textureLod(noise_map, 0.3 * place, 0.0).a - 0.5;

  // The film is contrasty, with cold shadows and dark corners. Its colour comes last, and unevenly.
  exposed *= 1.12 - 0.24 * dot(place, place);
  exposed = mix(exposed, smoothstep(0.0, 1.0, exposed), 0.55);
  float risen = clamp(progress * 1.3 - 0.15 + 0.5 * clouds * (1.0 - progress), 0.0, 1.0);
  vec3 dyed = mix(vec3(dot(exposed, vec3(0.33))), exposed, risen * risen);
  vec3 picture = mix(undeveloped, mix(deepest, vec3(1.0, 0.96, 0.86), dyed), smoothstep(0.0, 1.0, risen));

  vec3 colour = mix(card * (1.0 + 0.16 * clouds + 0.03 * place.y), picture, within(place, vec2(1.0)));
  float shown = within(place - card_middle, card_half);
  pixel = vec4(colour * shown, 1.0 - 0.6 * shown);
}
