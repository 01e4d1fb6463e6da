#include "client/app/deck.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

Playback open_tape(const Launch& launch) {
  Playback tape = Playback::from_file(launch.replay);
  if (launch.tick > tape.length()) {
    throw BadInput(fmt::format("--tick {} is past the end: the last tick of {} is {}{}{}",
                               launch.tick.count(), plain_text(launch.replay),
                               tape.length().count(), tape.damage().empty() ? "" : ". ",
                               tape.damage()));
  }
  tape.seek(launch.tick);
  return tape;
}

Deck::Deck(const Launch& launch, Tell tell)
    : launch_(launch), tell_(std::move(tell)), local_server_(launch.server_flags) {
  if (!launch.replay.empty()) {
    tape_ = open_tape(launch);
    if (!tape_->damage().empty()) tell_(tape_->damage());
  } else if (launch.spectate) {
    join("");
  } else if (!launch.connect) {
    local_server_.address();
  }
}

void Deck::obey(const ui::Requests& requests) {
  if (live_ && !requests.interaction.empty()) live_->interact(requests.interaction);
  seek_ = requests.seek;
  switch (requests.command) {
    case ui::Command::begin:
      join(requests.mode);
      break;
    case ui::Command::watch_tape:
      if (keeper_) keeper_->ask_to_watch();
      break;
    case ui::Command::eject_tape:
      tape_.reset();
      switched_ = true;
      break;
    case ui::Command::leave:
    case ui::Command::quit:
      leave();
      break;
    default:
      break;
  }
}

void Deck::join(const std::string& mode) {
  try {
    const Address address = launch_.connect ? *launch_.connect : local_server_.address();
    server_ = plain_text(to_string(address));
    live_.emplace(Invitation{.server = address,
                             .session = launch_.session,
                             .mode = mode,
                             .spectate = launch_.spectate,
                             .seed = launch_.seed});
    keeper_.emplace(launch_.record, tell_);
  } catch (const std::runtime_error& error) {
    problem_ = fmt::format("The shift cannot begin: {}.", error.what());
  }
}

void Deck::leave() {
  if (keeper_) keeper_->finish(*live_);
  keeper_.reset();
  live_.reset();
  tape_.reset();
  problem_.clear();
}

void Deck::update(double dt, const Input& controls, double tape_speed) {
  if (tape_ && seek_) {
    tape_->seek(*seek_);
  } else if (tape_) {
    tape_->advance(dt * tape_speed);
  }
  if (live_) {
    live_->update(dt, controls);
    if (std::optional<std::string> bytes = keeper_->update(*live_)) {
      try {
        tape_ = Playback::from_bytes(std::move(*bytes));
        switched_ = true;
      } catch (const BadInput& error) {
        tell_(error.what());
      }
    }
  }
  cut_.reset();
  if (const Moment* moment = situation().moment; std::exchange(switched_, false) && moment) {
    cut_ = *moment;
    cut_->cut = true;
  }
}

ui::Situation Deck::situation() const {
  using ui::Source;
  ui::Situation now{.spectator = launch_.spectate};
  if (tape_) {
    now.source = Source::tape;
    now.moment = &tape_->moment();
    now.detail = tape_->damage();
    now.tape_length = tape_->length();
  } else if (!live_) {
    now.source = problem_.empty() ? Source::none : Source::failed;
    now.detail = problem_;
  } else if (live_->status() == LiveGame::Status::running) {
    now.source = launch_.spectate ? Source::spectating : Source::playing;
    now.moment = &live_->moment();
  } else if (live_->status() == LiveGame::Status::failed) {
    now.source = Source::failed;
    now.detail = live_->problem();
  } else {
    now.source =
        live_->status() == LiveGame::Status::waiting ? Source::waiting : Source::connecting;
    now.detail = server_;
  }
  if (now.moment != nullptr && cut_) now.moment = &*cut_;
  return now;
}

const Briefing& Deck::briefing() const { return tape_ ? tape_->briefing() : live_->briefing(); }

}  // namespace nightshift
