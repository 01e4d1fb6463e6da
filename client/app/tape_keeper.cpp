#include "client/app/tape_keeper.hpp"

#include <array>
#include <ctime>
#include <filesystem>
#include <thread>
#include <utility>

#include "client/app/whole_file.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift {
namespace {

constexpr std::chrono::seconds download_patience{5};
constexpr std::chrono::milliseconds download_poll{5};

std::string date_and_time() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", &local)};
}

}  // namespace

std::optional<std::string> TapeKeeper::update(LiveGame& game) {
  if (fetching_) receive(game);
  if (game.status() != LiveGame::Status::running || !has_ended(game.moment().view.phase)) {
    take_.reset();
    watch_ = false;
    return std::nullopt;
  }
  if (fetching_) return std::nullopt;

  const std::uint32_t take = game.moment().view.take;
  const bool needed = take_ != take ? watch_ || !record_.empty() : watch_ && !tape_;
  if (needed) {
    take_ = take;
    tape_.reset();
    shelved_ = false;
    fetching_ = true;
    game.request_replay();
    return std::nullopt;
  }
  if (!std::exchange(watch_, false)) return std::nullopt;
  if (!std::exchange(shelved_, true)) shelve();
  return tape_;
}

void TapeKeeper::finish(LiveGame& game) {
  wait_for_tape(game);
  if (record_.empty() || game.status() != LiveGame::Status::running) return;
  const View& view = game.moment().view;
  if (!view.self || take_ == view.take) return;
  game.leave_with_replay();
  fetching_ = true;
  wait_for_tape(game);
}

void TapeKeeper::wait_for_tape(LiveGame& game) {
  const auto deadline = std::chrono::steady_clock::now() + download_patience;
  while (fetching_ && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(download_poll);
    game.update(0, {});
    receive(game);
  }
  if (std::exchange(fetching_, false)) tell_("The tape did not arrive in time, and is not saved.");
}

void TapeKeeper::receive(LiveGame& game) {
  tape_ = game.take_replay();
  if (!tape_) {
    const bool failed = game.status() == LiveGame::Status::failed;
    if (!failed && game.replay_problem().empty()) return;
    tell_("There is no tape. " + (failed ? game.problem() : game.replay_problem()));
    watch_ = false;
  }
  fetching_ = false;
  try {
    if (tape_ && !record_.empty()) write_whole_file(record_, *tape_);
  } catch (const std::runtime_error& error) {
    tell_(error.what());
    // The game cannot be played again, so its tape goes where it can.
    shelved_ = true;
    shelve();
  }
}

void TapeKeeper::shelve() {
  try {
    const std::string folder = data_folder() + "/tapes";
    std::filesystem::create_directories(folder);
    const std::string path = unused_path(folder + "/" + date_and_time(), replay_extension);
    write_whole_file(path, *tape_);
    tell_("The tape is kept as " + plain_text(path));
  } catch (const std::runtime_error& error) {
    tell_("The tape could not be kept: " + plain_text(error.what()));
  }
}

}  // namespace nightshift
