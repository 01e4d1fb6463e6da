// The speech line of a LiveGame. Both the window's thread and the voice's read the link through it,
// so it sorts what comes, and keeps each message for the thread that wants it.
#pragma once

#include <deque>
#include <exception>
#include <memory>
#include <mutex>

#include "client/net/speech_line.hpp"
#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"

namespace nightshift::client {

class LiveSpeechLine final : public SpeechLine {
 public:
  bool is_open() const override;
  void send(std::uint32_t number, std::string_view opus) override;
  std::vector<HeardSpeech> take() override;

  // Forgets what came by the previous link. The line is shut until set_open() is called.
  void attach(std::weak_ptr<net::Link> link);
  void set_open(bool open);

  // As the link's own receive() with no patience, except that it never gives speech.
  bool receive(pb::ServerMessage& message);

 private:
  bool read(pb::ServerMessage& message);
  void keep(const pb::Speech& speech);

  mutable std::mutex mutex_;
  std::weak_ptr<net::Link> link_;
  bool open_ = false;
  std::vector<HeardSpeech> heard_;
  // What take() has met that is for receive(): messages, and perhaps an error after them.
  std::deque<pb::ServerMessage> held_;
  std::exception_ptr failure_;
};

}  // namespace nightshift::client
