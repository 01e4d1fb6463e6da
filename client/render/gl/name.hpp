// Ownership of one OpenGL object.
#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace nightshift::render {

class Name {
 public:
  using Generate = void (*)(GLsizei, GLuint*);
  using Release = void (*)(GLsizei, const GLuint*);

  Name(GLuint id, Release release) : id_(id), release_(release) {}
  Name(Generate generate, Release release) : release_(release) { generate(1, &id_); }
  Name(Name&& other) noexcept : id_(std::exchange(other.id_, 0)), release_(other.release_) {}
  Name& operator=(Name&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(release_, other.release_);
    return *this;
  }
  ~Name() {
    if (id_ != 0) release_(1, &id_);
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
  Release release_;
};

}  // namespace nightshift::render
