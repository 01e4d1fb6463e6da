// The SQLite file that holds every profile's save. Each call may wait for the disk.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

struct sqlite3;  // NOLINT(readability-identifier-naming): SQLite's name

namespace nightshift::store {

inline constexpr int save_schema_version = 1;
inline constexpr std::size_t max_kept_games = 10;  // for each profile

// The message is the cause, with no path in it.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct NewerStore : StoreError {
  using StoreError::StoreError;
};

struct SavedGame {
  std::string latest;      // the save from which the game continues
  std::string first_hour;  // the save from which that night restarts if it is lost
  bool finished = false;
  std::int64_t written = 0;  // in seconds since 1970; only a read sets it
};

// A saved campaign that another campaign has replaced.
struct KeptGame {
  std::int64_t id = 0;  // from 1
  SavedGame game;
};

// Nothing is created before the first claim. The functions throw StoreError, and a later call tries
// again. Several processes may share the file.
class SaveFile {
 public:
  // The right to write one profile. It lapses with this object, or with the process.
  class Claim {
   public:
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

   private:
    friend SaveFile;
    Claim(std::string profile, int lock) : profile_(std::move(profile)), lock_(lock) {}

    std::string profile_;
    int lock_;
  };

  SaveFile(const std::string& path, int max_profiles);

  // Returns null if the profile is already claimed.
  std::unique_ptr<Claim> claim(const std::string& profile);

  std::optional<SavedGame> read(const std::string& profile);
  // The save is on the disk when this returns. If the call throws or never returns, the previous
  // save is still there.
  void write(const Claim& claim, const SavedGame& game);

  // The newest first.
  std::vector<KeptGame> read_kept(const std::string& profile);
  // Writes a different campaign from the profile's current one, which becomes a kept game. Removes
  // the kept game `restored`, if there is one. Past the limit on kept games, also removes the older
  // game with the least `progress`.
  void replace(const Claim& claim, const SavedGame& game, std::int64_t restored,
               const std::function<int(const SavedGame&)>& progress);

  // Whether a write could add one more profile.
  bool has_room();

  const std::string& path() const { return path_; }

 private:
  int create(const std::string& path) const;
  sqlite3* database();
  sqlite3* database_to_write();
  void put(const Claim& claim, const SavedGame& game);

  std::string path_;
  int max_profiles_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace nightshift::store
