// Reads and writes players' saves on a thread of its own, so that no disk delays a tick.
#pragma once

#include "server/session/groundwork.hpp"
#include "server/session/worker.hpp"

namespace nightshift {

inline constexpr std::size_t max_profile_bytes = 32;
inline constexpr std::size_t min_profile_password_bytes = 8;

struct ProfileSettings {
  std::string file;  // with none, nothing is saved
  int max_profiles = 1000;
  bool keyed = false;  // a profile is a name and a password together
};

class Profiles;

// A profile that one session may write, for as long as it keeps this.
class Profile : public std::enable_shared_from_this<Profile> {
 public:
  // Is posted with a sentence for the player, or with nothing if the save is on the disk.
  using Done = std::function<void(const std::string& problem)>;

  Profile(Profiles& profiles, std::string key) : profiles_(profiles), key_(std::move(key)) {}

  // It takes the place of an earlier write that has not begun, whose `done` is then never called.
  void write(SavedGame game, Done done);

 private:
  friend Profiles;

  void write_pending();

  Profiles& profiles_;
  std::string key_;
  std::unique_ptr<SaveFile::Claim> claim_;  // null if the disk could not grant it
  std::mutex mutex_;
  std::optional<std::pair<SavedGame, Done>> pending_;  // under the mutex
};

class Profiles {
 public:
  enum class Purpose : std::uint8_t { read, write };

  // It must outlive each Profile's last write.
  Profiles(const ProfileSettings& settings, Post post);

  // Gives `work` the profile or a refusal, and wakes it. Throws Refused for a bad name or password.
  void open(const std::string& name, const std::string& password, Purpose purpose,
            const std::shared_ptr<Groundwork>& work);

 private:
  friend Profile;

  void look_up(const std::string& key, Purpose purpose, const std::weak_ptr<Groundwork>& waiting);
  // On the disk's thread. Throws Refused.
  OpenedProfile read(const std::string& key, Purpose purpose);
  void claim(Profile& profile);
  void log_failure(std::string_view action, const StoreError& error) const;

  bool keyed_;
  Post post_;
  SaveFile file_;
  Worker disk_;
  Worker key_maker_;  // apart, so that a guesser cannot hold up anyone's saves
};

}  // namespace nightshift
