// Stretches the picture over the window. Mesa has a fast path for a shader as plain as this, if no
// pixel needs a texel from beyond the edge.
#include "screen.glsl"

uniform vec2 inset;

out vec2 uv;

void main() { uv = mix(inset, 1.0 - inset, cover_viewport()); }
