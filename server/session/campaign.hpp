// What lasts from one game of a campaign to the next in a session: the player's choices, the
// save, and whether its secrets still have to be kept.
#pragma once

#include "server/session/profiles.hpp"
#include "server/session/session_options.hpp"

namespace nightshift::session {

class Campaign {
 public:
  // Throws Refused. `told` is called with the outcome of each write, for as long as the campaign
  // exists.
  Campaign(const modes::CampaignRules& rules, const pb::Join& join, const SessionOptions& options,
           std::optional<OpenedProfile> profile, Profile::Done told);

  // The command that begins the next game: from the save, from a lost night's first hour, or
  // afresh.
  const sim::command::Begin& opening() const { return opening_; }
  // Throws Refused if the opening's save cannot be read back, as when extreme tuning has made it
  // too large.
  void check_opening() const;

  // Call these when a game has begun with opening(), and after each of its ticks and interactions.
  void game_began(const sim::State& state);
  void follow(const sim::State& state);

  // Throws Refused unless this is one of the sandbox's operations, in a game that has the sandbox.
  void check_adjustment(const sim::Rules& rules, const sim::State& state,
                        const std::string& operation) const;

  // A sentence for the player, if the save being continued was partly damaged.
  const std::string& notice() const { return notice_; }

  bool is_saved() const { return profile_ != nullptr; }

  // Lets another session have the profile. Nothing more is saved.
  void release_profile() { profile_.reset(); }

  // Whether the seed, the save and the hashes of the game that `opening` begins must be withheld.
  Secrecy next_secrecy() const;
  // The secrecy of the game in progress. It is lifted when the campaign has ended.
  Secrecy secrecy() const { return secrecy_; }

 private:
  void go_on_from(const UsableSave& save, const SessionOptions& options);
  void write();

  const modes::CampaignRules& rules_;
  sim::Choices fresh_;
  bool seed_chosen_;
  sim::command::Begin opening_;
  Secrecy secrecy_ = Secrecy::none;
  store::SavedGame saved_;
  // Set until `saved_` is written, if `saved_` is a different campaign from the one stored in the
  // profile.
  std::optional<Profile::Replacement> replacement_{Profile::Replacement()};
  bool unwritten_ = false;  // the game continues from a save that is not yet stored in the profile
  std::string notice_;
  std::uint32_t hand_overs_ = 0;
  std::uint32_t night_ = 0;
  bool ended_ = false;
  std::shared_ptr<Profile> profile_;  // null if nothing is written
  std::shared_ptr<Profile::Done> told_;
};

}  // namespace nightshift::session
