// The glass of a monitor.
#include "frame.glsl"

uniform mat4 placement;
uniform vec3 middle;
uniform vec2 size;
uniform float played;
uniform float film_strength;
uniform float reflection_strength;
uniform float glow;

out vec2 place;  // from -1 to 1, upwards and to the right
flat out vec3 strengths;  // of the film, the reflection and the whole
flat out float roll;
flat out float noise_start;

const float bars_in_a_film = 9.0;

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = world_to_clip * (placement * vec4(middle + vec3(0.5 * size * place, 0.0), 1.0));
  strengths = vec3(film_strength, reflection_strength, glow);
  roll = played * bars_in_a_film;
  noise_start = fract(floor(drift * 30.0) * 0.618);
}
