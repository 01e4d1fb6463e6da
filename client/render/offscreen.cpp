#include "client/render/offscreen.hpp"

#include <epoxy/egl.h>

#include <array>
#include <cstring>
#include <stdexcept>

#include "client/render/gl/texture.hpp"
#include "shared/text/png_file.hpp"

namespace nightshift::render {
namespace {

constexpr int channels = 3;

// A context with no surface, current for the object's lifetime. The EGL display is shared by the
// whole process, so it is never terminated.
class EglContext {
 public:
  EglContext() {
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(nullptr, "EGL_MESA_platform_surfaceless")) {
      throw std::runtime_error("drawing without a display needs Mesa's EGL, which is missing");
    }
    display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE &&
        eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
      context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    }
    if (context_ == EGL_NO_CONTEXT) throw std::runtime_error("EGL offers no OpenGL 3.3 context");
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
  }
  EglContext(const EglContext&) = delete;
  EglContext& operator=(const EglContext&) = delete;
  ~EglContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
  }

 private:
  EGLDisplay display_ = EGL_NO_DISPLAY;
  EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

void save_png(const Image& image, const std::string& path) {
  write_png(path, image.size.x, image.size.y, image.rgb);
}

struct Offscreen::Context {
  explicit Context(glm::ivec2 size)
      : pixels(render::Format::bytes, size, render::Sampling::nearest) {}

  EglContext egl;
  render::Texture pixels;
  render::Target target{&pixels};
};

Offscreen::Offscreen(glm::ivec2 size) : context_(std::make_unique<Context>(size)) {
  context_->target.bind();
}

Offscreen::~Offscreen() = default;

Image Offscreen::read() const {
  const glm::ivec2 size = context_->pixels.size();
  const auto row = static_cast<std::size_t>(size.x) * channels;
  const auto rows = static_cast<std::size_t>(size.y);
  std::vector<std::uint8_t> upside_down(row * rows);
  context_->target.bind();
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, upside_down.data());

  Image image{size, std::vector<std::uint8_t>(upside_down.size())};
  for (std::size_t y = 0; y < rows; ++y) {
    std::memcpy(&image.rgb[y * row], &upside_down[(rows - 1 - y) * row], row);
  }
  return image;
}

}  // namespace nightshift::render
