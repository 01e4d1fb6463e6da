// A player's seat for tests of the real programs: a display, a home folder, the game, and if
// wanted a server of the test's own, on which a spectator learns the truth.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/net/live_game.hpp"
#include "client/ui/interface.hpp"
#include "tests/e2e/window/virtual_display.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift {

inline constexpr std::chrono::seconds patience{60};

// Nothing of the user's reaches the game: not their files, variables, display or speakers.
process::ChildOptions isolated(const ScratchFolder& home);

// A wait that runs out throws, which fails the test with what it was waiting for.
class WindowDriver {
 public:
  static constexpr glm::ivec2 window_size{640, 480};

  WindowDriver();

  // The game will connect to it. Grinny keeps to the tuning that is given here.
  void start_server(const std::string& tuning, const std::string& level = "",
                    const std::vector<std::string>& flags = {});
  // Learns the truth from a server that the game has started.
  void spectate(const std::string& address, const std::string& password = "");
  void start_game(std::vector<std::string> flags = {});
  // Starts the game, and a shift from its title.
  void begin_shift(const std::vector<std::string>& flags = {});

  void await(const std::string& what, const std::function<bool()>& done);
  void await(ui::Screen screen, std::string_view sheet = "");
  void await_game();  // on the server
  // Lets this much game time pass.
  void let_pass(Ticks ticks);

  void click(const ui::Button& button) const;
  void click(const ui::Page& page, ui::Command command) const;
  // An ending is deaf for a moment, so this clicks until the screen changes.
  void click_until(const ui::Page& page, ui::Command command, ui::Screen next);
  void turn_to(float yaw);
  // Stops within `reach` of the place, or as soon as `arrived`.
  void walk_to(glm::vec2 place, float reach, const std::function<bool()>& arrived = nullptr);

  // The mean red, green and blue, from 0 to 255, of a part of the canvas.
  glm::vec3 colour(ui::Rect area) const;
  // Saves the window's picture, if KEEP_PICTURES names a folder.
  void keep_picture(const std::string& name) const;

  bool has_game() const { return spectator_->status() == client::LiveGame::Status::running; }
  const View& view() const { return spectator_->moment().view; }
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
