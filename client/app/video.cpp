#include "client/app/video.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>
#include <system_error>

#include "client/app/reel.hpp"
#include "client/app/settings_store.hpp"
#include "client/app/work_folder.hpp"
#include "client/audio/loopback.hpp"
#include "client/render/offscreen.hpp"
#include "shared/process/child_process.hpp"
#include "shared/process/program.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::client {
namespace {

constexpr Ticks ticks_in_a_frame{2};
constexpr Ticks longest_video = std::chrono::minutes(30);

template <typename Item>
std::string_view bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

// Tape noise does not compress, so the bit rate has a ceiling.
std::vector<std::string> encoder_command(glm::ivec2 size, const WorkFolder& work) {
  const std::string frame_rate = std::to_string(ticks_per_second / ticks_in_a_frame.count());
  // clang-format off
  return {"ffmpeg", "-nostdin", "-loglevel", "error",
          "-f", "rawvideo", "-pixel_format", "rgb24", "-framerate", frame_rate,
          "-video_size", fmt::format("{}x{}", size.x, size.y), "-i", "pipe:0",
          "-f", "f32le", "-ac", "2", "-ar", std::to_string(audio::Loopback::rate),
          "-i", work.file("sound"),
          "-c:v", "libx264", "-preset", "superfast", "-crf", "23", "-maxrate", "6M", "-bufsize", "6M",
          "-pix_fmt", "yuv420p", "-c:a", "aac", "-b:a", "160k", "-movflags", "+faststart",
          work.file("video.mp4")};
  // clang-format on
}

std::unique_ptr<process::ChildProcess> start_encoder(glm::ivec2 size, const WorkFolder& work) {
  try {
    return std::make_unique<process::ChildProcess>(
        encoder_command(size, work),
        process::ChildOptions{.error_file = work.file("log"), .takes_input = true});
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("a video needs FFmpeg (the package ffmpeg): {}", error.what()));
  }
}

// A terminal has one line that is rewritten. Anything else gets a line for each tenth.
void show_progress(long frame, long frames) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  const long steps = terminal ? 100 : 10;
  if (frame > 0 && frame * steps / frames == (frame - 1) * steps / frames) return;
  fmt::print(stderr, "{}Rendering the video: {}%{}", terminal ? "\r" : "", frame * 100 / frames,
             !terminal || frame == frames ? "\n" : "");
}

void copy_to(OutputFile& output, const std::string& path) {
  std::ifstream source(path, std::ios::binary);
  std::vector<char> piece(std::size_t{1} << 20U);
  while (source.read(piece.data(), std::ssize(piece)), source.gcount() > 0)
    output.write({piece.data(), static_cast<std::size_t>(source.gcount())});
}

}  // namespace

void render_video(const Launch& launch) {
  const ui::Settings settings = overridden({}, launch.overrides);
  const std::unique_ptr<Reel> reel = open_reel(launch, settings);
  const Ticks length = std::min(reel->length(), launch.video_length.value_or(Ticks::max()));
  if (length > longest_video)
    throw BadInput("a video lasts up to 30 minutes: choose a part with --tick and --seconds");
  const long frames = std::max<long>(length / ticks_in_a_frame, 1);
  process::catch_interruptions();
  OutputFile output(launch.video);
  const WorkFolder work;
  show_progress(0, frames);
  write_whole_file(work.file("sound"),
                   bytes_of(open_reel(launch, settings)->record_sound(frames * ticks_in_a_frame)));

  const glm::ivec2 size(settings.picture.wide ? 1280 : 960, 720);
  const std::unique_ptr<process::ChildProcess> encoder = start_encoder(size, work);
  const render::Offscreen offscreen(size);
  render::Renderer renderer;
  reel->load(renderer, size);
  for (long frame = 1; frame <= frames; ++frame) {
    if (process::was_interrupted())
      throw std::runtime_error("interrupted, so no video was written");
    const scene::Scene& scene = reel->next();
    renderer.draw(scene, reel->overlay(), settings.picture, size);
    if (!encoder->write(bytes_of(offscreen.read().rgb))) break;
    for (Ticks skipped{1}; skipped < ticks_in_a_frame; ++skipped) reel->next();
    show_progress(frame, frames);
  }
  encoder->close_input();
  if (encoder->wait(std::chrono::minutes(5)) != 0) {
    throw std::runtime_error("FFmpeg failed: " +
                             plain_text(read_file(work.file("log"), max_text_file_bytes), 300));
  }
  copy_to(output, work.file("video.mp4"));
  output.commit();
}

}  // namespace nightshift::client
