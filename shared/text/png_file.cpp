#include "shared/text/png_file.hpp"

// Compiled in, so that the server's package needs no more libraries.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

#include "shared/text/output_file.hpp"

namespace nightshift::inline text {

void write_png(const std::string& path, int width, int height, std::span<const std::uint8_t> rgb) {
  std::string png;
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  if (stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 0) == 0)
    throw std::bad_alloc();
  write_whole_file(path, png);
}

}  // namespace nightshift::inline text
