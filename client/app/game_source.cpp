#include "client/app/game_source.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <thread>
#include <utility>

#include "client/app/preview.hpp"
#include "client/app/replay_shelf.hpp"
#include "client/ui/sites.hpp"
#include "shared/footage/catalogue.hpp"
#include "shared/process/server_process.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/user_folders.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::client {
namespace {

constexpr std::chrono::seconds stop_patience{2};

}  // namespace

Playback open_tape(const Launch& launch) {
  Playback tape = launch.preview ? record_preview(launch) : Playback::from_file(launch.replay);
  if (launch.tick > tape.length()) {
    throw BadInput(
        fmt::format("--tick {} is past the end: the last tick of {} is {}{}{}", launch.tick.count(),
                    launch.preview ? "the game" : plain_text(launch.replay), tape.length().count(),
                    tape.damage().empty() ? "" : ". ", tape.damage()));
  }
  tape.seek(launch.tick);
  return tape;
}

std::unique_ptr<footage::Screening> open_footage(const Launch& launch) {
  auto screening =
      std::make_unique<footage::Screening>(footage::find_piece(launch.footage), launch.tick);
  if (launch.tick >= screening->length()) {
    throw BadInput(fmt::format("--tick {} is past the end: the last tick of {} is {}",
                               launch.tick.count(), plain_text(launch.footage),
                               screening->length().count() - 1));
  }
  return screening;
}

GameSource::GameSource(const Launch& launch, Tell tell)
    : launch_(launch),
      tell_(std::move(tell)),
      local_server_(launch.server_flags),
      keeper_(launch.record, tell_),
      progress_(data_folder(), tell_),
      exporter_(process::sibling_program("nightshift"), data_folder() + "/exports", tell_) {
  if (!launch.footage.empty()) {
    projector_.play(open_footage(launch));
  } else if (!launch.replay.empty()) {
    tape_ = open_tape(launch);
    if (!tape_->damage().empty()) tell_(tape_->damage());
  } else if (launch.spectate) {
    begin({}, "");
  } else if (!launch.connect) {
    local_server_.address();
  }
}

void GameSource::obey(const ui::Requests& requests, const ui::Settings& settings) {
  const std::string& name = settings.name;
  exporter_.follow(settings);
  if (live_ && !requests.interaction.kind.empty()) live_->interact(requests.interaction);
  if (live_ && !requests.chat.empty()) live_->chat(requests.chat);
  if (live_ && requests.pin) live_->pin();
  seek_ = requests.seek;
  if (live_ && live_->status() == LiveGame::Status::running)
    mutes_.update(live_->frame_state().view, requests.mute);
  if (requests.list) list(*requests.list);
  if (requests.look_up) look_up(*requests.look_up);
  switch (requests.command) {
    case ui::Command::begin:
    case ui::Command::book:
      try {
        if (requests.command == ui::Command::begin) {
          begin(requests, name);
        } else {
          book(requests, name);
        }
      } catch (const std::runtime_error& error) {
        problem_ = fmt::format("The shift cannot begin: {}.", error.what());
      }
      break;
    case ui::Command::watch_tape:
    case ui::Command::save_clip:
    case ui::Command::save_photograph:
      tape_use_ = requests.command;
      keeper_.ask_for_tape();
      break;
    case ui::Command::stop_footage:
      projector_.stop();
      switched_ = true;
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
      try {
        use_shelf(requests.command, requests.item);
      } catch (const std::runtime_error& error) {
        tell_(plain_text(error.what()));
      }
  }
}

void GameSource::use_shelf(ui::Command command, const std::string& item) {
  switch (command) {
    case ui::Command::play_footage:
      if (!item.empty()) return projector_.play(footage::cast_piece({item}));
      if (const auto shown =
              shown_view() != nullptr ? footage::showing_in(*shown_view()) : std::nullopt)
        projector_.play(footage::cast_piece(*shown));
      break;
    case ui::Command::export_footage:
      return exporter_.export_footage(item);
    case ui::Command::play_replay:
      tape_ = Playback::from_file(item);
      switched_ = true;
      break;
    case ui::Command::export_replay:
      return exporter_.export_replay(item);
    case ui::Command::delete_replay:
      std::filesystem::remove(item);
      [[fallthrough]];
    case ui::Command::open_shelf:
      replays_ = list_replays(data_folder());
      break;
    default:
      break;
  }
}

void GameSource::use_tape(std::string bytes) {
  if (tape_use_ == ui::Command::save_clip) return exporter_.save_clip(std::move(bytes));
  if (tape_use_ == ui::Command::save_photograph) return exporter_.save_photograph(std::move(bytes));
  try {
    tape_ = Playback::from_bytes(std::move(bytes));
    name_players();
    switched_ = true;
  } catch (const BadInput& error) {
    tell_(error.what());
  }
}

const View* GameSource::shown_view() const {
  if (tape_) return &tape_->frame_state().view;
  return live_ && live_->status() == LiveGame::Status::running ? &live_->frame_state().view
                                                               : nullptr;
}

// A replay keeps no names, but the game that it was made of still has them.
void GameSource::name_players() {
  std::map<EntityId, std::string> names;
  if (live_ && live_->status() == LiveGame::Status::running) {
    for (const Entity& entity : live_->frame_state().view.entities) {
      if (!entity.name.empty()) names[entity.id] = entity.name;
    }
  }
  tape_->give_names(std::move(names));
}

void GameSource::begin(const ui::Requests& requests, const std::string& name) {
  Invitation invitation{.server = launch_.connect ? *launch_.connect : local_server_.address(),
                        .session = launch_.session,
                        .mode = requests.mode,
                        .spectate = launch_.spectate,
                        .seed = launch_.seed,
                        .name = name,
                        .password = launch_.password,
                        .career = requests.career,
                        .match = requests.match.value_or(MatchChoice()),
                        .shift = requests.shift,
                        .site = requests.site.value_or(SiteChoice())};
  // Later games come from the menu, where the player chooses.
  if (!std::exchange(has_begun_, true) && may_begin_with_lesson(launch_))
    invitation.site.lesson |= !progress_.progress().lesson_learnt;
  if (launch_.connect) {
    join_address_ = to_string(invitation.server);
  } else {
    invitation.resume_seconds = 0;
  }
  join(invitation);
}

void GameSource::book(const ui::Requests& requests, const std::string& name) {
  const ui::JoinRequest& join_request = requests.join_request;
  Invitation invitation{.server = server_for(join_request),
                        .session = join_request.session,
                        .mode = requests.mode,
                        .spectate = join_request.spectate,
                        .name = name,
                        .password = join_request.password,
                        .gather = true,
                        .limits = join_request.limits,
                        .career = requests.career,
                        .match = requests.match.value_or(MatchChoice()),
                        .site = requests.site.value_or(SiteChoice())};
  if (hosted_) {
    invitation.session = usual_session;
    invitation.resume_seconds = 0;
  }
  join_address_ = to_string(hosted_ ? hosted_->join_address() : invitation.server);
  join(invitation);
}

Address GameSource::server_for(const ui::JoinRequest& join_request) {
  using Guests = LocalServer::Guests;
  hosted_.reset();
  if (!join_request.server.empty()) return parse_address(join_request.server);
  hosted_ = std::make_unique<LocalServer>(
      launch_.server_flags, join_request.open ? Guests::network : Guests::this_machine);
  return hosted_->address();
}

// The save is looked up on the server that would run the game, since only that server knows what it
// can load.
void GameSource::look_up(const ui::SaveQuery& query) {
  lookup_.reset();
  no_lookup_.reset();
  try {
    if (query.join_request) {
      lookup_.emplace(server_for(*query.join_request), query.profile, query.join_request->password);
    } else {
      lookup_.emplace(launch_.connect ? *launch_.connect : local_server_.address(), query.profile,
                      launch_.password);
    }
  } catch (const std::runtime_error& error) {
    no_lookup_ = {.profile = query.profile,
                  .status = SaveListing::Status::failed,
                  .problem = fmt::format("Cannot look for a save: {}.", error.what())};
  }
}

void GameSource::join(Invitation invitation) {
  invitation.wants_every_tape = true;
  server_ = plain_text(to_string(Address{invitation.server.host, invitation.server.port}));
  spectating_ = invitation.spectate;
  live_.emplace(invitation);
}

void GameSource::list(const std::string& server) {
  directory_.reset();
  bad_address_.reset();
  try {
    if (!server.empty()) directory_.emplace(parse_address(server));
  } catch (const std::runtime_error& error) {
    bad_address_ = {.status = Listing::Status::failed,
                    .problem = fmt::format("Cannot connect: {}.", error.what())};
  }
}

void GameSource::search_nearby(bool wanted) {
  if (!wanted) {
    nearby_.reset();
  } else if (!nearby_) {
    nearby_.emplace();
  }
}

// The host keeps their seat until the server has stopped the game, so that every player gets the
// same result.
void GameSource::end_hosted_game() {
  using Clock = std::chrono::steady_clock;
  hosted_->stop();
  stopping_.push_back(std::move(hosted_));
  const Clock::time_point deadline = Clock::now() + stop_patience;
  while (live_->status() == LiveGame::Status::running && live_->stop_reason().empty() &&
         Clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    live_->update(0, {});
  }
}

void GameSource::leave() {
  if (live_ && hosted_) end_hosted_game();
  if (live_) keeper_.finish(*live_);
  live_.reset();
  mutes_ = {};
  hosted_.reset();
  tape_.reset();
  projector_.stop();
  join_address_.clear();
  problem_.clear();
}

bool GameSource::was_given(std::string_view server_flag) const {
  return std::ranges::count(launch_.server_flags, server_flag) > 0;
}

void GameSource::note_lesson() {
  if (spectating_ || live_->status() != LiveGame::Status::running) return;
  if (std::ranges::any_of(live_->frame_state().recent, sites_mode().sites->ends_lesson))
    progress_.add_lesson();
}

void GameSource::note_progress() {
  const bool ended = !spectating_ && live_->status() == LiveGame::Status::running &&
                     has_ended(live_->frame_state().view.phase);
  const View& view = live_->frame_state().view;
  // A bot that leaves before the end has still helped.
  if (live_->frame_state().cut || view.screen == screen_kind::lobby) had_bots_ = false;
  had_bots_ |= std::ranges::any_of(view.entities, &Entity::bot);
  if (std::exchange(had_ended_, ended) || !ended) return;
  const bool sets_records = launch_.server_flags.empty() && !had_bots_;
  const std::string piece = footage::showing_in(view).value_or(footage::Showing()).piece;
  const ClientMode& mode = client_mode(live_->briefing().mode);
  if (mode.campaign && !piece.empty() && !was_given("--sandbox")) progress_.add_ending(piece);
  if (const auto site = ui::offered_site(live_->briefing()); site && sets_records)
    progress_.add_record(*site, ui::record_in(view));
  if (&mode != &shifts_mode() || view.phase != Phase::won) return;
  progress_.add_escape(shift_of(view), sets_records ? std::optional(view.tick) : std::nullopt,
                       piece);
}

void GameSource::update(double dt, const Input& controls, double tape_speed) {
  if (tape_ && seek_) {
    tape_->seek(*seek_);
  } else if (tape_) {
    tape_->advance(dt * tape_speed);
  }
  if (directory_) directory_->update(dt);
  if (nearby_) nearby_->update(dt);
  if (lookup_) lookup_->update(dt);
  // Stops a server that was started only to look up a save, once the lookup is over.
  if (!live_ && (!lookup_ || lookup_->listing().status != SaveListing::Status::asking))
    hosted_.reset();
  std::erase_if(stopping_, [](const auto& server) { return !server->is_running(); });
  if (live_) {
    live_->update(dt, controls);
    live_->hide_chatter([&](EntityId player) { return mutes_.has(player); });
    note_lesson();
    note_progress();
    if (const std::string news = live_->take_news(); !news.empty()) tell_(news);
    // The server's game list is kept until the join succeeds, because a refusal returns to the
    // list.
    if (live_->status() == LiveGame::Status::running) directory_.reset();
    if (std::optional<std::string> bytes = keeper_.update(*live_)) use_tape(std::move(*bytes));
  }
  exporter_.update();
  switched_ |=
      projector_.follow(shown_view(), tape_ && tape_speed == 0 ? 0 : dt, tape_ || spectating_);
  cut_.reset();
  if (const FrameState* frame_state = context().frame_state;
      std::exchange(switched_, false) && frame_state) {
    cut_ = *frame_state;
    cut_->cut = true;
  }
}

ui::Context GameSource::context() const {
  using ui::Source;
  ui::Context now{.spectator = launch_.spectate,
                  .own_level = was_given("--level"),
                  .progress = &progress_.progress()};
  if (launch_.connect) now.usual_server = to_string(*launch_.connect);
  if (directory_) now.listing = &directory_->listing();
  if (bad_address_) now.listing = &*bad_address_;
  if (nearby_) now.nearby = &nearby_->listing();
  if (lookup_) now.save = &lookup_->listing();
  if (no_lookup_) now.save = &*no_lookup_;
  now.replays = replays_;
  if (screening() != nullptr) {
    now.source = Source::footage;
  } else if (tape_) {
    now.source = Source::tape;
    now.frame_state = &tape_->frame_state();
    now.detail = tape_->damage();
    now.tape_length = tape_->length();
  } else if (live_) {
    describe_game(now);
  } else {
    now.source = problem_.empty() ? Source::none : Source::failed;
    now.detail = problem_;
  }
  if (now.frame_state != nullptr) now.briefing = &briefing();
  if (now.frame_state != nullptr && cut_) now.frame_state = &*cut_;
  return now;
}

void GameSource::describe_game(ui::Context& now) const {
  using Status = LiveGame::Status;
  using ui::Source;
  const Status status = live_->status();
  if (status == Status::running) {
    now.source = spectating_ ? Source::spectating : Source::playing;
    now.frame_state = &live_->frame_state();
    now.mode = live_->briefing().mode;
    now.join_address = join_address_;
    now.hosting = hosted_ != nullptr;
    now.stop_reason = live_->stop_reason();
    now.awaits_answer = live_->awaits_answer();
    now.limits = live_->limits();
    now.network = live_->network();
  } else if (status == Status::failed || status == Status::resuming) {
    now.source = status == Status::failed ? Source::failed : Source::resuming;
    now.detail = live_->problem();
    now.seconds_left = live_->seconds_left();
  } else {
    now.source = status == Status::waiting ? Source::waiting : Source::connecting;
    if (launch_.connect || !join_address_.empty()) now.detail = server_;
  }
}

audio::Conversation GameSource::conversation(audio::MicrophoneUse use) const {
  if (!live_ || spectating_ || join_address_.empty()) return {.use = use};
  const bool running = live_->status() == LiveGame::Status::running;
  return {live_->speech_line(), running ? &live_->frame_state().view : nullptr, mutes_.players(),
          use};
}

const Briefing& GameSource::briefing() const {
  return tape_ ? tape_->briefing() : live_->briefing();
}

}  // namespace nightshift::client
