#include "server/session/secret.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>

#include <algorithm>

#include "shared/text/unicode.hpp"

namespace nightshift::session {
namespace {

constexpr std::size_t random_token_bytes = 16;
static_assert(random_token_bytes + net::max_session_name_bytes <= net::max_password_bytes);

// The text followed by its length, padded to a fixed size.
auto padded(std::string_view text) {
  std::array<char, net::max_password_bytes + 1> bytes{};
  text.copy(bytes.data(), net::max_password_bytes);
  bytes.back() = static_cast<char>(std::min(text.size(), bytes.size()));
  return bytes;
}

}  // namespace

std::string new_resume_token(std::string_view session) {
  std::array<unsigned char, random_token_bytes> random{};
  if (RAND_bytes(random.data(), random.size()) != 1)
    throw ops::Refused(pb::Refusal::UNAVAILABLE, "The server has no source of random numbers.");
  return std::string(random.begin(), random.end()).append(session);
}

std::string session_of_token(std::string_view token) {
  return std::string(token.substr(std::min(token.size(), random_token_bytes)));
}

bool is_secret(std::string_view guess, std::string_view secret) {
  const auto wanted = padded(secret);
  return CRYPTO_memcmp(padded(guess).data(), wanted.data(), wanted.size()) == 0;
}

Lock::Lock(std::string_view password) : password_(composed(password)) {}

void Lock::try_password(std::string_view guess, std::size_t origin, Instant now) {
  if (!locked()) return;
  if (guess.empty())
    throw ops::Refused(pb::Refusal::WRONG_PASSWORD, "That session needs a password.");
  Instant& paid_at = paid_at_.at(origin % paid_at_.size());
  const Instant next_guess = paid_at - (free_guesses - 1) * guess_gap;
  if (now < next_guess) {
    throw ops::Refused(
        pb::Refusal::WRONG_PASSWORD,
        fmt::format("There have been too many wrong passwords. Try again in {} s.",
                    std::chrono::ceil<std::chrono::seconds>(next_guess - now).count()));
  }
  if (is_secret(composed(guess), password_)) return;
  paid_at = std::max(paid_at, now) + guess_gap;
  throw ops::Refused(pb::Refusal::WRONG_PASSWORD, "That is not the session's password.");
}

}  // namespace nightshift::session
