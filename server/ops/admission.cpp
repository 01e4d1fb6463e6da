#include "server/ops/admission.hpp"

#include <fmt/core.h>

namespace nightshift::ops {
namespace {

// One IPv6 subscriber has a whole /64 to choose from.
IpAddress subscriber_of(IpAddress address) {
  constexpr std::array<unsigned char, 12> ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
  if (!std::equal(ipv4_prefix.begin(), ipv4_prefix.end(), address.begin()))
    std::fill(address.begin() + 8, address.end(), 0);
  return address;
}

}  // namespace

std::optional<Admission::Verdict> Admission::admit(const IpAddress& address, Rate::Instant now) {
  const std::shared_ptr<Origin> origin = origin_of(address, now);
  try {
    if (*admitted_ >= limits_.connections) {
      throw Refused(pb::Refusal::FULL, fmt::format("The server is at its limit of {} connections.",
                                                   limits_.connections));
    }
    ClientUsage usage(limits_, stats_, origin, Lease(admitted_), now);
    usage.take_connection(now);
    return Verdict{std::move(usage)};
  } catch (const Refused& refused) {
    if (*being_refused_ < max_being_refused)
      return Verdict{ClientUsage(limits_, stats_, origin, Lease(being_refused_), now), refused};
    ++stats_->refusals[refused.code()];
    return std::nullopt;
  }
}

// An address is remembered until its rate limit has recovered. Otherwise a client could reset the
// limit by reconnecting.
std::shared_ptr<Origin> Admission::origin_of(const IpAddress& address, Rate::Instant now) {
  if (origins_.size() >= tidy_at_) {
    std::erase_if(origins_, [&](const auto& entry) {
      return entry.second.use_count() == 1 && entry.second->requests.rested(now);
    });
    tidy_at_ = 2 * origins_.size() + 64;
  }
  const IpAddress subscriber = subscriber_of(address);
  std::shared_ptr<Origin>& origin = origins_[subscriber];
  if (!origin) {
    origin = std::make_shared<Origin>();
    origin->key = std::hash<std::string>()({subscriber.begin(), subscriber.end()});
  }
  return origin;
}

}  // namespace nightshift::ops
