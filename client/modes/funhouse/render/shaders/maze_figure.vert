// A figure in the hall of mirrors. Its mesh is fine enough to be lit here, but for the shadows.
#include "frame.glsl"
#include "light.glsl"
#include "maze_light.glsl"
#include "maze_glimpse.glsl"
#include "skin.glsl"

out vec4 offset_reach_row[LIGHTS];
out vec3 direct[LIGHTS];
out vec3 soft;
out vec3 uv_nap;

void main() {
  mat3x4 placement = pose();
  vec3 point = vec4(position, 1.0) * placement;
  vec3 facing = normalize(vec4(normal, 0.0) * placement);
  vec3 to_eye = eye - glimpse(point);
  float distance = length(to_eye);
  to_eye = (to_eye / distance) * mat3(image);

  float head_on = abs(dot(facing, to_eye));
  float fuzz = (1.0 - head_on) * (1.0 - head_on) * (1.0 - gloss);
  for (int i = 0; i < LIGHTS; ++i) {
    vec3 offset = point - lights[3 * i].xyz;
    float squared = dot(offset, offset) + 1e-4;
    vec3 along = offset * inversesqrt(squared);
    float struck = -dot(facing, along);
    float glint = gloss * gloss * pow(saturate(dot(facing, normalize(to_eye - along))), 24.0);
    direct[i] = lights[3 * i + 2].rgb * silver *
                (colour * (saturate(struck) + 0.5 * fuzz * saturate(struck + 0.4)) + 0.4 * glint) *
                (1.7 * openness * shine(squared, dot(along, lights[3 * i + 1].xyz)));
    offset_reach_row[i] = vec4(offset.xz, lights[3 * i].w, lights[3 * i + 1].w);
  }
  // The mirrors throw light on a face that is right under the bulb, or has its back to it.
  soft = colour * silver * (thrown_back * (openness * (0.8 + 6.5 * head_on * head_on)) + glow);
  uv_nap = vec3(felt_uv(), (1.0 - 0.85 * gloss) * saturate(1.3 - 0.22 * distance));
}
