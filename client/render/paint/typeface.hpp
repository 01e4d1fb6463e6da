// The outlines of a built-in font's characters.
#pragma once

#include <memory>
#include <string_view>

#include "client/render/paint/canvas.hpp"

namespace nightshift::render {

// Lengths are in ems. Use a Typeface from one thread at a time.
class Typeface {
 public:
  explicit Typeface(std::string_view built_in_file);
  ~Typeface();

  bool has(char32_t character) const;
  float advance(char32_t character) const;
  float capital_height() const { return capital_height_; }

  // Adds a character to the canvas's path, with the left end of its baseline at the origin.
  void trace(Canvas& canvas, char32_t character) const;

 private:
  struct Face;
  std::unique_ptr<Face> face_;
  float capital_height_ = 0;
};

}  // namespace nightshift::render
