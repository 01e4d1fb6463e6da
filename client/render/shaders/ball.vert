// A ball is a square that is shaded to look round. It is lit as at its middle.
#include "frame.glsl"
#include "light.glsl"
#include "sprite.glsl"

uniform vec3 lamp_colour;

out vec2 offset;
flat out vec4 to_beam_glint;  // in the square's axes; then the strength of the glint
flat out vec3 beam_tint;
flat out vec3 soft_tint;

void main() {
  mat3 axes;
  gl_Position = world_to_clip * vec4(sprite_corner(axes), 1.0);
  offset = corner;

  vec3 middle = sphere.xyz;
  vec3 towards;
  float seen = clarity(middle);
  float beam = beam_light(0, middle, towards) * seen;
  beam *= unshadowed((world_to_beam * vec4(middle + vec3(0.0, sphere.w, 0.0), 1.0)).xyz, vec2(0.0));
  vec3 sunny_side = normalize(axes[2] + vec3(0.0, 1.0, 0.0));
  vec3 soft = soft_light(middle, sunny_side) + lamp_colour +
              beam_colour * other_beams(middle, sunny_side);

  to_beam_glint = vec4(towards * axes, 0.3 * beam);
  beam_tint = colour.rgb * beam_colour * beam;
  soft_tint = colour.rgb * soft * seen;
}
