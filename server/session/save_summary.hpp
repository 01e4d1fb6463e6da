// Works out where each of a profile's stored campaigns would resume, and repairs a damaged save as
// far as possible.
#pragma once

#include <optional>
#include <vector>

#include "proto/protocol.pb.h"
#include "server/store/save_file.hpp"

namespace nightshift::session {

// A saved campaign that can be continued.
struct UsableSave {
  store::SavedGame game;  // a damaged part has been filled from the sound one
  pb::Choices choices;
  std::uint32_t hour = 0;
  std::string notice;        // a sentence, if a part was damaged
  std::int64_t kept_id = 0;  // 0 for the profile's current save
};

// Throws BadSave if no part of it is sound, or if any is from a newer version.
UsableSave usable_save(const store::SavedGame& game);

// The saves that a join request may restore, in the order in which the request numbers them.
std::vector<UsableSave> restorable_saves(const std::optional<UsableSave>& own,
                                         const std::vector<store::KeptGame>& kept);

void summarise(const std::optional<UsableSave>& own, const std::vector<UsableSave>& restorable,
               pb::SaveSummary& summary);

// Higher for a campaign that has got farther, and lowest for one that cannot be read.
int progress_of(const store::SavedGame& game);

}  // namespace nightshift::session
