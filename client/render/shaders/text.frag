// Text shares the tape's wobble and scanlines, but never so much that it cannot be read.
uniform sampler2D surface_map;  // ink, dark edge and halo
uniform sampler2D line_map;

in vec3 uv_height;
flat in vec4 paint;
flat in vec4 glyph_layers;  // how strong each of those is; then uv per canvas unit
flat in vec3 tape;          // canvas units of wobble per shift; scanlines; their depth

out vec4 pixel;

const float widest_wobble = 0.9;  // canvas units

void main() {
  float shift = textureLod(line_map, vec2(uv_height.z, 0.5), 0.0).x * tape.x;
  float wobble = shift / (1.0 + abs(shift) / widest_wobble);
  vec2 uv = uv_height.xy - vec2(wobble * glyph_layers.w, 0.0);
  vec3 layers = texture(surface_map, uv, 0.5).rgb * glyph_layers.rgb;

  float scanline = 1.0 - tape.z * (abs(fract(uv_height.z * tape.y) - 0.5) - 0.15);
  float ink = layers.r;
  // Beside the ink, only the halo that the dark edge has just covered is put back.
  float halo = min(0.55 * layers.b, 1.0) * (glyph_layers.r > 0.0 ? layers.g : 1.0);
  float cover = max(max(ink, layers.g), halo);
  pixel = vec4(paint.rgb * (scanline * mix(halo, 1.0, ink)), cover) * paint.a;
}
