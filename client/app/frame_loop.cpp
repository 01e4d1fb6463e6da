#include "client/app/frame_loop.hpp"

#include <optional>
#include <thread>

#include "client/app/game_source.hpp"
#include "client/app/settings_store.hpp"
#include "client/app/voice_chat.hpp"
#include "client/platform/frame_clock.hpp"
#include "client/platform/window.hpp"
#include "client/platform/x11_desktop.hpp"
#include "client/scene/name_tags.hpp"
#include "client/ui/interface.hpp"
#include "shared/process/interruption.hpp"
#include "shared/process/program.hpp"
#include "shared/text/log.hpp"
#include "shared/text/user_folders.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::client {
namespace {

using Clock = std::chrono::steady_clock;

// Menus over a dark or frozen picture need no higher frame rate, and the cap frees the machine for
// other work.
constexpr int menu_frame_cap = 60;

platform::Devices on_canvas(platform::Devices devices, glm::ivec2 window, bool wide) {
  const render::PictureArea area = render::picture_area(window, wide);
  const glm::vec2 scale =
      scene::canvas_size(wide) / glm::vec2(std::max(area.size.x, 1), std::max(area.size.y, 1));
  for (glm::vec2* point : {&devices.pointer, &devices.clicked_at}) {
    *point = (*point - glm::vec2(area.at)) * scale;
  }
  return devices;
}

ui::Interface first_interface(const SettingsStore& store, const Launch& launch) {
  ui::Interface interface(!store.found(), launch.mode, launch.match, launch.shift, launch.site);
  if (!store.news().empty()) log_warning(store.news());
  interface.tell(store.news());
  return interface;
}

class Client {
 public:
  explicit Client(const Launch& launch)
      : store_(config_folder(), launch.overrides),
        settings_(store_.settings()),
        interface_(first_interface(store_, launch)),
        voice_(launch.microphone_file),
        source_(launch, [this](const std::string& news) { tell(news); }),
        window_(launch.window) {
    // Leaving the game writes its tape.
    platform::before_losing_display(
        [this] { source_.obey({.command = ui::Command::quit}, settings_); });
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { platform::before_losing_display({}); }

  int run() {
    platform::FrameClock clock(Clock::now());
    for (;;) {
      const double dt = clock.begin_frame(Clock::now());
      if (!take_input(dt))
        return source_.has_lost_a_tape() ? process::exit_failed : process::exit_done;
      source_.update(dt, interface_.input(), interface_.tape_speed());
      voice_.update(dt, source_.conversation(interface_.microphone_use()), settings_.microphone);
      show(dt);
      const bool in_menu = source_.context().frame_state == nullptr;
      const int cap = in_menu ? std::min(settings_.frame_cap, menu_frame_cap) : settings_.frame_cap;
      std::this_thread::sleep_until(clock.next_frame(Clock::now(), cap));
    }
  }

 private:
  ui::Context current_context() {
    ui::Context context = source_.context();
    context.speech = &voice_.intercom().status();
    return context;
  }

  void tell(const std::string& news) {
    log_info(news);
    interface_.tell(news);
  }

  // Returns false when the player quits.
  bool take_input(double dt) {
    const platform::Devices devices = window_.poll();
    ui::Requests requests =
        interface_.update(dt, on_canvas(devices, window_.size(), settings_.picture.wide),
                          current_context(), settings_);
    if (process::was_interrupted()) requests.command = ui::Command::quit;
    const bool quits = requests.command == ui::Command::quit;
    // A dragged slider is saved once, on release. Nothing is saved before the warning is accepted,
    // because an existing settings file counts as acceptance.
    const bool settled = (devices.held.empty() || quits) && !interface_.is_still();
    if (requests.command == ui::Command::accept_notice ||
        (settled && settings_ != store_.settings())) {
      save_settings();
    }
    if (requests.sound && sound_) sound_->play(*requests.sound);
    use_clipboard(requests);
    source_.obey(requests, settings_);
    source_.search_nearby(requests.search_nearby);
    window_.apply(settings_.window);
    return !quits;
  }

  void use_clipboard(const ui::Requests& requests) {
    if (requests.paste) {
      source_.obey(interface_.paste(platform::GameWindow::paste(), source_.context(), settings_),
                   settings_);
    }
    if (requests.command == ui::Command::copy_address) {
      platform::GameWindow::copy(source_.context().join_address);
      interface_.tell("The address is on the clipboard.");
    }
  }

  void save_settings() {
    try {
      store_.save(settings_);
    } catch (const std::runtime_error& error) {
      tell(std::string("The options will last for this run only. ") + error.what());
    }
  }

  const scene::Scene& build_scene(double dt, const ui::Context& context) {
    if (interface_.is_still()) return still_;
    if (!sound_) sound_.emplace();
    if (footage::Screening* screening = source_.screening()) {
      if (std::exchange(screened_, screening->piece().file) != screening->piece().file)
        renderer_.load(screening->piece().set, "");
      loaded_.reset();
      return screening->advance(dt, settings_.comfort);
    }
    screened_.clear();
    if (context.frame_state == nullptr) return scene_builder_.title(dt, settings_.comfort);
    const Briefing& briefing = source_.briefing();
    const std::uint32_t shift = client_mode(briefing.mode).dressed_for(context.frame_state->view);
    if (!loaded_ || loaded_shift_ != shift || (context.frame_state->cut && *loaded_ != briefing)) {
      loaded_ = briefing;
      loaded_shift_ = shift;
      renderer_.load(as_on_shift(briefing.level, shift), briefing.mode);
      sound_->load(briefing.level, briefing.mode);
      tags_.emplace(briefing);
    }
    return scene_builder_.play(dt, briefing, *context.frame_state, interface_.viewpoint(),
                               settings_.comfort);
  }

  void show(double dt) {
    const ui::Context context = current_context();
    const scene::Scene& scene = build_scene(dt, context);
    interface_.observe(context, scene,
                       tags_ ? tags_->update(dt, scene) : std::vector<scene::NameTag>());
    if (sound_) {
      sound_->update(dt, scene, settings_.sound);
      sound_->place(voice_.intercom(), dt, scene, settings_.sound);
    }

    render::PictureOptions picture = settings_.picture;
    if (interface_.is_still()) picture.vhs = 0;
    scene::Overlay overlay;
    if (source_.screening() != nullptr && !interface_.is_still())
      overlay = source_.screening()->overlay(ui::Style(settings_));
    ui::append(overlay, interface_.draw(context, settings_, window_.key_labels()));
    renderer_.draw(scene, overlay, picture, window_.size());
    window_.present();
    // The pointer is captured after drawing, so that mouse motion during a slow load does not turn
    // the view.
    window_.capture_pointer(interface_.wants_pointer());
    window_.set_title(interface_.title());
  }

  // Declared in start-up order: the members that can reject a file come before the window opens.
  SettingsStore store_;
  ui::Settings settings_;
  ui::Interface interface_;
  std::optional<audio::Soundscape> sound_;  // none until the notice has been accepted
  VoiceChat voice_;
  GameSource source_;
  platform::GameWindow window_;
  render::Renderer renderer_;
  scene::SceneBuilder scene_builder_;
  std::optional<Briefing> loaded_;
  std::uint32_t loaded_shift_ = 0;
  std::string screened_;  // the footage whose set is loaded
  std::optional<scene::NameTags> tags_;
  const scene::Scene still_{.wear = {.fade = 1}};
};

}  // namespace

int run_window(const Launch& launch) {
  process::catch_interruptions();
  return Client(launch).run();
}

}  // namespace nightshift::client
