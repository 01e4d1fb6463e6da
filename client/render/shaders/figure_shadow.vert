// A figure, as the first flashlight sees it.
#include "frame.glsl"
#include "skin.glsl"

void main() { gl_Position = world_to_shadow * vec4(vec4(position, 1.0) * pose(), 1.0); }
