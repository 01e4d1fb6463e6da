// Reads and writes players' saves on a separate thread, so that the disk never delays a tick.
#pragma once

#include <atomic>

#include "server/session/pending_load.hpp"
#include "server/session/worker.hpp"

namespace nightshift::session {

inline constexpr std::size_t max_profile_bytes = 32;
inline constexpr std::size_t min_profile_password_bytes = 8;

struct ProfileSettings {
  std::string file;  // with none, nothing is saved
  int max_profiles = 1000;
  bool keyed = false;  // a profile is a name and a password together
};

class Profiles;

// A profile that one session may write, for as long as the session holds this object.
class Profile : public std::enable_shared_from_this<Profile> {
 public:
  // Posted after a write. `problem` is a sentence for the player, or empty if the save is on the
  // disk.
  using Done = std::function<void(const std::string& problem)>;

  Profile(Profiles& profiles, std::string key) : profiles_(profiles), key_(std::move(key)) {}

  // Marks a write that starts a different campaign from the stored one. The stored campaign becomes
  // a kept game.
  struct Replacement {
    std::int64_t restored = 0;  // the id of the kept game being restored, if any
  };

  // Supersedes a queued write of the same campaign that has not begun. The superseded write's
  // `done` is never called.
  void write(store::SavedGame game, std::optional<Replacement> replacement, Done done);

 private:
  friend Profiles;

  struct Write {
    store::SavedGame game;
    std::optional<Replacement> replacement;
    Done done;
  };

  void write_next();

  Profiles& profiles_;
  std::string key_;
  std::unique_ptr<store::SaveFile::Claim> claim_;  // null if the disk could not grant it
  // Left by a failed write, for the next write to carry out.
  std::optional<Replacement> replacement_;
  std::mutex mutex_;
  std::deque<Write> pending_;  // under the mutex
};

class Profiles {
 public:
  enum class Purpose : std::uint8_t { read, write };

  // This object must outlive each Profile's last write.
  Profiles(const ProfileSettings& settings, Post post);

  // Gives `work` the profile or a refusal, and wakes it. Throws Refused for a bad name or password.
  void open(const std::string& name, const std::string& password, Purpose purpose,
            const std::shared_ptr<PendingLoad>& work);

  std::uint64_t failed_writes() const { return failed_writes_; }

 private:
  friend Profile;

  // `keys` are those under which the profile may be stored. A new profile takes the last.
  void look_up(std::vector<std::string> keys, Purpose purpose,
               const std::weak_ptr<PendingLoad>& waiting);
  // These run on the disk's thread. read() throws Refused.
  const std::string& key_in_use(const std::vector<std::string>& keys);
  OpenedProfile read(const std::string& key, Purpose purpose);
  void claim(Profile& profile);
  void log_failure(std::string_view action, const store::StoreError& error) const;

  bool keyed_;
  Post post_;
  store::SaveFile file_;
  std::atomic_uint64_t failed_writes_ = 0;
  Worker disk_;
  Worker key_maker_;  // a separate thread, so that password guessing cannot delay saves
};

}  // namespace nightshift::session
