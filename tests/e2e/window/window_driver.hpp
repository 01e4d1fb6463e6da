// A window driver for tests of the real programs: a display, a home folder and the game. It can
// also start a server, and spectate there to read the game's true state.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/net/live_game.hpp"
#include "client/ui/interface.hpp"
#include "tests/client/ui/widget_area.hpp"
#include "tests/e2e/window/virtual_display.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift {

inline constexpr std::chrono::seconds patience{60};

// Options that isolate the game from the user's files, variables, display and speakers.
process::ChildOptions isolated(const ScratchFolder& home);

// A wait that times out throws, which fails the test and says what was being waited for.
class WindowDriver {
 public:
  static constexpr glm::ivec2 window_size{640, 480};

  WindowDriver();

  // Starts a server for the game to connect to, with this tuning.
  void start_server(const std::string& tuning, const std::string& level = "",
                    const std::vector<std::string>& flags = {});
  // Spectates a server that the game has started, to read the game's true state.
  void spectate(const std::string& address, const std::string& password = "");
  void start_game(std::vector<std::string> flags = {});
  // Starts the program, and then a shift from the title screen.
  void begin_shift(const std::vector<std::string>& flags = {});

  void await(const std::string& what, const std::function<bool()>& done);
  void await(ui::Screen screen, std::string_view sheet = "");
  void await_game();  // on the server
  // Lets this much game time pass.
  void let_pass(Ticks ticks);

  void click(ui::Rect area) const;
  void click(const ui::Page& page, std::string_view id) const;
  // An ending screen ignores input for a moment, so this clicks until the screen changes.
  void click_until(const ui::Page& page, std::string_view id, ui::Screen next);
  void turn_to(float yaw);
  // Stops within `reach` of the place, or as soon as `arrived`.
  void walk_to(glm::vec2 place, float reach, const std::function<bool()>& arrived = nullptr);

  // The mean red, green and blue, from 0 to 255, of a part of the canvas.
  glm::vec3 colour(ui::Rect area) const;
  // Saves the window's picture, if KEEP_PICTURES names a folder.
  void keep_picture(const std::string& name) const;

  bool has_game() const { return spectator_->status() == client::LiveGame::Status::running; }
  const View& view() const { return spectator_->frame_state().view; }
  const Entity& entity(std::string_view kind) const;
  const Entity& player() const { return entity(entity_kind::player); }
  std::uint32_t tapes() const;
  const std::string& address() const { return address_; }
  std::string errors() const { return home.read("errors"); }

  ScratchFolder home;
  VirtualDisplay display;
  std::optional<process::ChildProcess> server;
  std::optional<process::ChildProcess> game;

 private:
  void watch();
  void await_rest();

  std::string address_;
  std::optional<client::LiveGame> spectator_;
  std::chrono::steady_clock::time_point watched_at_ = std::chrono::steady_clock::now();
};

}  // namespace nightshift
