#include "tools/lab/spectate/terminal/commentary.hpp"

#include <fmt/core.h>

#include <thread>
#include <utility>

#include "shared/process/interruption.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/spectate/terminal/dashboard.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr int still_width = 100;
constexpr int still_height = 31;
constexpr std::chrono::milliseconds poll_gap{20};

void print_still(Footage& footage, Ticks tick) {
  const Sketch sketch = sketch_of(footage, tick);
  // A building of many rooms cannot be made out in fewer rows, nor can the largest maze.
  const bool large = !footage.briefing.level.rooms.empty() ||
                     (footage.map.is_maze() && sketch.bounds.extent().y > 40);
  Grid grid(large ? still_width + 40 : still_width,
            large ? still_height + (footage.map.is_maze() ? 15 : 14) : still_height);
  Legend legend;
  draw_dashboard(grid, footage, sketch, std::nullopt, legend);
  fmt::print("{}", grid.as_text());
}

void print_line(Ticks tick, std::string_view text) {
  fmt::print("{:>7}  tick {:<6} {}\n", clock_time(tick), tick.count(), text);
}

std::string thought_in(const View& view) {
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  if (grinny == nullptr) return "";
  const std::string why = view.mind ? plain_text(view.mind->thought.why) : "";
  std::string doing = "Grinny is " + as_words(grinny->state);
  if (why.empty()) return doing;
  return doing + (view.mind->thought.error.empty() ? ": " : ", by the fallback script: ") + why;
}

// Prints what happened after `told`, up to the newest tick. `thought` is the last thought printed.
void print_news(Footage& footage, Ticks told, std::string& thought) {
  for (Ticks tick = std::max(told + Ticks(1), footage.first); tick <= footage.last; ++tick) {
    for (const Event& event : between(footage.events, tick - Ticks(1), tick)) {
      // A reason is printed below, with Grinny's state.
      if (!is_news(event) || event.kind == news_kind::reason ||
          event.kind == news_kind::fallback_reason)
        continue;
      std::string text = caption_of(event).text;
      if (has_place(event))
        text += fmt::format(" at ({:.1f}, {:.1f})", event.position.x, event.position.z);
      print_line(tick, text);
    }
    const View view = footage.view_at(tick);
    if (view.tick != tick) continue;
    const std::string before = std::exchange(thought, thought_in(view));
    if (thought != before && !thought.empty()) print_line(tick, thought);
  }
}

void wait_for_more(Source& source) {
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
  std::this_thread::sleep_for(poll_gap);
  source.update();
}

std::shared_ptr<Footage> wait_for_game(Source& source, const std::string& session) {
  for (std::string told;; wait_for_more(source)) {
    const Reception reception = source.receive(session);
    if (reception.footage) return reception.footage;
    if (std::exchange(told, reception.notice) != reception.notice) fmt::print(stderr, "{}\n", told);
  }
}

}  // namespace

void print_commentary(Source& source, const Opening& opening) {
  const std::shared_ptr<Footage> footage = wait_for_game(source, opening.session);
  process::catch_interruptions();
  Ticks told = opening.tick.value_or(footage->first);
  print_still(*footage, told);
  fmt::print("\n");
  std::string thought;
  --told;
  while (true) {
    print_news(*footage, std::exchange(told, footage->last), thought);
    if (!footage->growing || process::was_interrupted()) break;
    wait_for_more(source);
    source.receive(opening.session);  // or the source would stop watching
  }
  if (!footage->growing) {
    const View end = footage->view_at(told);
    if (has_ended(end.phase))
      print_line(told, "The game is " + read_out(footage->briefing, end).status.text + ".");
    if (!footage->note.empty()) print_line(told, footage->note);
  }
  fmt::print("\n");
  print_still(*footage, told);
  process::end_if_interrupted();
}

}  // namespace nightshift::lab::spectate
