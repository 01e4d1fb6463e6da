// Creates resume tokens, and checks tokens and passwords without leaking them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "server/session/peer.hpp"

namespace nightshift::session {

// The token ends in the session's name, so that nothing has to be looked up by a secret.
std::string new_resume_token(std::string_view session);
std::string session_of_token(std::string_view token);

// Compares in constant time: the time depends neither on where the strings differ nor on the length
// of `secret`.
bool is_secret(std::string_view guess, std::string_view secret);

// A session's password, with a limit on the rate of guesses.
class Lock {
 public:
  static constexpr int free_guesses = 5;
  static constexpr std::chrono::seconds guess_gap{5};

  // With an empty password, the lock is open.
  explicit Lock(std::string_view password);

  bool locked() const { return !password_.empty(); }

  // Throws Refused if the guess is wrong, or comes too soon after wrong ones from that origin.
  void try_password(std::string_view guess, std::size_t origin, Instant now);

 private:
  std::string password_;
  // When each group of origins will have served the delay for its wrong guesses. A single group
  // would let a guesser lock the host's friends out, and a group for each origin would not slow a
  // guesser who has many addresses.
  std::array<Instant, 16> paid_at_{};
};

}  // namespace nightshift::session
