#include "client/app/exporter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <thread>
#include <utility>

#include "client/ui/typography.hpp"
#include "shared/process/interruption.hpp"
#include "shared/replay/replay.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/log.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/text_file.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::client {
namespace {

constexpr Ticks clip_length = std::chrono::seconds(20);

Ticks length_of(const std::string& bytes) { return replay::Replay("the replay", bytes).length(); }

}  // namespace

Exporter::~Exporter() {
  tell_ = [](const std::string& news) { log_info(news); };
  if (running_ || !waiting_.empty()) tell_("Finishing the exports. Ctrl-C gives them up.");
  while ((running_ || !waiting_.empty()) && !process::was_interrupted()) {
    update();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

void Exporter::follow(const ui::Settings& settings) {
  no_flash_ = settings.comfort.no_flash;
  captions_ = settings.captions;
}

void Exporter::export_footage(const std::string& name) {
  add([&] { return Job{name + ".mp4", {"--footage", name, "--video"}}; });
}

void Exporter::export_replay(const std::string& path) {
  add([&] {
    Job job{"replay.mp4", {"--video"}, read_file(path, replay::max_replay_bytes)};
    const replay::Replay checked(path, job.replay);
    return job;
  });
}

void Exporter::save_clip(std::string replay) {
  add([&] {
    const Ticks start = std::max(length_of(replay) - clip_length, Ticks(0));
    return Job{"clip.mp4", {"--tick", std::to_string(start.count()), "--video"}, std::move(replay)};
  });
}

void Exporter::save_photograph(std::string replay) {
  add([&] {
    const std::string end = std::to_string(length_of(replay).count());
    return Job{"photo.png", {"--tick", end, "--no-buttons", "--screenshot"}, std::move(replay)};
  });
}

void Exporter::add(const std::function<Job()>& make_job) {
  try {
    waiting_.push_back(make_job());
    tell_("Saving it. You can play on meanwhile.");
  } catch (const std::runtime_error& error) {
    tell_("It could not be saved: " + plain_text(error.what()));
  }
}

void Exporter::update() {
  try {
    if (running_) {
      const std::optional<int> status = running_->wait(std::chrono::milliseconds(0));
      if (status) running_.reset();
      report(status);
    } else if (!waiting_.empty()) {
      const Job job = std::move(waiting_.front());
      waiting_.pop_front();
      start(job);
    }
  } catch (const std::runtime_error& error) {
    tell_("It could not be saved: " + plain_text(error.what()));
  }
}

void Exporter::start(const Job& job) {
  work_.emplace();
  std::vector<std::string> command{"nice",  "-n",
                                   "19",    program_,
                                   "--set", fmt::format("no_flash={}", no_flash_),
                                   "--set", fmt::format("captions={}", captions_)};
  if (!job.replay.empty()) {
    write_whole_file(work_->file("game.nstape"), job.replay);
    command.insert(command.end(), {"--replay", work_->file("game.nstape")});
  }
  command.insert(command.end(), job.flags.begin(), job.flags.end());
  output_ = fmt::format("{}/{}-{}", folder_, ui::local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S"),
                        job.name);
  command.push_back(output_);
  running_.emplace(command, process::ChildOptions{.error_file = work_->file("log")});
}

void Exporter::report(std::optional<int> status) {
  if (status == 0) return tell_("Saved as " + plain_text(output_));
  const std::string log(trimmed(read_file(work_->file("log"), max_text_file_bytes)));
  const std::string line = log.substr(log.rfind('\n') + 1);
  if (status) throw std::runtime_error(line);
  if (line.ends_with('%') && std::exchange(last_line_, line) != line) tell_(line);
}

}  // namespace nightshift::client
