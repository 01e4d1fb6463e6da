// A photograph. It is evidence, so the tape touches it only lightly.
uniform sampler2D surface_map;

in vec3 uv_height;
flat in vec4 paint;
flat in vec3 tape;  // the second and third are the scanlines and their depth

out vec4 pixel;

void main() {
  float shade = 1.0 - 0.5 * tape.z * abs(fract(uv_height.z * tape.y) - 0.5);
  pixel = vec4(texture(surface_map, uv_height.xy).rgb * paint.rgb * shade, 1.0) * paint.a;
}
