// The room, as the first flashlight sees it.
#include "frame.glsl"

uniform mat4 placement;

layout(location = 0) in vec3 position;

void main() { gl_Position = world_to_shadow * (placement * vec4(position, 1.0)); }
