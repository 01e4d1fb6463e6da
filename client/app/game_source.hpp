// The game source, which supplies the game to be shown: none, a live game, a tape or footage.
// Footage covers a tape, and a tape covers a live game.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/app/exporter.hpp"
#include "client/app/launch.hpp"
#include "client/app/local_server.hpp"
#include "client/app/progress_store.hpp"
#include "client/app/projector.hpp"
#include "client/app/tape_keeper.hpp"
#include "client/audio/speech/intercom.hpp"
#include "client/footage/screening.hpp"
#include "client/net/directory.hpp"
#include "client/net/live_game.hpp"
#include "client/net/nearby_directory.hpp"
#include "client/net/playback.hpp"
#include "client/net/save_lookup.hpp"
#include "client/ui/context.hpp"
#include "client/ui/mutes.hpp"

namespace nightshift::client {

// The tape that --replay names, or a level's preview, at --tick. Throws BadInput.
Playback open_tape(const Launch& launch);

// The footage that --footage names, at --tick. Throws BadInput.
std::unique_ptr<footage::Screening> open_footage(const Launch& launch);

class GameSource {
 public:
  // Loads the tape, joins as a spectator or starts the local server, so that a bad file is
  // reported before a window opens. Throws as LocalServer and Playback do.
  GameSource(const Launch& launch, Tell tell);

  // `name` is the player's.
  void obey(const ui::Requests& requests, const ui::Settings& settings);

  // Starts or stops the search for games on the local network.
  void search_nearby(bool wanted);

  void update(double dt, const Input& controls, double tape_speed);

  // The context's frame state is valid until the next obey() or update().
  ui::Context context() const;
  // Call only while the context has a frame state.
  const Briefing& briefing() const;

  // Its view is valid as long as the context's frame state.
  audio::Conversation conversation(audio::MicrophoneUse use) const;

  // Null unless footage plays.
  footage::Screening* screening() const { return projector_.screening(); }

  bool has_lost_a_tape() const { return keeper_.has_failed(); }

 private:
  void begin(const ui::Requests& requests, const std::string& name);
  void book(const ui::Requests& requests, const std::string& name);
  Address server_for(const ui::JoinRequest& join_request);
  void look_up(const ui::SaveQuery& query);
  void join(Invitation invitation);
  void list(const std::string& server);
  void describe_game(ui::Context& now) const;
  void use_shelf(ui::Command command, const std::string& item);
  void use_tape(std::string bytes);
  const View* shown_view() const;
  bool was_given(std::string_view server_flag) const;
  void note_lesson();
  void note_progress();
  void name_players();
  void end_hosted_game();
  void leave();

  Launch launch_;
  Tell tell_;
  LocalServer local_server_;
  std::unique_ptr<LocalServer> hosted_;  // for a game with others, and only while it lasts
  std::vector<std::unique_ptr<LocalServer>> stopping_;  // still sending tapes to their guests
  std::optional<Directory> directory_;
  std::optional<Listing> bad_address_;  // shown instead of the directory's listing
  std::optional<NearbyDirectory> nearby_;
  std::optional<SaveLookup> lookup_;
  std::optional<SaveListing> no_lookup_;  // the error, if the lookup could not start
  std::string join_address_;
  bool spectating_ = false;
  std::string server_;   // the live game's address
  std::string problem_;  // why the live game could not begin
  std::optional<LiveGame> live_;
  ui::Mutes mutes_;
  TapeKeeper keeper_;
  ProgressStore progress_;
  bool has_begun_ = false;
  bool had_ended_ = false;                    // on the last frame
  bool had_bots_ = false;                     // in this game
  ui::Command tape_use_ = ui::Command::none;  // why the keeper has been asked for the tape
  Exporter exporter_;
  std::vector<ui::KeptReplay> replays_;
  std::optional<Playback> tape_;
  Projector projector_;
  // The first frame after a change of source is always marked as a cut.
  bool switched_ = true;
  std::optional<FrameState> cut_;
  std::optional<Ticks> seek_;
};

}  // namespace nightshift::client
