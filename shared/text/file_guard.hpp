// Keeps a command from writing over one of its own inputs, or from writing one file twice.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace nightshift::inline text {

// Register every file before writing any. Files are compared by identity, so a link or another
// spelling of a path is the same file. Empty paths, pipes and devices are ignored.
class FileGuard {
 public:
  // A guard that already protects the user's settings and saves, in their default locations.
  static FileGuard sparing_user_data();

  // `role` is what an error calls the file, such as "--script", and must outlive the guard. Both
  // functions throw BadInput for a clash. writes() also throws if the file cannot be written.
  void reads(const std::string& path, std::string_view role);
  void writes(const std::string& path, std::string_view role);

  // For an output whose name is learnt only later. Any thread may call it.
  void check_not_read(const std::string& path, std::string_view role) const;

 private:
  // A device and an inode; or for a file that is yet to be made, 0 and a hash of its path.
  using Identity = std::pair<std::uint64_t, std::uint64_t>;
  static std::optional<Identity> identity_of(const std::string& path);

  std::map<Identity, std::string_view> inputs_;
  std::map<Identity, std::string_view> outputs_;
};

}  // namespace nightshift::inline text
