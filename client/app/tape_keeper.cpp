#include "client/app/tape_keeper.hpp"

#include <filesystem>
#include <thread>
#include <utility>

#include "client/app/replay_shelf.hpp"
#include "client/modes/registry.hpp"
#include "client/ui/sites.hpp"
#include "shared/text/log.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "shared/text/user_folders.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::client {
namespace {

constexpr std::chrono::seconds download_patience{5};  // for each part
constexpr std::chrono::milliseconds download_poll{5};

std::string title_of(const LiveGame& game, const Tape& tape) {
  const View& view = game.frame_state().view;
  std::string title = tape.mode;
  if (const auto site =
          ui::offered_site({.mode = tape.mode, .site = tape.site, .difficulty = tape.difficulty}))
    title = site->first + " " + site->second;
  if (view.take != tape.take) return title;
  if (title == shifts_mode().name) title = "shift " + std::to_string(shift_of(view));
  if (has_ended(view.phase)) title += view.phase == Phase::won ? " won" : " lost";
  return title;
}

std::string own_view_note(const Tape& tape) {
  return std::string(trimmed(tape.problem + " The tape has only what you saw."));
}

}  // namespace

std::optional<std::string> TapeKeeper::update(LiveGame& game) {
  collect(game);
  wanted_ = wanted_ && game.status() == LiveGame::Status::running &&
            (has_ended(game.frame_state().view.phase) || !game.stop_reason().empty());
  if (!wanted_) return std::nullopt;
  if (!tape_ || tape_->take != game.frame_state().view.take) {
    game.request_tape();
    return std::nullopt;
  }
  wanted_ = false;
  if (tape_->bytes.empty()) {
    tell_("There is no tape. " + tape_->problem);
    return std::nullopt;
  }
  if (!shelved_) shelve();
  if (tape_->own_view && record_.empty()) tell_(own_view_note(*tape_));
  return tape_->bytes;
}

void TapeKeeper::finish(LiveGame& game) {
  using Clock = std::chrono::steady_clock;
  if (!record_.empty()) {
    game.leave_with_tape();
    std::size_t fetched = game.tape_bytes_fetched();
    for (Clock::time_point deadline = Clock::now() + download_patience;
         game.awaits_tape() && Clock::now() < deadline;) {
      std::this_thread::sleep_for(download_poll);
      game.update(0, {});
      if (std::exchange(fetched, game.tape_bytes_fetched()) != game.tape_bytes_fetched())
        deadline = Clock::now() + download_patience;
    }
    game.abandon_tape("The server did not send its tape in time.");
  } else {
    game.abandon_tape("");
  }
  collect(game);
  tape_.reset();
  wanted_ = false;
}

void TapeKeeper::collect(LiveGame& game) {
  while (std::optional<Tape> tape = game.take_tape()) {
    tape_ = std::move(tape);
    shelved_ = false;
    if (tape_->bytes.empty()) continue;
    title_ = title_of(game, *tape_);
    keep_as_recent();
    if (record_.empty()) continue;
    record();
    if (tape_->own_view) tell_(own_view_note(*tape_));
  }
}

void TapeKeeper::record() {
  failed_ = failed_ || !tape_->problem.empty();
  try {
    OutputFile file(record_);
    file.write(tape_->bytes);
    if (const std::string old = file.commit_and_keep_old(); !old.empty())
      log_info("The tape before this one is now " + old);
  } catch (const std::runtime_error& error) {
    failed_ = true;
    tell_(error.what());
    // The recording cannot be made again, so try to save it in the data folder instead.
    shelve();
  }
}

void TapeKeeper::keep_as_recent() {
  recent_copy_.clear();
  try {
    recent_copy_ = keep_recent_replay(data_folder(), title_, tape_->bytes);
  } catch (const std::runtime_error& error) {
    log_warning("This game could not be kept on the shelf: " + plain_text(error.what()));
  }
}

void TapeKeeper::shelve() {
  shelved_ = true;
  try {
    tell_("The tape is kept as " + plain_text(keep_replay(data_folder(), title_, tape_->bytes)));
    std::error_code ignored;
    std::filesystem::remove(recent_copy_, ignored);
  } catch (const std::runtime_error& error) {
    tell_("The tape could not be kept: " + plain_text(error.what()));
  }
}

}  // namespace nightshift::client
