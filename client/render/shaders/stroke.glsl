// Lettering that is made of straight strokes.

float from_stroke(vec2 point, vec2 start, vec2 end) {
  vec2 along = end - start;
  float share = clamp(dot(point - start, along) / dot(along, along), 0.0, 1.0);
  return distance(point, start + along * share);
}
