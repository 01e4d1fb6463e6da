// A pending load: what a request needs from other threads before it can be served, namely a loaded
// mode or a profile.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/ops/refused.hpp"
#include "server/session/save_summary.hpp"
#include "server/session/setup.hpp"

namespace nightshift::session {

class Profile;

struct OpenedProfile {
  pb::SaveSummary summary;
  std::optional<UsableSave> saved;
  std::vector<UsableSave> restorable;
  std::shared_ptr<Profile> writer;  // null if the profile was opened only for reading
};

// Workers hold a PendingLoad weakly, and skip their job if the request has gone. They deliver
// results by posting to the sessions' thread.
struct PendingLoad {
  std::shared_ptr<const Setup> setup;
  std::optional<OpenedProfile> profile;
  std::optional<ops::Refused> refusal;
  std::function<void()> wake;  // called when one of the fields above has been filled
};

}  // namespace nightshift::session
