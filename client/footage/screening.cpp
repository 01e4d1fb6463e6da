#include "client/footage/screening.hpp"

#include <algorithm>

#include <utility>
#include "client/footage/soundtrack.hpp"
#include "client/footage/titles.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/footage/piece_file.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::footage {

Piece find_piece(const std::string& name) {
  const bool is_file = name.find_first_of("./") != std::string::npos;
  Piece piece = is_file ? read_piece(read_text_file(expand_home(name))) : built_in_piece(name);
  recast(piece, {});
  return piece;
}

Piece cast_piece(const Showing& showing) {
  Piece piece = built_in_piece(showing.piece);
  recast(piece, showing.cast);
  return piece;
}

Screening::Screening(Piece piece, Ticks start)
    : piece_(std::move(piece)), stage_(piece_), seconds_(to_seconds(start)) {
  check_sounds(piece_);
}

void Screening::add_sound() {
  mixing_ = std::async(std::launch::async, [this] { return mix_soundtrack(piece_); });
}

void Screening::wait_for_sound() {
  if (is_waiting()) soundtrack_ = std::make_shared<const audio::Clip>(mixing_.get());
}

const scene::Scene& Screening::advance(double dt, const scene::Comfort& comfort) {
  constexpr double longest_frame = 0.25;  // a longer one is a stall, such as loading the set
  constexpr double run_up = 2;            // since poses depend on earlier frames
  constexpr double step = 1.0 / 30;
  if (is_waiting() && mixing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    wait_for_sound();
  if (is_waiting()) return scene_ = {.clock = scene_.clock + dt, .mood = scene::Mood::footage};

  if (std::exchange(begun_, true)) {
    seconds_ = std::min(seconds_ + std::min(dt, longest_frame), double{piece_.seconds});
  } else {
    for (int frame = static_cast<int>(std::min(run_up, seconds_) / step); frame > 0; --frame)
      stage_.play(seconds_ - frame * step, comfort);
  }
  scene_ = stage_.play(seconds_, comfort);
  scene_.cues.clear();
  scene_.soundtrack = soundtrack_;
  return scene_;
}

scene::Overlay Screening::overlay(const ui::Style& style) const {
  if (!is_waiting()) return titles_at(piece_, static_cast<float>(seconds_), style);
  return {.plates = {{.size = style.canvas, .colour = {0.03F, 0.05F, 0.4F, 0.95F}, .wear = 1}},
          .labels = {{.text = "PLAY ▶", .at = {48, 52}, .size = 28}}};
}

}  // namespace nightshift::footage
