uniform sampler2D surface_map;

in vec2 uv;

out vec4 pixel;

void main() { pixel = texture(surface_map, uv); }
