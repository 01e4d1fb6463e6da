// A plate, with as much of the tape's scanlines and streaks as it asks for.
in vec3 uv_height;
flat in vec4 paint;
flat in vec4 glyph_layers;  // the first is the plate's wear
flat in vec3 tape;          // the second and third are the scanlines and their depth

out vec4 pixel;

void main() {
  float line = uv_height.z * tape.y;
  float streak = fract(floor(line) * floor(line) * 0.618);
  float shade = abs(fract(line) - 0.5) * 0.9 + streak * 0.12;
  pixel = vec4(paint.rgb * (1.0 - glyph_layers.x * tape.z * shade), 1.0) * paint.a;
}
