#include "tests/e2e/window/window_driver.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <thread>
#include <utility>

namespace nightshift {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr float aim_tolerance = 0.01F;  // radians
constexpr float stride = 0.2F;          // metres
constexpr int most_legs = 30;           // of one walk

std::string built(const std::string& name) { return NIGHTSHIFT_BIN "/" + name; }

}  // namespace

process::ChildOptions isolated(const ScratchFolder& home) {
  process::ChildOptions options{
      .environment = {"DISPLAY", "ALSOFT_DRIVERS=null", "XDG_CONFIG_HOME=" + home.path(),
                      "XDG_DATA_HOME=" + home.path(),
                      // Shared between tests, so that shaders are compiled once.
                      "XDG_CACHE_HOME=" + built("../test-cache")},
      .error_file = home.path("errors")};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    if (variable.starts_with("NIGHTSHIFT_")) {
      options.environment.push_back(variable.substr(0, variable.find('=')));
    }
  }
  return options;
}

WindowDriver::WindowDriver() {
  std::filesystem::create_directory(home.path("nightshift"));
  home.write("nightshift/settings.toml", "version = 4");
}

void WindowDriver::start_server(const std::string& tuning, const std::string& level,
                                const std::vector<std::string>& flags) {
  process::ChildOptions options = isolated(home);
  options.error_file.clear();
  std::vector<std::string> command{built("nightshift-server"),
                                   "--listen",
                                   "127.0.0.1:0",
                                   "--log-level",
                                   "warn",
                                   "--tuning",
                                   home.write("tuning.toml", tuning)};
  if (!level.empty()) command.insert(command.end(), {"--level", home.write("level.toml", level)});
  command.insert(command.end(), flags.begin(), flags.end());
  server.emplace(command, options);
  const std::string ready = server->read_line(patience).value();
  address_ = ready.substr(ready.rfind(' ') + 1);
  spectate(address_);
}

void WindowDriver::spectate(const std::string& address, const std::string& password) {
  spectator_.emplace(
      client::Invitation{.server = parse_address(address), .spectate = true, .password = password});
}

void WindowDriver::start_game(std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {built("nightshift"), "--window", fmt::format("{}x{}", window_size.x, window_size.y),
                "--set", "quality=low", "--set", "frame_cap=20"});
  if (server) flags.insert(flags.end(), {"--connect", address_});
  process::ChildOptions options = isolated(home);
  options.environment.push_back(display.variable());
  game.emplace(flags, options);
}

void WindowDriver::begin_shift(const std::vector<std::string>& flags) {
  start_game(flags);
  await(ui::Screen::title);
  click(ui::title_page(ui::Style({}), false), "BEGIN SHIFT");
  await(ui::Screen::play);
  if (spectator_) await_game();
}

void WindowDriver::await_game() {
  await("a game to watch", [&] { return has_game(); });
}

void WindowDriver::watch() {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> dt = now - std::exchange(watched_at_, now);
  if (spectator_) spectator_->update(dt.count(), {});
}

void WindowDriver::await(const std::string& what, const std::function<bool()>& done) {
  const Clock::time_point deadline = Clock::now() + patience;
  for (watch(); !done(); watch()) {
    if (Clock::now() > deadline) {
      keep_picture("failure");
      throw std::runtime_error(
          fmt::format("no sign of {}; the window is '{}', and the game said: {}", what,
                      display.title(), errors()));
    }
    std::this_thread::sleep_for(15ms);
  }
}

void WindowDriver::await(ui::Screen screen, std::string_view sheet) {
  const std::string title = ui::window_title(screen, sheet);
  await(title, [&] { return display.title() == title; });
}

void WindowDriver::let_pass(Ticks ticks) {
  watch();
  const Ticks until = view().tick + ticks;
  await("time passing", [&] { return view().tick >= until || has_ended(view().phase); });
}

void WindowDriver::click(ui::Rect area) const {
  display.click(glm::ivec2(area.middle() * glm::vec2(window_size) / scene::canvas_size(false)));
}

void WindowDriver::click(const ui::Page& page, std::string_view id) const {
  click(ui::area_of(page, id));
}

void WindowDriver::click_until(const ui::Page& page, std::string_view id, ui::Screen next) {
  await(ui::window_title(next), [&] {
    if (display.title() == ui::window_title(next)) return true;
    click(page, id);
    return false;
  });
}

void WindowDriver::turn_to(float yaw) {
  const auto error = [&] { return wrap_angle(yaw - player().yaw); };
  if (std::abs(error()) < aim_tolerance) return;
  display.move_mouse({std::lround(-error() / ui::radians_per_mouse_count), 0});
  await("the turn", [&] {
    return std::abs(error()) < aim_tolerance / 2 || player().state != entity_state::alive;
  });
}

void WindowDriver::walk_to(glm::vec2 place, float reach, const std::function<bool()>& arrived) {
  const auto distance = [&] { return glm::distance(flat(player().position), place); };
  bool there = false;
  // A slow machine overshoots, so a walk may take several legs, and find a shelf in its way.
  for (int leg = 0; !there; ++leg) {
    if (leg == most_legs) throw std::runtime_error("the walk does not arrive");
    turn_to(bearing(player().position, {place.x, 0, place.y}));
    float nearest = distance();
    Ticks nearest_at = view().tick;
    bool blocked = false;
    display.hold(platform::Key::w);
    await("the end of a walk", [&] {
      if (distance() < nearest - stride) {
        nearest = distance();
        nearest_at = view().tick;
      }
      there = distance() < reach || (arrived && arrived());
      blocked = !there && view().tick - nearest_at > 2s;
      return there || blocked || distance() > nearest + stride;
    });
    display.release(platform::Key::w);
    if (blocked) {
      display.hold(platform::Key::d);
      let_pass(Ticks(30));
      display.release(platform::Key::d);
    }
    await_rest();
  }
}

void WindowDriver::await_rest() {
  for (bool moved = true; moved;) {
    const glm::vec3 before = player().position;
    let_pass(Ticks(15));
    moved = flat_distance(before, player().position) > 0.01F;
  }
}

glm::vec3 WindowDriver::colour(ui::Rect area) const {
  const render::Image image = display.picture();
  const glm::vec2 scale = glm::vec2(image.size) / scene::canvas_size(false);
  const glm::ivec2 from(area.at * scale);
  const glm::ivec2 to(area.end() * scale);
  glm::vec3 sum(0);
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) {
      const std::size_t at = static_cast<std::size_t>(y * image.size.x + x) * 3;
      sum += glm::vec3(image.rgb[at], image.rgb[at + 1], image.rgb[at + 2]);
    }
  }
  return sum / static_cast<float>(std::max((to.x - from.x) * (to.y - from.y), 1));
}

void WindowDriver::keep_picture(const std::string& name) const {
  const char* folder = std::getenv("KEEP_PICTURES");
  if (folder == nullptr) return;
  if (const render::Image image = display.picture(); !image.rgb.empty()) {
    render::save_png(image, fmt::format("{}/{}.png", folder, name));
  }
}

const Entity& WindowDriver::entity(std::string_view kind) const {
  const Entity* found = find_kind(view().entities, kind);
  if (found == nullptr) throw std::runtime_error(fmt::format("the game has no {}", kind));
  return *found;
}

std::uint32_t WindowDriver::tapes() const {
  const Objective* objective = find_kind(view().objectives, objective_kind::tapes);
  return objective != nullptr ? objective->done : 0;
}

}  // namespace nightshift
