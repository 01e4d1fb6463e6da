// An instant print, a little askew, clear of the headline above it and the buttons below.
#include "screen.glsl"

uniform float aspect;
uniform float developed;

out vec2 place;  // on the print: its picture runs from -1 to 1
flat out float narrowing;
flat out float progress;

const float half_picture = 0.218;  // in shares of the screen's height
const float middle = 0.593;
const float tilt = 0.045;

void main() {
  vec2 at = (cover_viewport() - vec2(0.5, middle)) * vec2(aspect, 1.0) / half_picture;
  place = mat2(cos(tilt), -sin(tilt), sin(tilt), cos(tilt)) * at;
  narrowing = 1.0 / aspect;
  progress = developed;
}
