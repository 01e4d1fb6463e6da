// Writes a user's file atomically: a crash, a signal or a full disk leaves the old file as it was.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace nightshift::inline text {

// The bytes go to a draft in the file's folder, which commit() renames. A draft that is never
// committed is deleted. A symbolic link is followed, and a pipe or a device is written directly.
class OutputFile {
 public:
  enum class Readers : bool { usual, owner };

  // Makes any missing folders. Throws BadInput if the file cannot be written.
  explicit OutputFile(std::string path, Readers readers = Readers::usual);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::string& path() const { return path_; }

  // These throw std::runtime_error, which names the file and the cause.
  void write(std::string_view bytes);

  // The commit functions differ in what happens to an existing file. commit() replaces it.
  void commit();
  // Likewise, but the file and its name are on the disk when this returns.
  void commit_to_disk();
  // Renames the old file as move_aside() does. Returns the old file's new path, or an empty string
  // if there was no old file.
  std::string commit_and_keep_old();
  // Keeps the old file, and gives the new file a numbered name. Returns the path that was written.
  std::string commit_beside_old();
  // Keeps the old file, if there is one, and discards the new file.
  void commit_unless_there();

 private:
  void close_draft(bool to_disk);
  void rename_draft(const std::string& path);
  bool has_old_content() const;
  [[noreturn]] void fail() const;

  std::string path_;    // as the user gave it
  std::string target_;  // with links followed
  std::string draft_;   // empty if there is none
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

void write_whole_file(const std::string& path, std::string_view bytes);

// Renames a file to `new_path`. If that name is taken, adds -1, -2 and so on before the extension.
// Returns the path used. Throws std::runtime_error.
std::string move_aside(const std::string& path, const std::string& new_path);

// The file that a write to `path` would reach, whether or not it exists yet.
std::string final_target(const std::string& path);

// Throws BadInput if the file clearly cannot be written, so that the user finds out before playing
// a whole game. Creates nothing.
void check_writable(const std::string& path);

}  // namespace nightshift::inline text
