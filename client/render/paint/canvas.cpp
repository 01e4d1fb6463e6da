#include "client/render/paint/canvas.hpp"

#include <cmath>
#include <new>

#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

cairo_t* open_canvas(glm::ivec2 pixels) {
  cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.x, pixels.y);
  cairo_t* cairo = cairo_create(surface);
  cairo_surface_destroy(surface);  // the context keeps its own reference
  return cairo;
}

}  // namespace

Canvas::Canvas(glm::ivec2 pixels, glm::vec2 size)
    : pixels_(pixels), size_(size), cairo_(open_canvas(pixels), cairo_destroy) {
  if (cairo_status(cairo()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  const glm::vec2 scale = glm::vec2(pixels) / size;
  cairo_scale(cairo(), scale.x, scale.y);
  cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
}

Canvas& Canvas::box(glm::vec2 corner, glm::vec2 size) {
  cairo_rectangle(cairo(), corner.x, corner.y, size.x, size.y);
  return *this;
}

Canvas& Canvas::oval(glm::vec2 middle, glm::vec2 radii) {
  arc(middle, radii, 0, 2 * pi);
  cairo_close_path(cairo());
  return *this;
}

Canvas& Canvas::arc(glm::vec2 middle, glm::vec2 radii, float from, float to) {
  // A singular matrix would put Cairo in a permanent error state.
  if (radii.x <= 0 || radii.y <= 0) return *this;
  cairo_save(cairo());
  cairo_translate(cairo(), middle.x, middle.y);
  cairo_scale(cairo(), radii.x, radii.y);
  cairo_new_sub_path(cairo());
  cairo_arc(cairo(), 0, 0, 1, from, to);
  cairo_restore(cairo());
  return *this;
}

Canvas& Canvas::star(glm::vec2 middle, float radius, float turn) {
  std::vector<glm::vec2> points;
  for (int point = 0; point < 10; ++point) {
    const float angle = turn + static_cast<float>(point) * pi / 5;
    const float reach = point % 2 == 0 ? radius : radius * 0.45F;
    points.push_back(middle + reach * glm::vec2(std::sin(angle), -std::cos(angle)));
  }
  return polygon(points);
}

Canvas& Canvas::line(const std::vector<glm::vec2>& points) {
  cairo_new_sub_path(cairo());
  for (const glm::vec2 point : points) cairo_line_to(cairo(), point.x, point.y);
  return *this;
}

Canvas& Canvas::polygon(const std::vector<glm::vec2>& points) {
  line(points);
  cairo_close_path(cairo());
  return *this;
}

void Canvas::fill(Paint colour) {
  use(colour);
  cairo_fill(cairo());
}

void Canvas::stroke(Paint colour, float width) {
  use(colour);
  cairo_set_line_width(cairo(), width);
  cairo_stroke(cairo());
}

void Canvas::fill(Paint colour, Paint edge, float edge_width) {
  use(edge);
  cairo_set_line_width(cairo(), 2 * edge_width);
  cairo_stroke_preserve(cairo());
  fill(colour);
}

void Canvas::erase() {
  cairo_set_operator(cairo(), CAIRO_OPERATOR_CLEAR);
  cairo_fill(cairo());
  cairo_set_operator(cairo(), CAIRO_OPERATOR_OVER);
}

std::uint32_t* Canvas::data() {
  cairo_surface_t* surface = cairo_get_target(cairo());
  cairo_surface_flush(surface);
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface));
}

void Canvas::use(Paint colour) {
  cairo_set_source_rgba(cairo(), colour.r, colour.g, colour.b, colour.a);
}

}  // namespace nightshift::render
