#include "server/session/bans.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::session {

void Bans::add(std::size_t origin, std::string_view name, bool is_shared, Instant now) {
  std::erase_if(by_origin_, [&](const auto& entry) { return entry.second.until <= now; });
  Ban ban{.until = now + length};
  if (is_shared && !by_origin_.contains(origin)) ban.name = composed(trimmed(name));
  by_origin_[origin] = std::move(ban);
}

void Bans::check(std::size_t origin, std::string_view name, Instant now) const {
  const auto found = by_origin_.find(origin);
  if (found == by_origin_.end()) return;
  const Ban& ban = found->second;
  if (ban.until <= now || (ban.name && edit_distance(*ban.name, composed(trimmed(name))) > 0))
    return;
  throw ops::Refused(
      pb::Refusal::NOT_ALLOWED,
      fmt::format("The host has kicked you, or someone at your address. Try again in {} min.",
                  std::chrono::ceil<std::chrono::minutes>(ban.until - now).count()));
}

}  // namespace nightshift::session
