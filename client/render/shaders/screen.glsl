// One corner of the quad that covers the viewport. Returns its place, from 0 to 1.
//
// In software a uniform costs about as much per pixel as a third of a texel, and an input next to
// nothing. So the vertex shaders that include this work out all they can, and pass it on.
vec2 cover_viewport() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
  return corner;
}
