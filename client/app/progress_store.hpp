// Keeps the player's progress in a file, with a second copy to recover it from. See
// docs/formats.md.
#pragma once

#include <string>

#include "client/app/tape_keeper.hpp"
#include "client/ui/progress.hpp"

namespace nightshift::client {

// No method throws: each problem is told to the player, and the game goes on.
class ProgressStore {
 public:
  ProgressStore(std::string folder, Tell tell);

  const ui::Progress& progress() const { return progress_; }

  // The escape is on the disk when this returns. What another window has stored is kept.
  void add_escape(std::uint32_t shift, std::optional<Ticks> time, const std::string& piece = "");
  void add_ending(const std::string& piece);
  void add_record(const ui::SiteKey& site, const ui::SiteRecord& game);
  void add_lesson();

 private:
  void store();
  void read_copies();
  void read_copy(const std::string& path);

  std::string folder_;
  Tell tell_;
  ui::Progress progress_;
  bool writable_ = true;
};

}  // namespace nightshift::client
