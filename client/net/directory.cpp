#include "client/net/directory.hpp"

#include "client/net/listed_game.hpp"
#include "client/net/timeouts.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

constexpr double refresh_seconds = 2;

}  // namespace

Directory::Directory(const Address& server)
    : server_(server), link_(std::make_unique<net::Link>(server)) {
  ask();
}

Directory::~Directory() = default;

void Directory::ask() {
  pb::ClientMessage message;
  message.set_id(1);
  message.mutable_list_sessions();
  link_->send(message);
  answered_ = false;
  since_asked_ = 0;
}

void Directory::update(double dt) {
  if (!link_) return;
  since_asked_ += counted(dt);
  try {
    if (pb::ServerMessage answer; link_->receive(answer, {})) {
      if (answer.has_refusal()) throw net::LinkError(plain_text(answer.refusal().reason()));
      if (!answer.has_sessions()) return;
      answered_ = true;
      listing_ = {.status = Listing::Status::listed};
      for (const auto& session : answer.sessions().sessions()) {
        listing_.games.push_back(listed_game(session));
      }
    }
    if (!answered_ && since_asked_ > patience_seconds) give_up_on(server_);
    if (answered_ && since_asked_ > refresh_seconds) ask();
  } catch (const net::LinkError& error) {
    listing_ = {.status = Listing::Status::failed, .problem = error.what()};
    link_.reset();
  }
}

}  // namespace nightshift::client
