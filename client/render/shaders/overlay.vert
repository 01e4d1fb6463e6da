// Plates and text, placed on the canvas.
uniform vec2 canvas;
uniform float strength;  // of the tape's faults

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 layers;

out vec3 uv_height;  // the height runs from 0 at the bottom of the picture to 1
flat out vec4 paint;
flat out vec4 glyph_layers;
flat out vec3 tape;

void main() {
  vec2 place = vec2(position.x / canvas.x, 1.0 - position.y / canvas.y);
  gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
  uv_height = vec3(uv, place.y);
  paint = colour;
  glyph_layers = layers;
  tape = vec3(canvas * vec2(0.4, 0.5), 0.28 * strength);
}
