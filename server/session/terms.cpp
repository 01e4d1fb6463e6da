#include "server/session/terms.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

void require_allowed(bool asked, bool allowed, std::string_view what) {
  if (asked && !allowed) {
    throw Refused(pb::Refusal::NOT_ALLOWED, fmt::format("This server does not allow {}.", what));
  }
}

void require_plain(const std::string& text, std::size_t max_bytes, std::string_view what) {
  if (plain_text(text, max_bytes) == text) return;
  throw Refused(pb::Refusal::BAD_VALUE,
                fmt::format("{} is up to {} bytes of printable text.", what, max_bytes));
}

Spectating spectating_for(const pb::Spectating& asked, const Policy& policy) {
  const Ticks delay(asked.delay_ticks());
  if (delay > policy.max_spectator_delay) {
    throw Refused(pb::Refusal::BAD_VALUE,
                  fmt::format("This server delays spectators by up to {:g} s.",
                              to_seconds(policy.max_spectator_delay)));
  }
  return {asked.players_view(), delay};
}

}  // namespace

void to_proto(const Spectating& spectating, pb::Spectating& out) {
  out.set_players_view(spectating.players_view);
  out.set_delay_ticks(static_cast<std::uint32_t>(spectating.delay.count()));
}

void check_join(const pb::Join& join, const Policy& policy) {
  require_plain(join.session(), max_session_name_bytes, "A session's name");
  require_plain(join.name(), max_player_name_bytes, "A player's name");
  require_plain(join.password(), max_password_bytes, "A password");
  if (join.spectate() && join.grinny())
    throw Refused(pb::Refusal::BAD_VALUE, "Ask to spectate or for Grinny's seat, but not both.");
  require_allowed(join.grinny(), policy.grinny, "taking Grinny's seat");
}

std::vector<TextFile> tuning_for(const pb::Join& join, const Policy& policy) {
  require_allowed(join.tuning_size() > 0, policy.tuning, "a client's tuning");
  std::vector<TextFile> tuning;
  for (const pb::TextFile& file : join.tuning())
    tuning.push_back({plain_text(file.name()), file.text()});
  return tuning;
}

Terms terms_for(const pb::Join& join, const Policy& policy, std::shared_ptr<const Setup> setup,
                Archive& archive) {
  require_allowed(join.lockstep(), policy.lockstep, "lockstep");
  require_allowed(join.has_seed(), policy.seeds, "choosing the seed");
  Terms terms{.setup = std::move(setup),
              .lockstep = join.lockstep(),
              .patience = policy.lockstep_patience,
              .gather = join.gather(),
              .spectating = spectating_for(join.spectating(), policy),
              .sandbox = policy.sandbox,
              .candid = policy.candid};
  if (join.has_seed()) terms.seed = join.seed();
  if (join.max_ticks() > 0) terms.max_ticks = Ticks(join.max_ticks());
  if (policy.replays && !join.unrecorded()) terms.archive = &archive;
  return terms;
}

void require_same_terms(const std::string& name, const Terms& terms, const pb::Join& join) {
  const std::string_view mode = terms.setup->rules.mode.name;
  const auto refuse = [&](std::string_view fact) {
    throw Refused(pb::Refusal::WRONG_STATE, fmt::format("The session '{}' {}.", name, fact));
  };
  if (!join.mode().empty() && join.mode() != mode) refuse(fmt::format("is playing {}", mode));
  if (join.lockstep() != terms.lockstep)
    refuse(terms.lockstep ? "is in lockstep" : "runs in real time");
  if (join.has_seed() && join.seed() != terms.seed) refuse("has another seed");
  if (join.max_ticks() > 0 && Ticks(join.max_ticks()) != terms.max_ticks)
    refuse("has another length");
  const std::vector<TextFile>& tuning = terms.setup->files.tuning;
  const auto asked = static_cast<std::size_t>(join.tuning_size());
  if (asked >= tuning.size() || !std::ranges::equal(join.tuning(), std::span(tuning).last(asked),
                                                    {}, &pb::TextFile::text, &TextFile::text)) {
    refuse("has other tuning");
  }
}

}  // namespace nightshift
