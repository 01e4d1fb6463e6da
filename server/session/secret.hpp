// Passwords and resume tokens: making them, and checking them without giving them away.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "server/session/peer.hpp"

namespace nightshift::session {

// It ends in the session's name, so that nothing has to be looked up by a secret.
std::string new_resume_token(std::string_view session);
std::string session_of_token(std::string_view token);

// It takes as long wherever they differ, and whatever the length of `secret`.
bool is_secret(std::string_view guess, std::string_view secret);

// A session's password, which cannot be guessed quickly.
class Lock {
 public:
  static constexpr int free_guesses = 5;
  static constexpr std::chrono::seconds guess_gap{5};

  // With none, it is open.
  explicit Lock(std::string_view password);

  bool locked() const { return !password_.empty(); }

  // Throws Refused if the guess is wrong, or comes too soon after wrong ones from that origin.
  void try_password(std::string_view guess, std::size_t origin, Instant now);

 private:
  std::string password_;
  // When each group of origins will have paid for its wrong guesses. One group for all would let a
  // guesser shut the host's friends out; one for each origin would not slow a guesser who has many.
  std::array<Instant, 16> paid_at_{};
};

}  // namespace nightshift::session
