#include "server/store/save_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace nightshift::store {
namespace {

constexpr int busy_milliseconds = 3000;  // for another process's write
constexpr int max_row_bytes = 4 << 20;

// A prepared SQL statement. Values are bound as parameters, and are never part of the SQL text.
class Statement {
 public:
  // `values` must outlive the statement.
  Statement(sqlite3* database, std::string_view sql, const auto&... values) : database_(database) {
    sqlite3_stmt* prepared = nullptr;
    check(
        sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    statement_.reset(prepared);
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
  }

  // False once there are no more rows.
  bool step() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(result);
    return result == SQLITE_ROW;
  }

  std::int64_t number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

  std::string text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
  }

 private:
  void check(int result) const {
    if (result != SQLITE_OK) throw StoreError(sqlite3_errmsg(database_));
  }

  void bind(int place, std::int64_t number) {
    check(sqlite3_bind_int64(statement_.get(), place, number));
  }

  void bind(int place, const std::string& text) {
    check(sqlite3_bind_text64(statement_.get(), place, text.data(), text.size(), nullptr,
                              SQLITE_UTF8));
  }

  sqlite3* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
};

int number_from(sqlite3* database, std::string_view sql) {
  Statement query(database, sql);
  query.step();
  return static_cast<int>(query.number(0));
}

// False for a new file.
bool has_schema(sqlite3* database) {
  const int version = number_from(database, "PRAGMA user_version");
  if (version > save_schema_version) {
    throw NewerStore(fmt::format(
        "the file of saves is from a newer version of the game (its schema is {}, and this "
        "version reads up to {})",
        version, save_schema_version));
  }
  return version > 0;
}

class Transaction {
 public:
  explicit Transaction(sqlite3* database) : database_(database) {
    Statement(database, "BEGIN IMMEDIATE").step();
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    if (sqlite3_get_autocommit(database_) == 0)
      sqlite3_exec(database_, "ROLLBACK", nullptr, nullptr, nullptr);
  }

  void commit() { Statement(database_, "COMMIT").step(); }

 private:
  sqlite3* database_;
};

void add_schema(sqlite3* database) {
  Statement(database,
            "CREATE TABLE saves (profile TEXT PRIMARY KEY, latest TEXT NOT NULL, "
            "first_hour TEXT NOT NULL, finished INTEGER NOT NULL, written TEXT NOT NULL)")
      .step();
  Statement(database, fmt::format("PRAGMA user_version = {}", save_schema_version)).step();
}

// The `kept` table is created with the first kept game. Release 0.1.0 ignores the table, and so can
// still read the file.
void add_kept_table(sqlite3* database) {
  Statement(database,
            "CREATE TABLE IF NOT EXISTS kept (id INTEGER PRIMARY KEY, profile TEXT NOT NULL, "
            "latest TEXT NOT NULL, first_hour TEXT NOT NULL, finished INTEGER NOT NULL, "
            "written TEXT NOT NULL)")
      .step();
  Statement(database, "CREATE INDEX IF NOT EXISTS kept_by_profile ON kept (profile)").step();
}

bool has_kept_table(sqlite3* database) {
  return number_from(database, "SELECT count(*) FROM sqlite_master WHERE name = 'kept'") > 0;
}

// The columns that a query for a saved game must start with.
constexpr std::string_view game_columns = "latest, first_hour, finished, unixepoch(written)";
SavedGame game_in(const Statement& row) {
  return {row.text(0), row.text(1), row.number(2) != 0, row.number(3)};
}

std::vector<KeptGame> kept_games(sqlite3* database, const std::string& profile) {
  std::vector<KeptGame> kept;
  if (!has_kept_table(database)) return kept;
  Statement query(
      database,
      fmt::format("SELECT {}, id FROM kept WHERE profile = ? ORDER BY id DESC", game_columns),
      profile);
  while (query.step()) kept.push_back({query.number(4), game_in(query)});
  return kept;
}

int count_profiles(sqlite3* database) {
  return number_from(database, "SELECT count(*) FROM saves");
}

}  // namespace

SaveFile::Claim::~Claim() { close(lock_); }

// To SQLite, a path that is not absolute might be a URI.
SaveFile::SaveFile(const std::string& path, int max_profiles)
    : path_(std::filesystem::absolute(path)),
      max_profiles_(max_profiles),
      database_(nullptr, sqlite3_close) {}

// A claim locks the profile's byte in a lock file beside the saves. The lock file is never written.
std::unique_ptr<SaveFile::Claim> SaveFile::claim(const std::string& profile) {
  std::unique_ptr<Claim> claim(new Claim(profile, create(path_ + ".lock")));
  const struct flock byte{
      .l_type = F_WRLCK,
      .l_whence = SEEK_SET,
      .l_start = static_cast<off_t>(XXH3_64bits(profile.data(), profile.size()) >> 2U),
      .l_len = 1};
  if (fcntl(claim->lock_, F_OFD_SETLK, &byte) == 0) return claim;
  if (errno == EAGAIN || errno == EACCES) return nullptr;
  throw StoreError(std::strerror(errno));
}

std::optional<SavedGame> SaveFile::read(const std::string& profile) {
  if (database() == nullptr || !has_schema(database())) return std::nullopt;
  Statement query(database(), fmt::format("SELECT {} FROM saves WHERE profile = ?", game_columns),
                  profile);
  return query.step() ? std::optional(game_in(query)) : std::nullopt;
}

void SaveFile::write(const Claim& claim, const SavedGame& game) {
  Transaction transaction(database_to_write());
  if (!has_schema(database_.get())) add_schema(database_.get());
  put(claim, game);
  transaction.commit();
}

std::vector<KeptGame> SaveFile::read_kept(const std::string& profile) {
  if (database() == nullptr || !has_schema(database_.get())) return {};
  return kept_games(database_.get(), profile);
}

void SaveFile::replace(const Claim& claim, const SavedGame& game, std::int64_t restored,
                       const std::function<int(const SavedGame&)>& progress) {
  sqlite3* const saves = database_to_write();
  const std::string& profile = claim.profile_;
  const auto remove = [&](std::int64_t id) {
    Statement(saves, "DELETE FROM kept WHERE id = ? AND profile = ?", id, profile).step();
  };
  Transaction transaction(saves);
  if (!has_schema(saves)) add_schema(saves);
  add_kept_table(saves);
  remove(restored);
  Statement(saves,
            "INSERT INTO kept (profile, latest, first_hour, finished, written) "
            "SELECT profile, latest, first_hour, finished, written FROM saves WHERE profile = ?",
            profile)
      .step();
  if (const std::vector<KeptGame> kept = kept_games(saves, profile); kept.size() > max_kept_games) {
    const auto rank = [&](const KeptGame& one) { return std::pair(progress(one.game), one.id); };
    remove(std::ranges::min_element(kept.begin() + 1, kept.end(), {}, rank)->id);
  }
  put(claim, game);
  transaction.commit();
}

// Call this within a transaction.
void SaveFile::put(const Claim& claim, const SavedGame& game) {
  sqlite3* const saves = database_.get();
  const int before = count_profiles(saves);
  Statement(saves, "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, datetime())", claim.profile_,
            game.latest, game.first_hour, game.finished ? 1 : 0)
      .step();
  if (count_profiles(saves) > std::max(before, max_profiles_))
    throw StoreError(fmt::format("the server is at its limit of {} profiles", max_profiles_));
}

bool SaveFile::has_room() {
  return database() == nullptr || !has_schema(database()) ||
         count_profiles(database()) < max_profiles_;
}

// Only the file's owner may read it, because a save contains the campaign's secrets.
int SaveFile::create(const std::string& path) const {
  std::error_code reported_by_open;
  std::filesystem::create_directories(std::filesystem::path(path_).parent_path(), reported_by_open);
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) throw StoreError(std::strerror(errno));
  return descriptor;
}

sqlite3* SaveFile::database_to_write() {
  if (database() == nullptr) close(create(path_));
  if (database() == nullptr) throw StoreError("the file of saves has gone");
  return database_.get();
}

// Returns null if there is no file. The database uses SQLite's default journal, because a
// write-ahead log would need free disk space even for reading.
sqlite3* SaveFile::database() {
  int moved = 0;
  if (database_) sqlite3_file_control(database_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (database_ && moved == 0) return database_.get();
  database_.reset();
  if (access(path_.c_str(), F_OK) != 0 && errno == ENOENT) return nullptr;
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(path_.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
  if (result != SQLITE_OK) {
    sqlite3_close(opened);
    throw StoreError(sqlite3_errstr(result));
  }
  database_.reset(opened);
  sqlite3_busy_timeout(opened, busy_milliseconds);
  sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, max_row_bytes);
  return opened;
}

}  // namespace nightshift::store
