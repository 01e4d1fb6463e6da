#include "server/session/profiles.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <map>

#include "server/session/secret.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::session {
namespace {

constexpr std::size_t max_waiting_keys = 64;
constexpr std::string_view in_use = "another game is using the profile";

// Returns an empty string if there is not enough memory. Changing these parameters would orphan
// every profile.
std::string derive_key(const std::string& name, const std::string& password) {
  constexpr std::uint64_t cost = 1U << 14U;  // 16 MiB
  const std::string label = "NIGHT SHIFT profile " + name;
  const std::vector<unsigned char> salt(label.begin(), label.end());
  // In hex the key is longer than any name, so a derived key cannot be confused with a plain name.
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

// The spellings under which a name or a password may have been stored. The composed form, which a
// new profile takes, is last. The typed form is first, so that two old profiles that differ only in
// Unicode form can both be reached.
std::vector<std::string> spellings(const std::string& typed) {
  std::vector<std::string> all{typed};
  if (std::string apart = decomposed(typed); apart != typed) all.push_back(std::move(apart));
  if (std::string together = composed(typed); together != all.back())
    all.push_back(std::move(together));
  return all;
}

std::vector<std::string> derive_keys(const std::string& name, const std::string& password) {
  std::map<std::pair<std::string, std::string>, std::string> derived;
  std::vector<std::string> keys;
  for (const std::string& one_name : spellings(name)) {
    for (const std::string& one_password : spellings(password)) {
      std::string& key = derived[{one_name, one_password}];
      if (key.empty()) key = derive_key(one_name, one_password);
      keys.push_back(key);
    }
  }
  return keys;
}

}  // namespace

void Profile::write(store::SavedGame game, std::optional<Replacement> replacement, Done done) {
  const std::scoped_lock lock(mutex_);
  if (replacement || pending_.empty()) {
    pending_.push_back({.replacement = replacement});
    profiles_.disk_.add([self = shared_from_this()] { self->write_next(); });
  }
  pending_.back().game = std::move(game);
  pending_.back().done = std::move(done);
}

void Profile::write_next() {
  std::unique_lock lock(mutex_);
  auto [game, replacement, done] = std::move(pending_.front());
  pending_.pop_front();
  lock.unlock();
  if (replacement) replacement_ = replacement;
  std::string problem;
  try {
    if (!claim_) claim_ = profiles_.file_.claim(key_);
    if (!claim_) throw store::StoreError(std::string(in_use));
    if (game.latest.size() > modes::max_save_bytes) throw store::StoreError("it is over 1 MiB");
    if (replacement_) {
      profiles_.file_.replace(*claim_, game, replacement_->restored, progress_of);
    } else {
      profiles_.file_.write(*claim_, game);
    }
    replacement_.reset();
  } catch (const store::StoreError& error) {
    ++profiles_.failed_writes_;
    profiles_.log_failure("write", error);
    problem = fmt::format("The game could not be saved: {}.", error.what());
  }
  profiles_.post_([tell = std::move(done), problem] { tell(problem); });
}

Profiles::Profiles(const ProfileSettings& settings, Post post)
    : keyed_(settings.keyed), post_(std::move(post)), file_(settings.file, settings.max_profiles) {}

void Profiles::open(const std::string& name, const std::string& password, Purpose purpose,
                    const std::shared_ptr<PendingLoad>& work) {
  if (name.empty() || !is_plain(name, max_profile_bytes)) {
    throw ops::Refused(
        pb::Refusal::BAD_VALUE,
        fmt::format("A profile's name is 1 to {} bytes of printable text.", max_profile_bytes));
  }
  if (!keyed_) return look_up(spellings(name), purpose, work);
  if (!is_plain(password, net::max_password_bytes) ||
      decomposed(password).size() < min_profile_password_bytes) {
    throw ops::Refused(pb::Refusal::WRONG_PASSWORD,
                       fmt::format("On this server a profile needs a password of {} to {} bytes.",
                                   min_profile_password_bytes, net::max_password_bytes));
  }
  if (key_maker_.backlog() >= max_waiting_keys)
    throw ops::Refused(pb::Refusal::FULL,
                       "The server is too busy to look for saves. Try again soon.");
  key_maker_.add([this, name, password, purpose, waiting = std::weak_ptr(work)] {
    if (!waiting.expired()) look_up(derive_keys(name, password), purpose, waiting);
  });
}

void Profiles::look_up(std::vector<std::string> keys, Purpose purpose,
                       const std::weak_ptr<PendingLoad>& waiting) {
  disk_.add([this, candidates = std::move(keys), purpose, waiting] {
    if (waiting.expired()) return;
    const auto found = std::make_shared<PendingLoad>();
    try {
      if (std::ranges::count(candidates, "") > 0)
        throw ops::Refused(pb::Refusal::UNAVAILABLE, "The server is out of memory.");
      found->profile = read(key_in_use(candidates), purpose);
    } catch (const ops::Refused& refused) {
      found->refusal = refused;
    }
    // The profile is moved out, so that only the requester holds the claim and can release it.
    post_([waiting, found] {
      std::optional<OpenedProfile> profile = std::exchange(found->profile, std::nullopt);
      const std::shared_ptr<PendingLoad> asker = waiting.lock();
      if (!asker) return;
      asker->profile = std::move(profile);
      asker->refusal = found->refusal;
      asker->wake();
    });
  });
}

const std::string& Profiles::key_in_use(const std::vector<std::string>& keys) {
  try {
    return *std::find_if(keys.begin(), keys.end() - 1,
                         [&](const std::string& key) { return file_.read(key).has_value(); });
  } catch (const store::StoreError&) {
    return keys.back();  // read() will meet the same fault, and report it
  }
}

// A save that a newer version could still read is never replaced.
OpenedProfile Profiles::read(const std::string& key, Purpose purpose) {
  OpenedProfile opened;
  const bool writes = purpose == Purpose::write;
  if (writes) opened.writer = std::make_shared<Profile>(*this, key);
  const auto leave_alone = [&](const std::string& problem) {
    if (writes) throw ops::Refused(pb::Refusal::UNAVAILABLE, problem);
    mark_unreadable(opened.summary, problem);
  };
  std::vector<store::KeptGame> kept;
  try {
    if (writes) claim(*opened.writer);
    kept = file_.read_kept(key);
    if (const std::optional<store::SavedGame> game = file_.read(key)) {
      opened.saved = usable_save(*game);
    } else if (writes && !file_.has_room()) {
      throw ops::Refused(pb::Refusal::FULL, "The server has no room for another profile.");
    }
  } catch (const modes::NewerSave& error) {
    leave_alone(error.what());
  } catch (const modes::BadSave& error) {
    mark_unreadable(opened.summary, error.what());
  } catch (const store::NewerStore& error) {
    leave_alone(fmt::format("The save cannot be read: {}.", error.what()));
  } catch (const store::StoreError& error) {
    log_failure("read", error);
    mark_unreadable(opened.summary, fmt::format("The save cannot be read: {}.", error.what()));
  }
  opened.restorable = restorable_saves(opened.saved, kept);
  summarise(opened.saved, opened.restorable, opened.summary);
  return opened;
}

void Profiles::claim(Profile& profile) {
  try {
    profile.claim_ = file_.claim(profile.key_);
  } catch (const store::StoreError&) {
    return;  // the save may still be readable, and each write will try again and say why it fails
  }
  if (!profile.claim_)
    throw ops::Refused(pb::Refusal::WRONG_STATE, "Another game is using that profile.");
}

void Profiles::log_failure(std::string_view action, const store::StoreError& error) const {
  log_warning(fmt::format("{}: cannot {} a save: {}", file_.path(), action, error.what()));
}

}  // namespace nightshift::session
