#include "client/render/paint/typeface.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <stdexcept>

#include "client/render/built_in.hpp"

namespace nightshift::render {
namespace {

cairo_t* pen(void* user) { return static_cast<cairo_t*>(user); }

glm::vec2 point(const FT_Vector* vector) { return {vector->x, vector->y}; }

int curve_to(cairo_t* cairo, glm::vec2 first, glm::vec2 second, glm::vec2 end) {
  cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
  return 0;
}

constexpr FT_Outline_Funcs outline_tracer{
    .move_to =
        [](const FT_Vector* to, void* user) {
          cairo_move_to(pen(user), point(to).x, point(to).y);
          return 0;
        },
    .line_to =
        [](const FT_Vector* to, void* user) {
          cairo_line_to(pen(user), point(to).x, point(to).y);
          return 0;
        },
    .conic_to =
        [](const FT_Vector* control, const FT_Vector* to, void* user) {
          double x = 0;
          double y = 0;
          cairo_get_current_point(pen(user), &x, &y);
          const glm::vec2 pull = 2.0F * point(control);
          return curve_to(pen(user), (glm::vec2(x, y) + pull) / 3.0F, (point(to) + pull) / 3.0F,
                          point(to));
        },
    .cubic_to =
        [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
          return curve_to(pen(user), point(first), point(second), point(to));
        },
};

}  // namespace

struct Typeface::Face {
  ~Face() { FT_Done_FreeType(library); }  // which also closes the face

  FT_GlyphSlot load(char32_t character) const {
    FT_Load_Char(face, character, FT_LOAD_NO_SCALE);
    return face->glyph;
  }

  float ems(FT_Pos length) const {
    return static_cast<float>(length) / static_cast<float>(face->units_per_EM);
  }

  FT_Library library = nullptr;
  FT_Face face = nullptr;
};

Typeface::Typeface(std::string_view built_in_file) : face_(std::make_unique<Face>()) {
  const std::string_view bytes = built_in(built_in_file);
  if (FT_Init_FreeType(&face_->library) != 0 ||
      FT_New_Memory_Face(face_->library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                         std::ssize(bytes), 0, &face_->face) != 0) {
    throw std::runtime_error("FreeType cannot read the font " + std::string(built_in_file));
  }
  capital_height_ = face_->ems(face_->load(U'H')->metrics.horiBearingY);
}

Typeface::~Typeface() = default;

bool Typeface::has(char32_t character) const {
  return FT_Get_Char_Index(face_->face, character) != 0;
}

float Typeface::advance(char32_t character) const {
  return face_->ems(face_->load(character)->metrics.horiAdvance);
}

void Typeface::trace(Canvas& canvas, char32_t character) const {
  cairo_save(canvas.cairo());
  cairo_scale(canvas.cairo(), face_->ems(1), -face_->ems(1));
  FT_Outline_Decompose(&face_->load(character)->outline, &outline_tracer, canvas.cairo());
  cairo_restore(canvas.cairo());
}

}  // namespace nightshift::render
