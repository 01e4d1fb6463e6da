#include "server/session/session_options.hpp"

#include <fmt/format.h>

#include "server/session/mode_cache.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::session {
namespace {

void require_allowed(bool asked, bool allowed, std::string_view what) {
  if (asked && !allowed) {
    throw ops::Refused(pb::Refusal::NOT_ALLOWED,
                       fmt::format("This server does not allow {}.", what));
  }
}

void require_plain(const std::string& text, std::size_t max_bytes, std::string_view what) {
  if (is_plain(text, max_bytes)) return;
  throw ops::Refused(pb::Refusal::BAD_VALUE,
                     fmt::format("{} is up to {} bytes of printable text.", what, max_bytes));
}

Spectating spectating_for(const pb::Spectating& asked, const Policy& policy) {
  const Ticks delay(asked.delay_ticks());
  if (delay > policy.max_spectator_delay) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("This server delays spectators by up to {:g} s.",
                                   to_seconds(policy.max_spectator_delay)));
  }
  return {asked.players_view(), delay};
}

}  // namespace

std::vector<sim::Command> SessionOptions::opening() const {
  if (match) return {sim::command::Begin{*match}};
  if (shift > 1) return {sim::command::Begin{{.shift = shift}}};
  if (lesson) return {sim::command::Begin{{.lesson = true}}};
  return {};
}

void SessionOptions::choose_match(const sim::Choices& asked) {
  const modes::Mode& mode = setup->mode();
  modes::Match settled{.seats = mode.rules.seats};
  try {
    if (mode.matches != nullptr) settled = mode.matches->settle(asked);
  } catch (const BadInput& error) {
    throw ops::Refused(pb::Refusal::BAD_VALUE, error.what());
  }
  match = mode.matches != nullptr ? std::optional(settled.choices) : std::nullopt;
  seats = settled.seats;
  flash_rewind = match ? mode.matches->flash_rewind(setup->rules.tuning) : Ticks(0);
  if (duel_delay) spectating.delay = settled.is_duel ? *duel_delay : Ticks(0);
}

void SessionOptions::change_setup(std::shared_ptr<const Setup> next) {
  const modes::Mode& mode = next->mode();
  if (&std::exchange(setup, std::move(next))->mode() == &mode) return;
  shift = 1;
  lesson = false;
  choose_match(
      {.opponent = std::string(mode.matches != nullptr ? mode.matches->human_opponent : "")});
}

void describe_spectating(const Spectating& spectating, pb::Spectating& out) {
  out.set_players_view(spectating.players_view);
  out.set_delay_ticks(static_cast<std::uint32_t>(spectating.delay.count()));
}

void check_join(const pb::Join& join, const Policy& policy) {
  require_plain(join.session(), net::max_session_name_bytes, "A session's name");
  require_plain(join.name(), net::max_player_name_bytes, "A player's name");
  require_plain(join.password(), net::max_password_bytes, "A password");
  if (join.spectate() && join.grinny())
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       "Ask to spectate or for Grinny's seat, but not both.");
  if (join.human_limits() && (join.spectate() || join.grinny()))
    throw ops::Refused(pb::Refusal::BAD_VALUE, "Only a player can have human limits.");
  require_allowed(join.grinny(), policy.grinny, "taking Grinny's seat");
}

std::vector<TextFile> tuning_for(const pb::Join& join, const Policy& policy) {
  require_allowed(join.tuning_size() > 0, policy.tuning, "a client's tuning");
  std::vector<TextFile> tuning;
  for (const pb::TextFile& file : join.tuning())
    tuning.push_back({plain_text(file.name()), file.text()});
  return tuning;
}

SessionOptions options_for(const pb::Join& join, const Policy& policy,
                           std::shared_ptr<const Setup> setup, Archive& archive) {
  require_allowed(join.lockstep(), policy.lockstep, "lockstep");
  require_allowed(join.has_seed(), policy.seeds, "choosing the seed");
  SessionOptions options{.setup = std::move(setup),
                         .lockstep = join.lockstep(),
                         .patience = policy.lockstep_patience,
                         .gather = join.gather(),
                         .spectating = spectating_for(join.spectating(), policy),
                         .sandbox = policy.sandbox,
                         .candid = policy.candid,
                         .voice_allowed = policy.voice};
  const modes::Mode& mode = options.setup->mode();
  // A spectator who saw a duel as it happened could tell either player where the other is.
  if (!options.lockstep && !join.has_spectating())
    options.duel_delay = std::min<Ticks>(std::chrono::seconds(10), policy.max_spectator_delay);
  options.choose_match({.opponent = join.choices().opponent(), .cells = join.choices().cells()});
  if (options.gather) options.tuning = tuning_for(join, policy);
  options.is_private = policy.guests >= GuestAccess::owners_sessions;
  options.shift = std::max(join.choices().shift(), 1U);
  if (options.shift > mode.shifts) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("There is no shift {} in {}.", options.shift, mode.rules.name));
  }
  options.lesson = join.choices().lesson();
  if (options.lesson && !mode.has_lesson)
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("There is no lesson in {}.", mode.rules.name));
  if (join.has_seed()) options.seed = join.seed();
  if (join.max_ticks() > 0) options.max_ticks = Ticks(join.max_ticks());
  if (policy.replays && !join.unrecorded()) options.archive = &archive;
  return options;
}

void require_same_options(const std::string& name, const SessionOptions& options,
                          const pb::Join& join) {
  const std::string_view mode = options.setup->rules.mode.name;
  const auto refuse = [&](std::string_view fact) {
    throw ops::Refused(pb::Refusal::WRONG_STATE, fmt::format("The session '{}' {}.", name, fact));
  };
  if (!join.mode().empty() && join.mode() != mode) refuse(fmt::format("is playing {}", mode));
  if (join.lockstep() != options.lockstep)
    refuse(options.lockstep ? "is in lockstep" : "runs in real time");
  if (join.has_seed() && join.seed() != options.seed) refuse("has another seed");
  if (join.max_ticks() > 0 && Ticks(join.max_ticks()) != options.max_ticks)
    refuse("has another length");
  if (join.choices().shift() != 0 && join.choices().shift() != options.shift)
    refuse(fmt::format("is on shift {}", options.shift));
  const pb::Choices& choices = join.choices();
  const modes::Variant& variant = options.setup->files.variant;
  checked_variant(mode, {choices.site(), choices.difficulty()});
  // The server's own level stands for every site.
  if (!choices.site().empty() && !variant.site.empty() && choices.site() != variant.site)
    refuse(fmt::format("is at the site '{}'", variant.site));
  if (!choices.difficulty().empty() && choices.difficulty() != variant.difficulty)
    refuse(fmt::format("has the difficulty '{}'", variant.difficulty));
  if (const std::optional<sim::Choices>& match = options.match) {
    if (!choices.opponent().empty() && choices.opponent() != match->opponent)
      refuse(fmt::format("has the opponent '{}'", match->opponent));
    if (choices.cells() != 0 && choices.cells() != match->cells)
      refuse(fmt::format("has a maze of {} cells", match->cells));
  }
  const std::vector<TextFile>& tuning = options.setup->files.tuning;
  const auto asked = static_cast<std::size_t>(join.tuning_size());
  if (asked >= tuning.size() || !std::ranges::equal(join.tuning(), std::span(tuning).last(asked),
                                                    {}, &pb::TextFile::text, &TextFile::text)) {
    refuse("has other tuning");
  }
}

}  // namespace nightshift::session
