#include "tools/lab/spectate/terminal/monitor.hpp"

#include <fmt/core.h>

#include <clocale>
#include <utility>

#include "tools/lab/spectate/expiring_cache.hpp"
#include "tools/lab/spectate/terminal/commentary.hpp"
#include "tools/lab/spectate/terminal/dashboard.hpp"
#include "tools/lab/spectate/terminal/playhead.hpp"
#include "tools/lab/spectate/terminal/terminal.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr std::chrono::milliseconds frame_time{33};
constexpr double longest_frame = 0.25;  // a replay does not run on while the process is stopped
constexpr Ticks seek_stride = to_ticks(5);
constexpr int max_zoom = 4;
constexpr Ticks shortest_timeline = to_ticks(2);

class Monitor {
 public:
  Monitor(Source& source, const Opening& opening)
      : source_(source), session_(opening.session), playhead_(source.live()) {
    if (!opening.tick) return;
    update(0);
    playhead_.pause_at(*opening.tick, *footage_);
  }

  void update(double seconds) {
    std::string silence;
    try {
      source_.update();
    } catch (const ServerSilent& error) {
      silence = fmt::format("{} Waiting for it.", error.what());
    }
    const Reception reception = source_.receive(session_);
    notice_ = silence.empty() ? reception.notice : silence;
    // A viewer who has rewound stays with that game, rather than switching to the next.
    if (reception.footage != footage_ && (!footage_ || playhead_.following()))
      show(reception.footage);
    if (footage_) playhead_.advance(seconds, *footage_);
  }

  void press(int key) {
    if (key == 'n' || key == 'p') change_session(key == 'n');
    if (key == 'b') go_back();
    if (!footage_) return;
    Footage& footage = *footage_;
    const Ticks now = playhead_.tick();
    switch (key) {
      case ' ':
        return playhead_.toggle_pause(footage);
      case key::left:
        return playhead_.seek(now - seek_stride, footage);
      case key::right:
        return playhead_.seek(now + seek_stride, footage);
      case key::home:
        return playhead_.seek(footage.first, footage);
      case key::end:
        return playhead_.go_to_end(footage);
      case ',':
        return playhead_.step_back(footage);
      case '.':
        return playhead_.step_on(footage);
      case key::up:
        return playhead_.change_speed(2);
      case key::down:
        return playhead_.change_speed(0.5);
      case '[':
        return seek_mark(between(footage.events, Ticks(-1), now - Ticks(1)) | std::views::reverse);
      case ']':
        return seek_mark(between(footage.events, now, footage.last));
      case 'f':
        return change_floor();
      case 'z':
        zoom_ = zoom_ == max_zoom ? 1 : 2 * zoom_;
        return;
      case '+':
      case '=':
        if ((footage.last - footage.first) / time_zoom_ >= 2 * shortest_timeline) time_zoom_ *= 2;
        return;
      case '-':
        time_zoom_ = std::max(time_zoom_ / 2, 1);
        return;
      default:
        return;
    }
  }

  void draw(Grid& grid) {
    Controls controls{.transport = transport(),
                      .notice = notice_,
                      .keys = keys(),
                      .zoom = zoom_,
                      .time_zoom = time_zoom_};
    if (!footage_) return draw_notice(grid, controls);
    if (playhead_.tick() < footage_->last) {
      controls.notice.clear();
    } else if (controls.notice.empty()) {
      controls.notice = footage_->note;
    }
    draw_dashboard(grid, *footage_, sketch_of(*footage_, playhead_.tick(), floor_), controls,
                   legend_);
  }

 private:
  void show(std::shared_ptr<Footage> footage) {
    footage_ = std::move(footage);
    legend_.clear();
    time_zoom_ = 1;
  }

  // The finished game before the one that is shown, or null.
  std::shared_ptr<Footage> earlier_game() const {
    const std::vector<std::shared_ptr<Footage>> finished = source_.finished_games();
    const auto shown = std::ranges::find(finished, footage_);
    const auto earlier = shown == finished.end() ? finished.begin() : std::next(shown);
    return earlier == finished.end() ? nullptr : *earlier;
  }

  void go_back() {
    if (std::shared_ptr<Footage> earlier = earlier_game()) {
      show(std::move(earlier));
      playhead_.pause_at(footage_->last, *footage_);
    }
  }

  void change_session(bool forwards) {
    const std::vector<Listing> sessions = source_.sessions();
    if (sessions.empty()) return;
    const std::string& name = footage_ ? footage_->title : session_;
    const auto index =
        forwards
            ? std::ranges::upper_bound(sessions, name, {}, &Listing::name) - sessions.begin()
            : std::ranges::lower_bound(sessions, name, {}, &Listing::name) - sessions.begin() - 1;
    session_ = sessions[(index + std::ssize(sessions)) % std::ssize(sessions)].name;
    footage_.reset();
    playhead_ = Playhead(true);
    floor_.reset();
  }

  // Cycles through the floors, and then back to following the player.
  void change_floor() {
    const std::size_t next = floor_ ? *floor_ + 1 : 0;
    floor_ = next < footage_->map.floors.size() ? std::optional(next) : std::nullopt;
  }

  template <typename Events>
  void seek_mark(const Events& events) {
    const auto mark = std::ranges::find_if(
        events, [](const Event& event) { return tone_of(event) != Tone::quiet; });
    if (mark != events.end()) playhead_.pause_at(mark->tick, *footage_);
  }

  std::string transport() const {
    if (playhead_.following()) return footage_ && footage_->growing ? "LIVE" : "ENDED";
    return playhead_.paused() ? "PAUSED" : fmt::format("PLAY x{:g}", playhead_.speed());
  }

  std::wstring keys() const {
    std::wstring keys = L"q quit";
    if (earlier_game()) keys += L"  b last game";
    if (footage_) keys += L"  Space pause  ←→ seek  ,. step  ↑↓ speed  [] event";
    if (source_.live()) keys += L"  n session";
    if (footage_ && footage_->map.floors.size() > 1) keys += L"  f floor";
    return footage_ ? keys + L"  z +- zoom" : keys;
  }

  Source& source_;
  std::string session_;
  std::shared_ptr<Footage> footage_;
  std::string notice_;
  Playhead playhead_;
  std::optional<std::size_t> floor_;
  int zoom_ = 1;
  int time_zoom_ = 1;
  Legend legend_;
};

}  // namespace

void watch_in_terminal(Source& source, const Opening& opening) {
  std::setlocale(LC_CTYPE, "");
  const std::unique_ptr<Terminal> terminal = Terminal::open();
  if (!terminal) return print_commentary(source, opening);

  Monitor monitor(source, opening);
  for (Clock::time_point drawn = Clock::now();;) {
    const Clock::time_point before = std::exchange(drawn, Clock::now());
    monitor.update(std::min(std::chrono::duration<double>(drawn - before).count(), longest_frame));
    Grid grid = terminal->blank();
    monitor.draw(grid);
    terminal->show(grid);
    for (const int key : terminal->read_keys(frame_time)) {
      if (key == 'q' || key == key::hang_up) return;
      monitor.press(key);
    }
  }
}

}  // namespace nightshift::lab::spectate
