// What every shader of the scene knows about the frame. FrameUniforms has the same layout.

const int max_beams = 4;

layout(std140) uniform Frame {
  mat4 world_to_clip;
  mat4 world_to_beam;  // to the axes of the first flashlight, which shines down -z
  mat4 world_to_shadow;
  vec3 eye;
  float near_plane;
  vec3 right;
  float far_plane;
  vec3 up;
  float fog;  // one over the distance at which all is hidden; 0 for clear air
  vec3 forward;
  float drift;  // game time, in seconds
  vec3 fill;    // the light that is everywhere
  float ultraviolet;  // 1 while the first flashlight is the UV lamp
  vec4 beacon;                   // the exit, or a glowing display: its position
  vec4 beacon_light;             // and its colour, times its power
  vec4 lens;                     // the tangents of half the field of view; the size in pixels
  vec4 beam_origins[max_beams];  // and strengths
  vec4 beam_directions[max_beams];
};
