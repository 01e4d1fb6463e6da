#include "client/app/projector.hpp"

#include "shared/footage/catalogue.hpp"

namespace nightshift::client {
namespace {

constexpr double footage_delay = 3;  // seconds for which a spectator sees an ending first
// Someone who is less late than this sees the piece from its start.
constexpr Ticks slight_delay = std::chrono::seconds(5);

}  // namespace

void Projector::play(std::unique_ptr<footage::Screening> screening) {
  screening_ = std::move(screening);
  screening_->add_sound();
}

void Projector::play(footage::Piece piece, Ticks start) {
  play(std::make_unique<footage::Screening>(std::move(piece), start));
}

bool Projector::follow(const View* view, double dt, bool watching) {
  const std::optional<footage::Showing> shown =
      view != nullptr ? footage::showing_in(*view) : std::nullopt;
  const std::optional<footage::Showing> before = std::exchange(shown_, shown);
  const bool is_new = shown != before;
  // A player's clock does not wait for the set to load, so their footage outlasts its panel.
  const bool moved_on = is_new && before && (watching || !before->at_once || view == nullptr);
  const bool stops = screening_ && (screening_->is_over() || moved_on);
  if (stops) stop();
  if (view == nullptr) played_.reset();
  if (!shown) return stops;

  const double was = is_new ? 0 : age_;
  age_ = was + dt;
  if (shown->at_once && is_new && (watching || std::exchange(played_, shown) != shown)) {
    const Ticks late = view->tick - shown->start;
    if (to_seconds(late) < footage::built_in_piece(shown->piece).seconds)
      play(footage::cast_piece(*shown), late > slight_delay ? late : Ticks(0));
  } else if (!shown->at_once && watching && was < footage_delay && age_ >= footage_delay) {
    play(footage::cast_piece(*shown));
  }
  return stops;
}

}  // namespace nightshift::client
