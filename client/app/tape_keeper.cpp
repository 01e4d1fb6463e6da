#include "client/app/tape_keeper.hpp"

#include <ctime>
#include <filesystem>
#include <thread>
#include <utility>

#include "client/ui/typography.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/log.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::client {
namespace {

constexpr std::chrono::seconds download_patience{5};  // for each part
constexpr std::chrono::milliseconds download_poll{5};

}  // namespace

std::optional<std::string> TapeKeeper::update(LiveGame& game) {
  collect(game);
  watch_ = watch_ && game.status() == LiveGame::Status::running &&
           (has_ended(game.frame_state().view.phase) || !game.stop_reason().empty());
  if (!watch_) return std::nullopt;
  if (!tape_ || tape_->take != game.frame_state().view.take) {
    game.request_tape();
    return std::nullopt;
  }
  watch_ = false;
  if (tape_->bytes.empty()) {
    tell_("There is no tape. " + tape_->problem);
    return std::nullopt;
  }
  if (!shelved_) shelve();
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
    collect(game);
  }
  tape_.reset();
  watch_ = false;
}

void TapeKeeper::collect(LiveGame& game) {
  while (std::optional<Tape> tape = game.take_tape()) {
    tape_ = std::move(tape);
    shelved_ = false;
    if (tape_->bytes.empty()) continue;
    if (!record_.empty()) record();
    if (tape_->own_view)
      tell_(std::string(trimmed(tape_->problem + " The tape has only what you saw.")));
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

void TapeKeeper::shelve() {
  shelved_ = true;
  try {
    const std::string folder = data_folder() + "/tapes";
    OutputFile file(folder + "/" + ui::local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S") +
                    std::string(replay::replay_extension));
    if (std::filesystem::space(folder).available < tape_->bytes.size() + replay::room_for_saves)
      throw std::runtime_error("the disk's last room is kept for saves");
    file.write(tape_->bytes);
    tell_("The tape is kept as " + plain_text(file.commit_beside_old()));
  } catch (const std::runtime_error& error) {
    tell_("The tape could not be kept: " + plain_text(error.what()));
  }
}

}  // namespace nightshift::client
