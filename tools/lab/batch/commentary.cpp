#include "tools/lab/batch/commentary.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <utility>

namespace nightshift::lab {
namespace {

constexpr std::chrono::milliseconds redraw_period{100};
constexpr std::size_t bar_width = 20;
constexpr std::size_t max_errors_shown = 20;

// Unlike fmt::print, this does not throw, so a closed standard error does not end the batch.
void say(const std::string& text) { std::fputs(text.c_str(), stderr); }

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

std::string progress_line(std::size_t done, std::size_t total, std::chrono::duration<double> spent,
                          std::size_t columns) {
  const double left = spent.count() * static_cast<double>(total - done) / static_cast<double>(done);
  const std::string words = fmt::format(
      "{:3}%  {} of {} runs, {} left", done * 100 / total, done, total,
      left < 100 ? fmt::format("{:.0f} s", std::ceil(left)) : fmt::format("{:.0f} min", left / 60));
  const std::string line =
      fmt::format("[{:-<{}}] {}", std::string(done * bar_width / total, '#'), bar_width, words);
  // A line that wrapped could not be redrawn.
  return line.size() < columns ? line : words.substr(0, columns - 1);
}

Commentary::Commentary(std::size_t runs) : runs_(runs), on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Commentary::run_ended() {
  ++done_;
  if (!on_terminal_) return;
  const Clock::time_point now = Clock::now();
  if (done_ > 1 && now - drawn_ < redraw_period) return;
  drawn_ = now;
  const std::string line = progress_line(done_, runs_, now - began_, terminal_columns());
  say(fmt::format("\r{:{}}", line, std::exchange(width_, line.size())));
}

void Commentary::script_printed(const std::string& line, std::uint64_t seed) {
  wipe();
  say(fmt::format("{}, with seed {}\n", line, seed));
}

void Commentary::script_failed(const ai::ScriptFailure& error, std::uint64_t seed) {
  if (errors_.size() > max_errors_shown) return;
  if (!errors_.insert(error.cause).second) return;
  wipe();
  say(errors_.size() > max_errors_shown ? "further script errors are only counted\n"
                                        : fmt::format("{}, with seed {}\n", error.text(), seed));
}

void Commentary::wipe() {
  constexpr std::size_t echo_width = 2;  // of "^C"
  if (width_ > 0) say(fmt::format("\r{:{}}\r", "", std::exchange(width_, 0) + echo_width));
}

}  // namespace nightshift::lab
