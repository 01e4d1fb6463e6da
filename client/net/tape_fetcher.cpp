#include "client/net/tape_fetcher.hpp"

#include <utility>

#include "proto/protocol.pb.h"
#include "shared/replay/view_recorder.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {

struct TapeFetcher::Game {
  Game(std::uint32_t take, const pb::Briefing& briefing)
      : blank{.take = take,
              .mode = plain_text(briefing.mode()),
              .site = briefing.site(),
              .difficulty = briefing.difficulty()},
        own_view(briefing) {}

  Tape blank;  // says which game it is
  replay::ViewRecorder own_view;
  bool asked = false;
};

TapeFetcher::TapeFetcher(std::uint32_t request, bool every_game)
    : request_(request), every_game_(every_game), briefing_(std::make_unique<pb::Briefing>()) {}

TapeFetcher::~TapeFetcher() = default;

void TapeFetcher::hear(const pb::ServerMessage& message, net::Link& link) {
  follow(message);
  if (message.has_stopping() || (message.has_result() && every_game_)) ask(nullptr);
  if (download_ && message.id() == request_) {
    bytes_fetched_ += message.replay_part().data().size();
    if (message.has_refusal()) {
      // WRONG_STATE is the normal answer to a player who left while others play on, and is not an
      // error.
      const bool left_early = message.refusal().code() == pb::Refusal::WRONG_STATE;
      settle_for_own_view(*wanted_.front(),
                          left_early ? "" : plain_text(message.refusal().reason()));
    } else if (download_->take(message.replay_part())) {
      ready_.emplace_back(wanted_.front()->blank).bytes = std::move(download_->bytes());
    } else {
      return;
    }
    wanted_.pop_front();
    download_.reset();
  }
  fetch_next(link);
}

void TapeFetcher::follow(const pb::ServerMessage& message) {
  if (message.has_joined()) *briefing_ = message.joined().briefing();
  if (message.has_events() && present_) present_->own_view.add(message.events());
  if (!message.has_snapshot()) return;
  const pb::Snapshot& snapshot = message.snapshot();
  if (!present_ || present_->blank.take != snapshot.take()) {
    if (every_game_ && has_unasked_game())
      settle_for_own_view(*present_, "The game ended while you were away.");
    present_ = std::make_shared<Game>(snapshot.take(), *briefing_);
  }
  const bool came_too_late =
      present_->own_view.empty() && has_ended(static_cast<Phase>(snapshot.phase()));
  if (!came_too_late) present_->own_view.add(snapshot);
}

void TapeFetcher::ask(net::Link* link) {
  if (!present_ || std::exchange(present_->asked, true)) return;
  // The server keeps only the last game's tape, so a tape that is still queued can no longer be
  // fetched.
  if (wanted_.size() > (download_ ? 1 : 0)) {
    settle_for_own_view(*wanted_.back(), "Another game ended before its turn came.");
    wanted_.pop_back();
  }
  wanted_.push_back(present_);
  if (link != nullptr) fetch_next(*link);
}

bool TapeFetcher::has_unasked_game() const {
  return present_ && !present_->asked && !present_->own_view.empty();
}

void TapeFetcher::give_up(const std::string& problem) {
  if (every_game_ && has_unasked_game()) ask(nullptr);
  download_.reset();
  for (const std::shared_ptr<Game>& game : std::exchange(wanted_, {}))
    settle_for_own_view(*game, problem);
}

std::optional<Tape> TapeFetcher::take() {
  if (ready_.empty()) return std::nullopt;
  Tape tape = std::move(ready_.front());
  ready_.pop_front();
  return tape;
}

void TapeFetcher::fetch_next(net::Link& link) {
  if (!download_ && !wanted_.empty()) download_.emplace(link, request_);
}

void TapeFetcher::settle_for_own_view(const Game& game, const std::string& problem) {
  Tape& tape = ready_.emplace_back(game.blank);
  tape.bytes = game.own_view.replay();
  tape.own_view = true;
  tape.problem = problem;
}

}  // namespace nightshift::client
