#include "server/session/profiles.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include "server/night/save.hpp"
#include "server/session/secret.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

constexpr std::size_t max_waiting_keys = 64;
constexpr std::string_view in_use = "another game is using the profile";

// Empty if there is no memory for it. Changing these numbers would orphan every profile.
std::string derive_key(const std::string& name, const std::string& password) {
  constexpr std::uint64_t cost = 1U << 14U;  // 16 MiB
  const std::string label = "NIGHT SHIFT profile " + name;
  const std::vector<unsigned char> salt(label.begin(), label.end());
  // In hex it is longer than any name, so the two kinds of key cannot be confused.
  std::array<unsigned char, max_profile_bytes> key{};
  if (EVP_PBE_scrypt(password.data(), password.size(), salt.data(), salt.size(), cost, 8, 1, 0,
                     key.data(), key.size()) != 1)
    return {};
  return fmt::format("{:02x}", fmt::join(key, ""));
}

void mark_unreadable(pb::SaveSummary& summary, const std::string& problem) {
  summary.set_status(pb::SaveSummary::UNREADABLE);
  summary.set_problem(problem);
}

// Throws BadSave.
void summarise(const SavedGame& game, pb::SaveSummary& summary) {
  night::read_save(game.first_hour);
  const night::NightState own = night::read_save(game.latest);
  summary.set_status(game.finished ? pb::SaveSummary::FINISHED : pb::SaveSummary::READY);
  summary.mutable_choices()->set_night(own.choices.night);
  summary.mutable_choices()->set_campaign(own.choices.campaign);
  summary.mutable_choices()->set_safe_room(own.choices.safe_room);
  summary.set_hour(own.clock.hour);
}

}  // namespace

void Profile::write(SavedGame game, Done done) {
  const std::scoped_lock lock(mutex_);
  if (!pending_) profiles_.disk_.add([self = shared_from_this()] { self->write_pending(); });
  pending_.emplace(std::move(game), std::move(done));
}

void Profile::write_pending() {
  std::unique_lock lock(mutex_);
  auto [game, done] = std::exchange(pending_, std::nullopt).value();
  lock.unlock();
  std::string problem;
  try {
    if (!claim_) claim_ = profiles_.file_.claim(key_);
    if (!claim_) throw StoreError(std::string(in_use));
    if (game.latest.size() > night::max_save_bytes) throw StoreError("it is over 1 MiB");
    profiles_.file_.write(*claim_, game);
  } catch (const StoreError& error) {
    profiles_.log_failure("write", error);
    problem = fmt::format("The game could not be saved: {}.", error.what());
  }
  profiles_.post_([tell = std::move(done), problem] { tell(problem); });
}

Profiles::Profiles(const ProfileSettings& settings, Post post)
    : keyed_(settings.keyed), post_(std::move(post)), file_(settings.file, settings.max_profiles) {}

void Profiles::open(const std::string& name, const std::string& password, Purpose purpose,
                    const std::shared_ptr<Groundwork>& work) {
  if (name.empty() || plain_text(name, max_profile_bytes) != name) {
    throw Refused(
        pb::Refusal::BAD_VALUE,
        fmt::format("A profile's name is 1 to {} bytes of printable text.", max_profile_bytes));
  }
  if (!keyed_) return look_up(name, purpose, work);
  if (password.size() < min_profile_password_bytes || password.size() > max_password_bytes) {
    throw Refused(pb::Refusal::WRONG_PASSWORD,
                  fmt::format("On this server a profile needs a password of {} to {} bytes.",
                              min_profile_password_bytes, max_password_bytes));
  }
  if (key_maker_.backlog() >= max_waiting_keys)
    throw Refused(pb::Refusal::FULL, "The server is too busy to look for saves. Try again soon.");
  key_maker_.add([this, name, password, purpose, waiting = std::weak_ptr(work)] {
    if (!waiting.expired()) look_up(derive_key(name, password), purpose, waiting);
  });
}

void Profiles::look_up(const std::string& key, Purpose purpose,
                       const std::weak_ptr<Groundwork>& waiting) {
  disk_.add([this, key, purpose, waiting] {
    if (waiting.expired()) return;
    const auto found = std::make_shared<Groundwork>();
    try {
      found->profile = read(key, purpose);
    } catch (const Refused& refused) {
      found->refusal = refused;
    }
    // Moved out, so that the claim is the asker's alone to let go of.
    post_([waiting, found] {
      std::optional<OpenedProfile> profile = std::exchange(found->profile, std::nullopt);
      const std::shared_ptr<Groundwork> asker = waiting.lock();
      if (!asker) return;
      asker->profile = std::move(profile);
      asker->refusal = found->refusal;
      asker->wake();
    });
  });
}

// A new game may replace a damaged save, or go on unsaved if the disk fails. It never replaces a
// save that a newer version could still read.
OpenedProfile Profiles::read(const std::string& key, Purpose purpose) {
  if (key.empty()) throw Refused(pb::Refusal::UNAVAILABLE, "The server is out of memory.");
  OpenedProfile opened;
  const bool writes = purpose == Purpose::write;
  if (writes) opened.writer = std::make_shared<Profile>(*this, key);
  const auto leave_alone = [&](const std::string& problem) {
    if (writes) throw Refused(pb::Refusal::UNAVAILABLE, problem);
    mark_unreadable(opened.summary, problem);
  };
  try {
    if (writes) claim(*opened.writer);
    if (const std::optional<SavedGame> game = file_.read(key)) {
      summarise(opened.saved = *game, opened.summary);
    } else if (writes && !file_.has_room()) {
      throw Refused(pb::Refusal::FULL, "The server has no room for another profile.");
    }
  } catch (const night::NewerSave& error) {
    leave_alone(error.what());
  } catch (const night::BadSave& error) {
    mark_unreadable(opened.summary, error.what());
  } catch (const NewerStore& error) {
    leave_alone(fmt::format("The save cannot be read: {}.", error.what()));
  } catch (const StoreError& error) {
    log_failure("read", error);
    mark_unreadable(opened.summary, fmt::format("The save cannot be read: {}.", error.what()));
  }
  return opened;
}

void Profiles::claim(Profile& profile) {
  try {
    profile.claim_ = file_.claim(profile.key_);
  } catch (const StoreError&) {
    return;  // the save may still be readable, and each write will try again and say why it fails
  }
  if (!profile.claim_)
    throw Refused(pb::Refusal::WRONG_STATE, "Another game is using that profile.");
}

void Profiles::log_failure(std::string_view action, const StoreError& error) const {
  log_warning(fmt::format("{}: cannot {} a save: {}", file_.path(), action, error.what()));
}

}  // namespace nightshift
