#include "client/net/directory.hpp"

#include "client/net/timeouts.hpp"
#include "proto/protocol.pb.h"
#include "shared/text/plain_text.hpp"

namespace nightshift::client {
namespace {

constexpr double refresh_seconds = 2;
constexpr std::size_t max_word_bytes = 32;

Phase phase_of(pb::Phase phase) {
  if (phase == pb::PHASE_WON) return Phase::won;
  return phase == pb::PHASE_LOST ? Phase::lost : Phase::playing;
}

ListedGame listed(const pb::Sessions::Session& session) {
  return {
      .session = plain_text(session.name(), max_word_bytes),
      .mode = plain_text(session.mode(), max_word_bytes),
      .site = plain_text(session.site(), max_word_bytes),
      .difficulty = plain_text(session.difficulty(), max_word_bytes),
      .host = plain_text(session.host(), max_word_bytes),
      .players = session.players(),
      .seats = session.seats(),
      .spectators = session.spectators(),
      .phase = phase_of(session.phase()),
      .gathering = session.gathering(),
      .locked = session.locked(),
      .lockstep = session.lockstep(),
      .limits = {session.spectating().players_view(), Ticks(session.spectating().delay_ticks())}};
}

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
        listing_.games.push_back(listed(session));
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
