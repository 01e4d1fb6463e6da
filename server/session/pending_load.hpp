// What a request needs from other threads before it can be served: a mode loaded, a profile read.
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
  std::shared_ptr<Profile> writer;  // null if it was opened only to be read
};

// Workers hold it weakly, and skip their job if its request has gone. They fill it by a post.
struct PendingLoad {
  std::shared_ptr<const Setup> setup;
  std::optional<OpenedProfile> profile;
  std::optional<ops::Refused> refusal;
  std::function<void()> wake;  // to be called when one of those has been filled
};

}  // namespace nightshift::session
