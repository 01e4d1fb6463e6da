in vec2 offset;
flat in vec4 light;

out vec4 pixel;

void main() {
  float left = max(1.0 - dot(offset, offset), 0.0);
  pixel = light * (left * left * vec4(left, left, left, 3.0));
}
