// The JSON responses that the web page asks for. page/api.js declares their types, and is their
// only reader.
#pragma once

#include "tools/lab/spectate/expiring_cache.hpp"
#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {

// Each browser tab keeps its playback position, so this class has no per-tab state. Use it from one
// thread at a time.
class Answers {
 public:
  Answers(Source& source, Opening opening) : source_(source), opening_(std::move(opening)) {}

  // Unlike Source::update(), this survives the loss of the server: the page is told, and keeps what
  // it has seen.
  void update();

  // What is being watched, the sessions, and the finished games.
  std::string lobby();

  // One tick of `game`. If `game` is absent or forgotten, the session's newest game is shown. If
  // `tick` is absent, the newest tick is shown. Throws BadInput.
  std::string frame(const std::string& session, std::optional<std::uint32_t> game,
                    std::optional<Ticks> tick, std::optional<std::size_t> floor);

  // These give none for a game that is forgotten.
  std::optional<std::string> level(std::uint32_t game);
  std::optional<std::string> history(std::uint32_t game);

 private:
  std::uint32_t number_of(const std::shared_ptr<Footage>& footage);

  Source& source_;
  Opening opening_;
  std::string problem_;
  Wanted<std::uint32_t, std::shared_ptr<Footage>> games_;
  std::uint32_t games_numbered_ = 0;
};

}  // namespace nightshift::lab::spectate
