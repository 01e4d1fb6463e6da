// What the two halves of the tape share. Video is kept as brightness, Y, and colour, I and Q.

uniform sampler2D scene_map;  // its alpha falls where colour should stay sharp
uniform sampler2D noise_map;  // grain, static, streaks and clouds
uniform vec2 noise_offset;
uniform float strength;  // of every fault
uniform float threat;
uniform float glitch;

const int noise_side = 512;
const float dot_width = 1.0 / 640.0;
const float no_colour = 128.0 / 255.0;

const mat3 rgb_to_yiq = mat3(0.299, 0.596, 0.211, 0.587, -0.274, -0.523, 0.114, -0.322, 0.312);
const mat3 yiq_to_rgb = mat3(1.0, 1.0, 1.0, 0.956, -0.272, -1.106, 0.621, -0.647, 1.703);

// The share of the scene's colour that is not blurred.
float sharp_share() { return 1.0 - 0.88 * strength; }
